#pragma once

#include "core/methods/cleanup.h"
#include "core/methods/vein_mask.h"
#include "core/methods/vein_method.h"

namespace nervure {

/// How a classifier's answer becomes a mask: by the first if it is a probability, and else by the second.
struct MaskSettings {
    MaskParams veins;
    CleanupParams cleanup;

    bool operator==(const MaskSettings&) const = default;

    static void forEachField(auto& self, auto&& visit)
    {
        MaskParams::forEachField(self.veins, visit);
        CleanupParams::forEachField(self.cleanup, visit);
    }
};

/// The workings of a classifier that gives a probability.
struct Classification {
    Key inputs;           ///< Of the probability.
    cv::Mat1b beforeAnts; ///< The veins that ants set out from. Empty if none did.
    int joinedEnds = 0;
};

/// What every method with a pixel classifier does, whether that is automatic or trained.
class ClassifierMethod : public VeinMethod {
public:
    /// `description` is for a paper, as in "Veins were found by ...".
    ClassifierMethod(const MethodInfo& info, std::shared_ptr<const PixelClassifier> classifier, std::string description,
                     const MaskSettings& settings, int seed);

    FoundVeins find(const MethodInput& input, const JobContext& job) const override;
    cv::Mat1b preview(const MethodInput& input, cv::Rect view, const JobContext& job) const override;
    MethodRef swept(int step, const FoundVeins& usual) const override;
    std::vector<Param> settingsRead() const override;
    const PixelClassifier* classifier() const override { return m_classifier.get(); }
    double bytesPerPixel() const override;
    std::string sentence() const override { return "Veins were found by " + m_description + '.'; }

private:
    Key inputsFor(const Scan& scan) const;
    FoundVeins thresholded(const Probability& probability, const MethodInput& input, const JobContext& job) const;

    std::shared_ptr<const PixelClassifier> m_classifier;
    std::string m_description;
    MaskSettings m_settings;
    int m_seed;
};

} // namespace nervure

#pragma once

#include "core/base/key.h"
#include "core/learning/pixel_classifier.h"
#include "core/methods/ant_release.h"

#include <any>
#include <span>

namespace nervure {

struct Model;

/// What a method makes of an image, before any corrections.
struct FoundVeins {
    cv::Mat1b raw;    ///< Before clean-up.
    cv::Mat1b veins;  ///< Empty if the method looks for none.
    Message whyEmpty; ///< If the method knows of a reason.
    bool drawnAsLines = false;
    Probability probability; ///< Its levels are empty if the method gives none.
    int thresholdLevel = 0;  ///< Above which that is vein.
    std::any workings;       ///< A shared pointer to what else it found on its way, for showing and for using again.
    /// Set if `veins` is only their course, which the mask is drawn from at the picture's widths. See `VeinSource`.
    std::optional<double> courseZoom;
    /// Set if main veins are to be carried on for as long as the probability is above this.
    std::optional<float> faintLevel;
    /// Of each leaf, as `VeinSource` has them. They are the picture's, and the same for any method.
    std::vector<cv::Mat1b> mainVeins;

    bool hasProbability() const { return !probability.levels.empty(); }

    /// Null if another method found these veins.
    template <class Workings>
    std::shared_ptr<const Workings> workingsAs() const
    {
        const auto* own = std::any_cast<std::shared_ptr<const Workings>>(&workings);
        return own ? *own : nullptr;
    }
};

struct MethodInput {
    const Scan& scan;
    const LeafMap& leaves;
    std::span<const AntRelease> antReleases;
    /// What any method found on the same scan and leaves. It makes a change of threshold quick, and changes no result.
    const FoundVeins& earlier;
    FeatureCache* cache = nullptr;
};

/// What a method is made with, besides its own settings.
struct MethodContext {
    int seed = 1;
    std::shared_ptr<const Model> trained; ///< Null if the user has none.
};

struct MethodInfo {
    ParamChoice name;
    const char* advice;              ///< What to do next, in the window.
    const char* reference = nullptr; ///< The paper to cite.
    const char* layer = nullptr;     ///< The folder of results for its `layerOf`.
    bool findsVeins = true;
    bool learnsFromLabels = false;
    bool readsAntReleases = false;
    bool imageIsMask = false; ///< The image shows no leaf to find, and the veins need no finding.

    /// Whether it can be set beside another on the same image.
    constexpr bool comparable() const { return findsVeins && !imageIsMask; }
};

class VeinMethod;
using MethodRef = std::shared_ptr<const VeinMethod>;

/// A way to find veins, with its settings. See "Adding a method" in docs/architecture.md.
class VeinMethod {
public:
    static constexpr int sweepSteps = 12;

    explicit VeinMethod(const MethodInfo& info) : m_info(info) {}
    virtual ~VeinMethod() = default;
    const MethodInfo& info() const { return m_info; }

    virtual FoundVeins find(const MethodInput& input, const JobContext& job) const = 0;
    /// The earlier veins with those in `view` brought up to date. Empty if `find` would not take much longer.
    virtual cv::Mat1b preview(const MethodInput& /*input*/, cv::Rect /*view*/, const JobContext& /*job*/) const
    {
        return {};
    }
    /// One of `sweepSteps` points of its ROC curve, from strict to lenient. `usual` is what it finds as it is.
    /// Null if it has no threshold.
    virtual MethodRef swept(int /*step*/, const FoundVeins& /*usual*/) const { return nullptr; }
    virtual cv::Mat layerOf(const FoundVeins& /*found*/) const { return {}; }

    /// Every setting that can change what it finds, the seed included if that can.
    virtual std::vector<Param> settingsRead() const { return {}; }
    /// Throws if they contradict each other, so that a run can be refused before it starts.
    virtual void requireValidSettings() const {}
    /// Null if it has none.
    virtual const PixelClassifier* classifier() const { return nullptr; }
    /// Null unless it applies one that the user trained.
    virtual const Model* trainedModel() const { return nullptr; }
    /// At the peak of a whole run on an image that is all leaf, without the image itself.
    virtual double bytesPerPixel() const { return 11; }
    /// In English, for a paper's methods.
    virtual std::string sentence() const = 0;

    virtual bool givesProbability() const { return classifier() && classifier()->givesProbability(); }
    /// Whether an image's scale can change what it finds.
    bool readsScale() const { return classifier() && classifier()->workingScale().value_or(WorkingScale()).umPerPx; }
    /// The same for two that find the same veins.
    Key key() const
    {
        return Key().with(m_info.name.key, classifier() ? classifier()->key() : Key()).with(settingsRead());
    }

protected:
    static std::vector<Param> withSeed(std::vector<Param> settings, int seed)
    {
        settings.push_back({{.key = "seed"}, static_cast<double>(seed)});
        return settings;
    }

private:
    const MethodInfo& m_info;
};

inline constexpr const char* copeReference =
    "J. S. Cope, P. Remagnino, S. Barman and P. Wilkin (2010). The extraction of venation from leaf images by evolved "
    "vein classifiers and ant colony algorithms.";

} // namespace nervure

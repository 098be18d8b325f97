#pragma once

#include "core/base/job.h"
#include "core/base/key.h"
#include "core/image/scan.h"
#include "core/learning/working_scale.h"
#include "core/leaves/leaf_map.h"

#include <memory>

class QJsonObject;

namespace nervure {

class FeatureCache;

struct Probability {
    cv::Mat1b levels; ///< Of being vein, from 0 to 255. They are 0 off the leaves.
    double zoom = 1;  ///< By how much the image was enlarged for the classifier.
};

struct PredictionOptions {
    FeatureCache* cache = nullptr;
    cv::Rect within; ///< Unless it is empty, what lies outside it may be left 0. What lies inside is unchanged.
};

/// What the memory for an image depends on.
struct ImageLoad {
    double pixels = 0;
    int channels = 3;
    std::optional<double> umPerPx;
    int threads = 1;
};

/// Tells vein from tissue. It never changes once it is made, and knows nothing of how it was trained.
class PixelClassifier {
public:
    virtual ~PixelClassifier() = default;

    /// An image at another known scale is resampled to the working one, and the result back again.
    virtual Probability predict(const Scan& scan, const LeafMap& leaves, const PredictionOptions& options = {},
                                const JobContext& job = {}) const = 0;
    /// If not, the levels are only 0 and 255.
    virtual bool givesProbability() const = 0;
    /// Empty if it takes every image as it comes, or chooses for each.
    virtual std::optional<WorkingScale> workingScale() const { return std::nullopt; }
    /// At the peak of `predict`, the image included. 0 if that is less than the rest of an analysis takes.
    virtual double peakBytes(const ImageLoad& /*image*/) const { return 0; }

    /// Those that its own training evolved.
    virtual int ruleCount() const = 0;
    /// One that accepts just the pixels inside one of those.
    virtual std::shared_ptr<const PixelClassifier> withOnlyRule(size_t rule) const = 0;

    /// The same for two that predict alike.
    virtual Key key() const = 0;
    /// Its fields of a model's file. Features go by name.
    virtual QJsonObject toJson() const = 0;
};

} // namespace nervure

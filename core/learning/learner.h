#pragma once

#include "core/learning/model.h"
#include "core/learning/sampling.h"

namespace nervure {

constexpr int64_t leastLabelsPerClass = 5;

/// Sees each generation on the training thread, and may ask for the classifier so far. Returning false stops with that.
using ClassifierSoFar = std::function<std::shared_ptr<const PixelClassifier>()>;
using TrainingObserver = std::function<bool(const Generation&, const ClassifierSoFar&)>;

/// One way from labels to a classifier.
class Learner {
public:
    virtual ~Learner() = default;

    ImageSamples sample(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                        const JobContext& job = {}) const;
    /// Trains on all the labels, and measures accuracy with rules that have not seen some of them.
    /// The set must have been sampled with the same `params`.
    Model train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job = {},
                const TrainingObserver& observer = {}) const;
    void requireEnoughLabels(const TrainingSet& set, const RuleParams& params) const;

    /// What the user must paint before training can start. Empty if there is enough.
    virtual Message missingLabels(const LabelCounts& counts, const RuleParams& params) const;
    /// Why there is no held-out accuracy, and what to paint to get one.
    virtual Message tooFewToHoldOut() const = 0;
    /// Held-out rates from strict to lenient. Empty if no labels can be held out.
    virtual std::vector<Rates> rocPoints(const TrainingSet& set, const RuleParams& params, int seed,
                                         const JobContext& job) const = 0;

    virtual std::vector<Param> settingsRead(const RuleParams& params) const = 0;
    /// Whether an image's scale changes its samples.
    virtual bool readsScale() const = 0;
    /// What else in a plan does, besides its seed.
    virtual Key keyOf(const SamplingPlan& /*plan*/) const { return {}; }
    /// In English, for a paper's methods, as in "Veins were found by ...".
    virtual const char* description() const = 0;
    /// What `PixelClassifier::toJson` gave. Errors call the file `name`.
    virtual std::shared_ptr<const PixelClassifier> classifierFromJson(const QJsonObject& object,
                                                                      const std::string& name) const = 0;

private:
    /// Gives the image its blocks and scales, and the pixels their places. One that is given no place is left out.
    virtual void measure(std::vector<LabelledPixel>& pixels, ImageSamples& image, const Scan& scan,
                         const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                         const JobContext& job) const = 0;
    /// Fills in the classifier and the held-out accuracy. If the observer stops it, the model's settings become those
    /// that would repeat that.
    virtual void fit(const TrainingSet& set, Model& model, const JobContext& job,
                     const TrainingObserver& observer) const = 0;
};

} // namespace nervure

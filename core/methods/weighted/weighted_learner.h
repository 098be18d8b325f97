#pragma once

#include "core/learning/learner.h"

namespace nervure {

/// Weighted rules, which are evolved one by one to correct the errors that the others leave.
class WeightedLearner final : public Learner {
public:
    Message missingLabels(const LabelCounts& counts, const RuleParams& params) const override;
    Message tooFewToHoldOut() const override;
    std::vector<Rates> rocPoints(const TrainingSet& set, const RuleParams& params, int seed,
                                 const JobContext& job) const override;
    std::vector<Param> settingsRead(const RuleParams& params) const override;
    bool readsScale() const override { return true; }
    Key keyOf(const SamplingPlan& plan) const override;
    const char* description() const override;
    std::shared_ptr<const PixelClassifier> classifierFromJson(const QJsonObject& object,
                                                              const std::string& name) const override;

private:
    void measure(std::vector<LabelledPixel>& pixels, ImageSamples& image, const Scan& scan, const LeafMap& leaves,
                 const LabelMap& labels, const SamplingPlan& plan, const JobContext& job) const override;
    void fit(const TrainingSet& set, Model& model, const JobContext& job,
             const TrainingObserver& observer) const override;
};

} // namespace nervure

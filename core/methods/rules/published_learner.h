#pragma once

#include "core/learning/learner.h"

namespace nervure {

/// Rules as Cope, Remagnino, Barman and Wilkin (2010) evolve them.
class PublishedLearner final : public Learner {
public:
    Message tooFewToHoldOut() const override;
    std::vector<Rates> rocPoints(const TrainingSet& set, const RuleParams& params, int seed,
                                 const JobContext& job) const override;
    std::vector<Param> settingsRead(const RuleParams& params) const override;
    bool readsScale() const override { return false; }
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

#pragma once

#include "core/learning/pixel_classifier.h"
#include "core/methods/rules/rule.h"

namespace nervure {

/// The paper's set of rules: a pixel is vein if any of them accepts it.
class PublishedClassifier final : public PixelClassifier {
public:
    explicit PublishedClassifier(RuleSet set);
    const RuleSet& ruleSet() const { return m_set; }

    Probability predict(const Scan& scan, const LeafMap& leaves, const PredictionOptions& options,
                        const JobContext& job) const override;
    bool givesProbability() const override { return false; }
    int ruleCount() const override;
    std::shared_ptr<const PixelClassifier> withOnlyRule(size_t rule) const override;
    Key key() const override { return m_key; }
    QJsonObject toJson() const override;

private:
    RuleSet m_set;
    Key m_key;
};

/// One feature over the leaves as grey levels, stretched for viewing.
cv::Mat1b featurePicture(const Scan& scan, const LeafMap& leaves, size_t feature, const JobContext& job = {});

} // namespace nervure

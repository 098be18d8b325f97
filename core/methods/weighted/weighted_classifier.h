#pragma once

#include "core/learning/pixel_classifier.h"
#include "core/methods/weighted/weighted_rule.h"

namespace nervure {

/// Passes of weighted rules, whose sum is each pixel's odds of being vein.
class WeightedClassifier final : public PixelClassifier {
public:
    /// With no scale, it chooses a zoom for each image.
    WeightedClassifier(WeightedRules rules, std::optional<WorkingScale> scale);
    const WeightedRules& rules() const { return m_rules; }

    Probability predict(const Scan& scan, const LeafMap& leaves, const PredictionOptions& options,
                        const JobContext& job) const override;
    bool givesProbability() const override { return true; }
    std::optional<WorkingScale> workingScale() const override { return m_scale; }
    double peakBytes(const ImageLoad& image) const override;
    int ruleCount() const override;
    std::shared_ptr<const PixelClassifier> withOnlyRule(size_t rule) const override;
    Key key() const override { return m_key; }
    QJsonObject toJson() const override;

private:
    double greatestZoom(const ImageLoad& image) const;

    WeightedRules m_rules;
    std::optional<WorkingScale> m_scale;
    Key m_key;
};

} // namespace nervure

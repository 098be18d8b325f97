#pragma once

#include "core/learning/pixel_classifier.h"
#include "core/learning/strokes.h"
#include "core/methods/weighted/rule_portraits.h"

namespace nervure {

/// Passes of weighted rules, whose sum is each pixel's odds of being vein.
class WeightedClassifier final : public PixelClassifier {
public:
    /// On the pictures that they were painted on, the strokes overrule the rules.
    WeightedClassifier(WeightedRules rules, const WorkingScale& scale, StrokesByPicture strokes = {});

    /// The vein network alone, at the zoom that suits each image.
    static std::shared_ptr<const WeightedClassifier> automatic();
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
    /// Of its own rules, on the largest part of a leaf that is scored at once. Empty if there is no leaf.
    std::vector<RulePortrait> portraitsOn(const Scan& scan, const LeafMap& leaves, FeatureCache* cache,
                                          const JobContext& job = {}) const;

private:
    double zoomFor(const Scan& scan, const LeafMap& leaves, FeatureCache* cache, const JobContext& job) const;
    double greatestZoom(const ImageLoad& image) const;

    WeightedRules m_rules;
    WorkingScale m_scale;
    StrokesByPicture m_strokes;
    Key m_key;
};

} // namespace nervure

#include "core/methods/rules/published_classifier.h"
#include "core/methods/rules/published_learner.h"
#include "core/storage/json_file.h"

namespace nervure {
namespace {

std::vector<float> quantilesFromJson(const QJsonValue& list, const std::string& name)
{
    std::vector<float> quantiles;
    for (const QJsonValue value : list.toArray())
        if (value.isDouble() && std::abs(value.toDouble()) <= std::numeric_limits<float>::max())
            quantiles.push_back(static_cast<float>(value.toDouble()));
    if (quantiles.size() != rankCount - 1 || !std::ranges::is_sorted(quantiles))
        refuseField(name, "quantiles");
    return quantiles;
}

Rule ruleFromJson(const QJsonValue& object, const std::string& name)
{
    Rule rule;
    for (size_t feature = 0; feature < featureCount; ++feature) {
        const QJsonValue pair = object[featureInfos[feature].key];
        const RankBounds bounds{pair[0].toInt(-1), pair[1].toInt(-1)};
        if (bounds.low < 0 || bounds.low > bounds.high || bounds.high >= rankCount)
            refuseField(name, "rules");
        rule.bounds[feature] = bounds;
    }
    return rule;
}

} // namespace

QJsonObject PublishedClassifier::toJson() const
{
    QJsonObject quantiles;
    for (size_t feature = 0; feature < featureCount; ++feature) {
        QJsonArray values;
        std::ranges::for_each(m_set.ranks.quantiles[feature], [&](double value) { values.append(value); });
        quantiles[featureInfos[feature].key] = values;
    }
    QJsonArray rules;
    for (const Rule& rule : m_set.rules) {
        QJsonObject bounds;
        for (size_t feature = 0; feature < featureCount; ++feature)
            bounds[featureInfos[feature].key] = QJsonArray{rule.bounds[feature].low, rule.bounds[feature].high};
        rules.append(bounds);
    }
    return {{"quantiles", quantiles}, {"rules", rules}};
}

std::shared_ptr<const PixelClassifier> PublishedLearner::classifierFromJson(const QJsonObject& object,
                                                                            const std::string& name) const
{
    RuleSet set;
    for (size_t feature = 0; feature < featureCount; ++feature)
        set.ranks.quantiles[feature] = quantilesFromJson(object["quantiles"][featureInfos[feature].key], name);
    for (const QJsonValue rule : object["rules"].toArray())
        set.rules.push_back(ruleFromJson(rule, name));
    if (set.rules.empty())
        refuseField(name, "rules");
    return std::make_shared<const PublishedClassifier>(std::move(set));
}

} // namespace nervure

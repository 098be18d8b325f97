#include "ui/views/rule_words.h"

#include "ui/common/text.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)
};

/// What a place is like if a feature is low there, and if it is high.
using Ends = std::array<QString, 2>;

Ends ofVeinsSoFar(const Feature& feature)
{
    constexpr int leastBroadPx = 8;
    const bool broad = feature.scalePx >= leastBroadPx;
    const auto ofSize = [&](const QString& fine, const QString& stout) { return broad ? stout : fine; };
    switch (feature.measure) {
    case Measure::Value:
        if (feature.scalePx == 0)
            return {RuleWords::tr("it has looked like blade so far"), RuleWords::tr("it has looked like vein so far")};
        return {ofSize(RuleWords::tr("no vein is close by"), RuleWords::tr("veins are sparse around it")),
                ofSize(RuleWords::tr("a vein is close by"), RuleWords::tr("veins are dense around it"))};
    case Measure::Slope:
        return {RuleWords::tr("it is not at a vein's edge"), RuleWords::tr("it is at a vein's edge")};
    case Measure::LeastCurved:
    case Measure::DarkLine:
        return {ofSize(RuleWords::tr("it lies in a narrow gap between veins"), RuleWords::tr("it lies in an areole")),
                RuleWords::tr("it is not hemmed in by veins")};
    case Measure::Through:
        return {RuleWords::tr("no vein runs on to both sides"),
                RuleWords::tr("a vein runs on to both sides, as over a break")};
    case Measure::Ending:
        return {RuleWords::tr("no vein ends there"), RuleWords::tr("a vein ends there")};
    case Measure::Crest:
        return {RuleWords::tr("it is off a vein's middle"), RuleWords::tr("it is on a vein's middle")};
    case Measure::Standout:
        return {RuleWords::tr("stronger veins are near"), RuleWords::tr("it is the strongest vein around")};
    case Measure::LightLine:
        return {ofSize(RuleWords::tr("it is on no fine line of vein"), RuleWords::tr("it is on no long vein")),
                ofSize(RuleWords::tr("it is on a fine line of vein"), RuleWords::tr("it is on a long vein"))};
    default:
        return {ofSize(RuleWords::tr("no fine vein stands out"), RuleWords::tr("no stout vein stands out")),
                ofSize(RuleWords::tr("a fine vein stands out"), RuleWords::tr("a stout vein stands out"))};
    }
}

Ends ofColour(int channel)
{
    return std::array<Ends, 3>{
        {{RuleWords::tr("it is darker than the blade"), RuleWords::tr("it is paler than the blade")},
         {RuleWords::tr("it is greener than the blade"), RuleWords::tr("it is redder than the blade")},
         {RuleWords::tr("it is yellower than the blade"), RuleWords::tr("it is bluer than the blade")}}}
        .at(channel);
}

Ends ofAutomaticStart(const Feature& feature)
{
    const auto ofUnnamed = [&](const QString& weak, const QString& strong) {
        return Ends{weak.arg(feature.channel), strong.arg(feature.channel)};
    };
    switch (feature.measure) {
    case Measure::Vein:
        return {RuleWords::tr("the automatic method sees blade"), RuleWords::tr("the automatic method sees vein")};
    case Measure::MajorVein:
        return {RuleWords::tr("it looks like no main vein"), RuleWords::tr("it looks like a main vein")};
    case Measure::Width:
        return {RuleWords::tr("the veins there are thin"), RuleWords::tr("the veins there are wide")};
    case Measure::Shade:
        return ofColour(feature.channel - 1);
    case Measure::Detail:
        return ofUnnamed(RuleWords::tr("fine texture %1 is faint"), RuleWords::tr("fine texture %1 shows"));
    case Measure::Pattern:
        return ofUnnamed(RuleWords::tr("broad pattern %1 is faint"), RuleWords::tr("broad pattern %1 shows"));
    default:
        return ofUnnamed(RuleWords::tr("it is unlike tissue type %1"), RuleWords::tr("it is like tissue type %1"));
    }
}

Ends endsOf(const Feature& feature)
{
    if (feature.source == Source::Veins)
        return ofVeinsSoFar(feature);
    if (feature.source == Source::Network)
        return ofAutomaticStart(feature);
    if (feature.source == Source::Outline)
        return {RuleWords::tr("the margin is near"), RuleWords::tr("the margin is far")};
    const QString name = translated(feature.sourceLabel()).toLower() + " (" + translated(feature.measureLabel()) + ')';
    return {RuleWords::tr("%1 is low").arg(name), RuleWords::tr("%1 is high").arg(name)};
}

QString sentenceOf(QStringList conditions, QStringList exceptions)
{
    conditions.removeDuplicates();
    exceptions.removeDuplicates();
    const QString where = conditions.isEmpty()
                              ? RuleWords::tr("Anywhere")
                              : RuleWords::tr("Where %1").arg(conditions.join(RuleWords::tr(", and ")));
    return exceptions.isEmpty() ? where
                                : RuleWords::tr("%1, unless %2").arg(where, exceptions.join(RuleWords::tr(", or ")));
}

} // namespace

QString wordsFor(const WeightedRule& rule, const Pass& pass)
{
    constexpr int middle = 128;
    QStringList conditions;
    QStringList exceptions;
    for (const Bound& bound : rule.bounds()) {
        const auto [low, high] = endsOf(pass.features[bound.feature]);
        // A bound that leaves most levels in only rules out the other end.
        if (bound.low > 0)
            (bound.low >= middle ? conditions : exceptions) << (bound.low >= middle ? high : low);
        if (bound.high < 255)
            (bound.high < middle ? conditions : exceptions) << (bound.high < middle ? low : high);
    }
    return sentenceOf(conditions, exceptions);
}

QString wordsFor(const Rule& rule)
{
    constexpr size_t mostNamed = 3;
    std::array<size_t, featureCount> features{};
    std::iota(features.begin(), features.end(), 0);
    std::ranges::stable_sort(features, {},
                             [&](size_t feature) { return rule.bounds[feature].high - rule.bounds[feature].low; });
    QStringList conditions;
    for (const size_t feature : std::span(features).first(mostNamed)) {
        const std::array degrees{RuleWords::tr("%1 is low"), RuleWords::tr("%1 is middling"),
                                 RuleWords::tr("%1 is high")};
        const size_t degree = degrees.size() * (rule.bounds[feature].low + rule.bounds[feature].high) / (2 * rankCount);
        conditions << degrees.at(degree).arg(translated(featureInfos[feature].label).toLower());
    }
    return sentenceOf(conditions, {});
}

} // namespace nervure::ui

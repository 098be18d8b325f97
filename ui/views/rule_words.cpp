#include "ui/views/rule_words.h"

#include "ui/common/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <numeric>

namespace nervure::ui {
namespace {

struct RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)
};

/// The places of the largest two, but for any under `least`.
std::vector<size_t> chiefOf(std::span<const double> values, double least)
{
    std::vector<size_t> places(values.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), [&](size_t place) { return std::abs(values[place]); });
    places.resize(2);
    std::erase_if(places, [&](size_t place) { return std::abs(values[place]) < least; });
    return places;
}

} // namespace

QString wordsFor(const RulePortrait& portrait)
{
    constexpr double leastCover = 0.005;
    constexpr double leastDeviations = 0.3;
    const std::array grounds{RuleWords::tr("%1 of the main veins"), RuleWords::tr("%1 of the fine veins"),
                             RuleWords::tr("%1 of the blade beside the veins"), RuleWords::tr("%1 of the open blade")};
    const std::array lessAndMore{RuleWords::tr("darker"),   RuleWords::tr("paler"),       RuleWords::tr("greener"),
                                 RuleWords::tr("redder"),   RuleWords::tr("yellower"),    RuleWords::tr("bluer"),
                                 RuleWords::tr("smoother"), RuleWords::tr("more mottled")};
    QStringList places;
    for (const size_t ground : chiefOf(portrait.cover, std::max(leastCover, std::ranges::max(portrait.cover) / 2)))
        places << grounds.at(ground).arg(percentText(portrait.cover.at(ground), 0));
    if (places.isEmpty())
        return RuleWords::tr("Hardly any of this leaf");
    QStringList looks;
    for (const size_t look : chiefOf(portrait.looks, leastDeviations))
        looks << lessAndMore.at(2 * look + (portrait.looks.at(look) > 0 ? 1 : 0));
    const QString where = QLocale().createSeparatedList(places);
    return looks.isEmpty() ? where
                           : RuleWords::tr("%1, where the leaf is %2").arg(where, QLocale().createSeparatedList(looks));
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
        const size_t degree =
            degrees.size() * (rule.bounds[feature].low + rule.bounds[feature].high) / (size_t{2} * rankCount);
        conditions << degrees.at(degree).arg(translated(featureInfos[feature].label).toLower());
    }
    return RuleWords::tr("Where %1").arg(QLocale().createSeparatedList(conditions));
}

} // namespace nervure::ui

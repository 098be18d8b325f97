#include "core/results/flags.h"

#include "core/traits/leaf_traits.h"

#include <numeric>

namespace nervure {
namespace {

constexpr double mostDoubt = 0.4;
constexpr double mostFragmentation = 0.4;
constexpr double leastWidthPx = 3;

/// In the order of the headline traits.
constexpr std::array outlierReasons{NERVURE_TR("The VLA of leaf %1 is %2 times the batch's median."),
                                    NERVURE_TR("The vein width of leaf %1 is %2 times the batch's median."),
                                    NERVURE_TR("The blade area of leaf %1 is %2 times the batch's median.")};

/// By the median and the median deviation of the logarithms, which the outliers themselves hardly move.
void flagOutliers(const std::vector<ImageResult>& results, size_t trait, bool scaled,
                  std::vector<std::vector<Flag>>& flags)
{
    constexpr size_t leastLeaves = 8;
    constexpr double mostDeviations = 3.5 * 1.4826;
    constexpr double leastRatio = 1.3;
    const auto forEachLeaf = [&](const auto& visit) {
        for (size_t image = 0; image < results.size(); ++image)
            for (size_t leaf = 0; results[image].scale.has_value() == scaled && leaf < results[image].leaves.size();
                 ++leaf)
                if (const double value = results[image].leaves[leaf].at(trait); value > 0)
                    visit(image, leaf, std::log(headlineColumn(trait).converted(value, results[image].scale)));
    };
    std::vector<Weighted> values;
    forEachLeaf([&](size_t, size_t, double value) { values.push_back({value}); });
    if (values.size() < leastLeaves)
        return;
    const double median = quantileOf(values, 0.5);
    for (Weighted& each : values)
        each.value = std::abs(each.value - median);
    const double limit = std::max(mostDeviations * quantileOf(values, 0.5), std::log(leastRatio));
    forEachLeaf([&](size_t image, size_t leaf, double value) {
        if (std::abs(value - median) > limit && flags[image].empty())
            flags[image].push_back(
                {FlagKind::Outlier,
                 {outlierReasons.at(trait),
                  {std::to_string(results[image].leafNumbers.at(leaf)), formatNumber(std::exp(value - median), 3)}}});
    });
}

void addOwnFlags(const ImageResult& result, std::vector<Flag>& flags)
{
    const auto percent = [](double share) { return std::vector{std::to_string(cvRound(100 * share))}; };
    const ImageQuality& quality = result.quality;
    if (result.failed())
        return flags.push_back({result.noLeaf ? FlagKind::NoLeaf : FlagKind::Failed, result.failure});
    if (!result.remark.empty())
        flags.push_back({FlagKind::NoVeins, result.remark});
    if (result.missing)
        flags.push_back(
            {FlagKind::Missing,
             {NERVURE_TR("The last run could not find or read the image, so these results are from an earlier one.")}});
    if (quality.fragmentation > mostFragmentation)
        flags.push_back({FlagKind::Fragmented,
                         {NERVURE_TR("%1% of the vein length is apart from its leaf's main network."),
                          percent(quality.fragmentation)}});
    if (quality.doubt > mostDoubt)
        flags.push_back({FlagKind::Uncertain,
                         {NERVURE_TR("The rules are unsure of %1% of the vein length."), percent(quality.doubt)}});
    const auto odd = std::ranges::find_first_of(result.warnings, orderWarnings, {}, {},
                                                [](const char* warning) { return Message{warning}; });
    if (odd != result.warnings.end())
        flags.push_back({FlagKind::OddOrders, *odd});
    if (quality.veinWidthPx < leastWidthPx && std::ranges::count(result.warnings, Message{coarseWarning}) > 0)
        flags.push_back({FlagKind::TooCoarse,
                         {NERVURE_TR("Most veins are only %1 px wide, so finer ones are probably lost."),
                          {formatNumber(quality.veinWidthPx, 2)}}});
    if (!result.scale)
        flags.push_back({FlagKind::NoScale, {NERVURE_TR("The scale is unknown, so the traits are in pixels.")}});
    if (result.scale && result.contradictedScale)
        flags.push_back(
            {FlagKind::WrongTag,
             {NERVURE_TR("The file says %1 dpi, but the ruler shows %2. The ruler's scale is the one in use."),
              {formatNumber(result.contradictedScale->dpi(), 4), formatNumber(result.scale->dpi(), 4)}}});
    if (result.kept && result.version != NERVURE_VERSION)
        flags.push_back(
            {FlagKind::OlderVersion,
             {NERVURE_TR("It was accepted in version %1, and is kept as it was. Some traits are measured otherwise "
                         "now, so take the verdict back and run it again before you compare it with the others."),
              {result.version}}});
}

} // namespace

std::vector<std::vector<Flag>> flagsOf(const std::vector<ImageResult>& results)
{
    std::vector<std::vector<Flag>> flags(results.size());
    for (size_t trait = 0; trait < outlierReasons.size(); ++trait)
        for (const bool scaled : {true, false})
            flagOutliers(results, trait, scaled, flags);
    for (size_t image = 0; image < results.size(); ++image) {
        addOwnFlags(results[image], flags[image]);
        std::ranges::sort(flags[image], {}, &Flag::kind);
    }
    return flags;
}

std::vector<size_t> worstFirst(const std::vector<ImageResult>& results, const std::vector<std::vector<Flag>>& flags)
{
    std::vector<std::pair<int, double>> gravity;
    for (size_t image = 0; image < results.size(); ++image) {
        int bits = 0;
        for (const Flag& flag : flags[image])
            bits |= 1 << (flagNames.size() - static_cast<size_t>(flag.kind));
        const ImageQuality& quality = results[image].quality;
        gravity.emplace_back(bits, quality.doubt + quality.fragmentation + quality.orderDoubt);
    }
    std::vector<size_t> order(results.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t image) { return gravity[image]; });
    return order;
}

} // namespace nervure

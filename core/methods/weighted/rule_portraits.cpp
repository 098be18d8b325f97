#include "core/methods/weighted/rule_portraits.h"

#include "core/base/statistics.h"
#include "core/image/masks.h"
#include "core/methods/weighted/planes.h"
#include "core/methods/weighted/rule_sums.h"
#include "core/neural/layer.h"

#include <algorithm>

namespace nervure {
namespace {

struct PortraitLimits {
    int besideCells = 2;
    double grainCells = 2;   ///< The sigma over which it is measured.
    size_t mostCells = 8000; ///< Of each ground.
    size_t leastCells = 50;  ///< Fewer are no ground to speak of.
};
constexpr PortraitLimits limits;

constexpr Feature mainVein{Source::Network, Measure::MajorVein, 0};

Feature shadeOf(int look)
{
    return {Source::Network, Measure::Shade, cellPx, look + 1};
}

struct Cell {
    int place;
    std::array<double, RulePortrait::LookCount> looks; ///< Standardised within its ground.
};
using Grounds = std::array<std::vector<Cell>, RulePortrait::GroundCount>;

std::vector<Cell> cellsOf(const cv::Mat1b& ground, std::span<const cv::Mat1f> looks)
{
    std::vector<cv::Point> places;
    cv::findNonZero(ground, places);
    std::vector<Cell> cells;
    for (size_t i = 0; places.size() >= limits.leastCells && i < places.size();
         i += places.size() / limits.mostCells + 1)
        cells.push_back({places[i].y * ground.cols + places[i].x});
    for (size_t look = 0; look < looks.size(); ++look) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(looks[look], mean, deviation, ground);
        for (Cell& cell : cells)
            cell.looks.at(look) = (looks[look][0][cell.place] - mean[0]) / std::max(1.0, deviation[0]);
    }
    return cells;
}

Grounds groundsOf(const Patch& patch, const cv::Mat1f& scores)
{
    std::array<cv::Mat1f, RulePortrait::LookCount> looks;
    for (int look = 0; look < RulePortrait::Grain; ++look)
        looks.at(look) = patch.planes.at(shadeOf(look));
    const cv::Mat1f& paleness = looks[RulePortrait::Paleness];
    looks[RulePortrait::Grain] =
        blurred(cv::Mat1f(cv::abs(paleness - blurred(paleness, limits.grainCells))), limits.grainCells);

    const cv::Mat1b veins = (scores > 0) & patch.onLeaf;
    const cv::Mat1b main = veins & (patch.planes.at(mainVein) > zeroLevel);
    const cv::Mat1b near = dilated(veins, limits.besideCells) & patch.onLeaf;
    return {cellsOf(main, looks), cellsOf(veins - main, looks), cellsOf(near - veins, looks),
            cellsOf(patch.onLeaf - near, looks)};
}

RulePortrait portraitOf(const WeightedRule& rule, const Columns& columns, const Grounds& grounds)
{
    RulePortrait portrait;
    double weights = 0;
    for (size_t ground = 0; ground < grounds.size(); ++ground) {
        Mean inside;
        std::array<Mean, RulePortrait::LookCount> looks;
        for (const Cell& cell : grounds[ground]) {
            const bool isInside = std::ranges::all_of(rule.bounds(), [&](const Bound& bound) {
                const uint8_t level = columns[bound.feature][cell.place];
                return level >= bound.low && level <= bound.high;
            });
            inside.add(isInside ? 1 : 0);
            for (size_t look = 0; isInside && look < looks.size(); ++look)
                looks[look].add(cell.looks[look]);
        }
        weights += portrait.cover[ground] = inside.value();
        for (size_t look = 0; look < looks.size(); ++look)
            portrait.looks[look] += inside.value() * looks[look].value();
    }
    for (double& look : portrait.looks)
        look = weights > 0 ? look / weights : 0;
    return portrait;
}

} // namespace

FeatureChoice RulePortrait::features()
{
    return {mainVein, shadeOf(Paleness), shadeOf(Redness), shadeOf(Blueness)};
}

std::vector<RulePortrait> portraitsOf(const WeightedRules& rules, const Patch& patch, const JobContext& job)
{
    const Grounds grounds = groundsOf(patch, patch.scoresAfter(rules.passes, job));
    cv::Mat1f scores = patch.scoresAfter(std::span(rules.passes).first(rules.inherited), job);
    std::vector<RulePortrait> portraits;
    for (const Pass& pass : rules.ownPasses()) {
        job.throwIfCancelled();
        const FeaturePlanes planes = patch.planesAfter(scores, featuresUsedBy({&pass, 1}));
        const Columns columns = columnsOf(planes, pass.features);
        for (const WeightedRule& rule : pass.rules)
            portraits.push_back(portraitOf(rule, columns, grounds));
        scores = patch.scoresAfter(pass, planes, scores);
    }
    return portraits;
}

} // namespace nervure

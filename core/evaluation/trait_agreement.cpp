#include "core/evaluation/trait_agreement.h"

#include "core/analysis/finished_leaf.h"
#include "core/analysis/measure.h"
#include "core/leaves/shape.h"
#include "core/traits/mesh_traits.h"

#include <algorithm>

namespace nervure {
namespace {

struct TracingLimits {
    double leastShare = 0.02; ///< Of a leaf, that a traced part covers.
    double wholeShare = 0.95; ///< With more, the whole leaf was traced.
    double leastWidths =
        0.12; ///< The radius of a disc that fits in a traced part, over the root of its area. A stroke is thinner.
};
constexpr TracingLimits limits;

MainTraits traitsWithin(const Venation& venation, const Region& part, const JobContext& job)
{
    const Region area = part.intersected(venation.blade);
    if (area.empty() || venation.veins.empty())
        return mainTraitsOf(LeafTraits());
    return mainTraitsOf(LeafTraits{meshTraitsOf(venation, area, areolesOf(venation.mask, {area, area}, job))});
}

/// False if the leaf has none.
bool addTracing(TraitPair& pair, const Leaf& leaf, const Venation& found, const cv::Mat1b& classes,
                const JobContext& job)
{
    const Region part = Region::around((classes(leaf.region.box) != 0) & leaf.region.mask, leaf.region.box.tl());
    if (part.area() < limits.leastShare * leaf.areaPx ||
        thicknessOf(part) < limits.leastWidths * std::sqrt(part.area()))
        return false;
    const cv::Mat1b lines = classes == static_cast<int>(Label::Vein);
    const bool isWhole = part.area() > limits.wholeShare * leaf.areaPx;
    Analysis traced{.leaves = {classes.size(), {leaf}}, .found = {.veins = lines}, .veins = lines};
    if (!isWhole) {
        traced.leaves = LeafMap::of(classes.size(), {part});
        traced.leaves.leaves.front().isField = true;
    }
    const MeasuredLeaf measured = measure(traced, {}, job).front();
    pair.person = mainTraitsOf(measured.traits);
    if (!isWhole)
        pair.found = traitsWithin(found, part, job.silent());
    return measured.traits.vla.isNumber();
}

} // namespace

std::vector<TraitPair> traitPairsOf(const std::string& image, const std::optional<Scale>& scale,
                                    const Analysis& analysis, const LabelMap& labels, const ImageEdits& edits,
                                    const JobContext& job)
{
    const Measurement found = measure(analysis, edits.outlinesOnly(), job.part(0, 0.5));
    const cv::Mat1b classes = labels.dense();
    std::vector<TraitPair> pairs;
    for (size_t index = 0; index < found.size(); ++index) {
        const Leaf& leaf = analysis.leaves.leaves[index];
        TraitPair pair{image, leaf.number, {}, mainTraitsOf(found[index].traits), scale};
        if (const LeafNote* note = edits.noteOn(leaf); note && note->stored) {
            pair.person = mainTraitsOf(note->stored->unpack(note->stored->bytes).measured.traits);
            pair.isCorrected = true;
            if (note->isDone())
                pairs.push_back(pair);
        } else if (addTracing(pair, leaf, *found[index].venation, classes,
                              job.part(0.5, 1).step(index, found.size()))) {
            pairs.push_back(pair);
        }
    }
    return pairs;
}

TraitAgreement TraitAgreement::of(std::span<const TraitPair> pairs, size_t trait)
{
    constexpr size_t leastForConcordance = 3;
    TraitAgreement agreement{std::ranges::all_of(pairs, [](const TraitPair& pair) { return pair.scale.has_value(); })};
    Trend trend;
    Mean foundSquares;
    Mean errors;
    for (size_t index = 0; index < pairs.size(); ++index) {
        const TraitPair& pair = pairs[index];
        if (std::isnan(pair.person[trait]))
            continue;
        // To find nothing where a person found something is an error too.
        const auto shown = [&](double value) {
            return std::isnan(value) ? 0
                                     : mainColumn(trait).converted(value, agreement.inMm ? pair.scale : std::nullopt);
        };
        const Point& point = agreement.points.emplace_back(index, shown(pair.person[trait]), shown(pair.found[trait]));
        trend.add(point.person, point.found);
        foundSquares.add(point.found * point.found);
        errors.add(std::abs(point.found - point.person));
    }
    const double person = agreement.personMean = trend.x.value();
    const double found = agreement.foundMean = trend.y.value();
    if (person > 0) {
        agreement.bias = found / person - 1;
        agreement.error = errors.value() / person;
    }
    if (const double spread = trend.square.value() + foundSquares.value() - 2 * person * found;
        agreement.points.size() >= leastForConcordance && spread > 0)
        agreement.concordance = 2 * (trend.product.value() - person * found) / spread;
    return agreement;
}

} // namespace nervure

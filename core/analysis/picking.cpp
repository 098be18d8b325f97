#include "core/analysis/picking.h"

#include "core/graph/tracer.h"
#include "core/image/tiles.h"
#include "core/traits/architecture.h"

namespace nervure {
namespace {

/// Where a secondary that ends at a place would leave the midvein, if it were steeper than the others' mean.
/// They bend towards the tip beyond the part where that is measured.
VeinPoint likelyOriginOf(cv::Point2f end, const MeasuredLeaf& leaf)
{
    constexpr double usualAngle = 45;
    constexpr double steeper = 0.7;
    const Centreline& midvein = leaf.venation->veins[leaf.venation->midvein].line;
    const double angle =
        steeper * (leaf.traits.secondaryAngle.isNumber() ? leaf.traits.secondaryAngle.number : usualAngle);
    const Foot foot = footOn(midvein, end);
    const auto along = static_cast<float>(foot.along - foot.distance / std::tan(angle * CV_PI / 180));
    return {placeAlong(midvein, std::max(0.F, along)), widthQuantile(leaf.venation->network, 0.5)};
}

} // namespace

std::optional<Pick> pickVein(const Measurement& measurement, cv::Point place, float slack)
{
    for (size_t leaf = 0; leaf < measurement.size(); ++leaf)
        if (const VeinHit hit = veinAt(*measurement[leaf].venation, place, slack); hit.vein >= 0)
            return Pick{Pick::Kind::Vein, leaf, static_cast<size_t>(hit.vein), hit.edge};
    return std::nullopt;
}

std::optional<Pick> pickAreole(const Measurement& measurement, cv::Point place)
{
    for (size_t leaf = 0; leaf < measurement.size(); ++leaf) {
        const std::vector<Areole>& areoles = measurement[leaf].areoles;
        const auto found = std::ranges::find_if(areoles, [&](const Areole& areole) {
            return lengthOf(areole.seed - place) < areole.perimeter / 2 &&
                   regionOf(areole, measurement[leaf].venation->mask).contains(place);
        });
        if (found != areoles.end())
            return Pick{Pick::Kind::Areole, leaf, static_cast<size_t>(found - areoles.begin())};
    }
    return std::nullopt;
}

std::optional<cv::Point> leafPixelNear(const LeafMap& leaves, cv::Point place, float slack)
{
    const cv::Rect around = grown({place, cv::Size(1, 1)}, cvCeil(slack));
    cv::Mat1b onLeaf(around.size(), 0);
    for (const Leaf& leaf : leaves.leaves)
        onLeaf |= leaf.region.within(around);
    std::vector<cv::Point> pixels;
    cv::findNonZero(onLeaf, pixels);
    if (pixels.empty())
        return std::nullopt;
    return around.tl() +
           std::ranges::min(pixels, {}, [&](cv::Point pixel) { return lengthOf(around.tl() + pixel - place); });
}

VeinEdit tracedBetween(std::array<cv::Point, 2> clicks, float slack, const Scan& scan, const Analysis& analysis,
                       const Measurement& measurement, const JobContext& job)
{
    // A vein that was missed is likely to be among the finer ones.
    float usualWidth = 0;
    for (const MeasuredLeaf& leaf : measurement)
        if (leaf.venation->blade.box.contains(clicks[0]))
            usualWidth = std::max(usualWidth, widthQuantile(leaf.venation->network, 0.25));
    Mean continuedWidth;
    for (cv::Point& click : clicks) {
        const std::optional<Pick> pick = pickVein(measurement, click, slack);
        if (!pick)
            continue;
        const Network& network = measurement[pick->leaf].venation->network;
        const Edge& edge = network.edges[pick->edge];
        const Foot foot = footOn(edge.line, click);
        click = placeAlong(edge.line, foot.along);
        for (const Node& end : {network.nodes[edge.from], network.nodes[edge.to]})
            if (end.kind == NodeKind::FreeEnd && lengthOf(end.at - cv::Point2f(click)) < 3 * edge.width + slack)
                continuedWidth.add(edge.width);
    }
    constexpr float unknownWidth = 3;
    const float width = !continuedWidth.empty() ? static_cast<float>(continuedWidth.value())
                        : usualWidth > 0        ? usualWidth
                                                : unknownWidth;
    TracingEvidence evidence{scan.pixels, analysis.veins, analysis.found.probability.levels};
    for (const Leaf& leaf : analysis.leaves.leaves)
        if (leaf.region.contains(clicks[0]) && leaf.region.contains(clicks[1]))
            evidence.leaf = leaf.region;
    return {VeinEditKind::Trace, traceBetween(clicks[0], clicks[1], width, evidence, job)};
}

void labelAsFalse(const VeinEdit& edit, const Measurement& measurement, LabelMap& labels)
{
    const Region removed = edit.coverIn({{}, labels.size()});
    for (const MeasuredLeaf& leaf : measurement) {
        const Network& network = leaf.venation->network;
        for (const Edge& edge : network.edges) {
            const auto isFalse = [&](const VeinPoint& point) {
                return removed.contains(point.at) && std::ranges::none_of(std::array{edge.from, edge.to}, [&](int end) {
                           const Node& node = network.nodes[end];
                           return node.kind == NodeKind::Junction &&
                                  lengthOf(point.at - node.at) < node.radius + 2 * point.width;
                       });
            };
            for (size_t i = 1; !edge.gap && i < edge.line.size(); ++i)
                if (isFalse(edge.line[i - 1]) && isFalse(edge.line[i]))
                    labels.paint(edge.line[i - 1].at, edge.line[i].at, std::max(1, cvFloor(edge.line[i].width)),
                                 Label::NotVein);
        }
    }
}

VeinEdit secondaryToggledAt(cv::Point click, float slack, const Scan& scan, const Analysis& analysis,
                            const MeasuredLeaf& leaf, const JobContext& job)
{
    const Venation& venation = *leaf.venation;
    if (const int index = veinAt(venation, click, slack).vein;
        index >= 0 && venation.veins[index].parent == venation.midvein) {
        const WholeVein& vein = venation.veins[index];
        return {countsAsSecondary(venation, vein) ? VeinEditKind::MarkIntersecondary : VeinEditKind::SetOrder,
                vein.line, 2};
    }
    const VeinPoint start = likelyOriginOf(click, leaf);
    const TracingEvidence evidence{scan.pixels, analysis.veins, analysis.found.probability.levels, venation.blade,
                                   venation.veins[venation.midvein].line};
    return {VeinEditKind::AddSecondary, traceBetween(start.at, click, start.width, evidence, job), 2};
}

} // namespace nervure

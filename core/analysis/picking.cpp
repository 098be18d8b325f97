#include "core/analysis/picking.h"

#include "core/graph/tracer.h"
#include "core/image/tiles.h"

namespace nervure {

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
    const TracingEvidence evidence{scan.pixels, analysis.veins, analysis.found.probability.levels};
    return {VeinEditKind::Trace, traceBetween(clicks[0], clicks[1], width, evidence, job)};
}

} // namespace nervure

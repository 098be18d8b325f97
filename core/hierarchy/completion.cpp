#include "core/hierarchy/completion.h"

#include "core/image/interpolation.h"

namespace nervure {
namespace {

float meanAlong(const cv::Mat1b& evidence, cv::Point2f from, cv::Point2f to)
{
    const int steps = std::clamp(cvCeil(lengthOf(to - from)), 1, 24);
    float sum = 0;
    for (int step = 1; step <= steps; ++step)
        sum += interpolated(evidence, from + (to - from) * step / steps);
    return sum / static_cast<float>(steps);
}

cv::Point2f turned(cv::Point2f direction, int degrees)
{
    const auto angle = static_cast<float>(degrees * CV_PI / 180);
    return std::cos(angle) * direction + std::sin(angle) * cv::Point2f(-direction.y, direction.x);
}

Centreline tipOf(const WholeVein& vein, const Venation& venation, const cv::Mat1b& evidence, float faint)
{
    const float width = vein.widthBetween(0.8F * vein.length, vein.length);
    const float sight = 3 * width + 3;
    const float stride = sight / 5;
    const cv::Point2f course = vein.directionBetween(vein.length - 3 * sight, vein.length);
    cv::Point2f heading = vein.directionBetween(vein.length - 1.5F * sight, vein.length);
    Centreline tip{{vein.line.back().at, 0.8F * width}};
    for (int step = 0; step < cvRound(0.7F * vein.length / stride); ++step) {
        const cv::Point2f at = tip.back().at;
        const auto ahead = [&](int degrees) { return meanAlong(evidence, at, at + sight * turned(heading, degrees)); };
        const int best = std::ranges::max({0, -8, 8, -16, 16, -24, 24}, {}, ahead);
        const cv::Point2f next = at + stride * turned(heading, best);
        // A patch of doubt is as likely to either side as ahead. A vein is not.
        const cv::Point2f side = 1.3F * width * turned(heading, 90);
        const cv::Point2f far = at + sight * turned(heading, best);
        const float beside =
            (meanAlong(evidence, at + side, far + side) + meanAlong(evidence, at - side, far - side)) / 2;
        if (ahead(best) < faint || beside > 0.7F * ahead(best) || !venation.blade.contains(next) ||
            angleBetween(heading, course) > 45)
            break;
        tip.push_back({next, tip.back().width});
        heading = turned(heading, best / 2);
        if (lengthOf(next - tip.front().at) > sight && venation.mask.contains(next))
            break;
    }
    return tip;
}

} // namespace

std::vector<Centreline> faintStretchesOf(const Venation& venation, const cv::Mat1b& evidence, float faint)
{
    std::vector<Centreline> stretches;
    const Network& network = venation.network;
    for (const WholeVein& vein : venation.veins) {
        if (!venation.hasOrders() || vein.rank > 2)
            continue;
        for (const Way way : vein.ways)
            if (const Edge& edge = network.edges[way.edge];
                edge.gap && meanAlong(evidence, edge.line.front().at, edge.line.back().at) >= faint)
                stretches.push_back(edge.line);
        if (network.nodes[network.endOf(vein.ways.back())].kind == NodeKind::FreeEnd)
            stretches.push_back(tipOf(vein, venation, evidence, faint));
    }
    return stretches;
}

} // namespace nervure

#include "core/hierarchy/completion.h"

#include "core/image/interpolation.h"

#include <array>

namespace nervure {
namespace {

/// How a faint vein is followed on from its tip.
struct CompletionLimits {
    int mostSamples = 24;             ///< Of the evidence along one stretch, which keeps long ones quick.
    float tipStart = 0.8F;            ///< Of the vein's length. The width beyond is the tip's.
    float extensionWidth = 0.8F;      ///< Of the tip's width, since a vein tapers as it fades.
    float mostExtension = 0.7F;       ///< Of the vein's length. A stub must not grow into a whole vein.
    float lookAheadInWidths = 3.6F;   ///< The stretch over which evidence is averaged, to pass over noise.
    float stepsPerLookAhead = 5;      ///< Short steps let the line curve.
    float courseInLookAheads = 3;     ///< The last stretch of the vein, which sets its general course.
    float headingInLookAheads = 1.5F; ///< The last stretch, which sets the first heading.
    std::array<int, 7> turns{0, -8, 8, -16, 16, -24, 24}; ///< Degrees tried at a step. The straightest wins a tie.
    int turnDivisor = 2;            ///< The heading takes the best turn over this, which damps zigzags.
    float mostDeviation = 45;       ///< Degrees from the course. Further round, it is another vein.
    float flankInWidths = 1.3F;     ///< How far to each side the blade is sampled, clear of the vein.
    float mostFlankEvidence = 0.7F; ///< Of that ahead. A patch of doubt is as strong beside the line as on it.
};
constexpr CompletionLimits limits;

float meanAlong(const cv::Mat1b& evidence, cv::Point2f from, cv::Point2f to)
{
    const int steps = std::clamp(cvCeil(lengthOf(to - from)), 1, limits.mostSamples);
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
    const float width = vein.widthBetween(limits.tipStart * vein.length, vein.length);
    const float lookAhead = limits.lookAheadInWidths * width;
    const float stride = lookAhead / limits.stepsPerLookAhead;
    const cv::Point2f course = vein.directionBetween(vein.length - limits.courseInLookAheads * lookAhead, vein.length);
    cv::Point2f heading = vein.directionBetween(vein.length - limits.headingInLookAheads * lookAhead, vein.length);
    Centreline tip{{vein.line.back().at, limits.extensionWidth * width}};
    for (int step = 0; step < cvRound(limits.mostExtension * vein.length / stride); ++step) {
        const cv::Point2f at = tip.back().at;
        const auto ahead = [&](int degrees) {
            return meanAlong(evidence, at, at + lookAhead * turned(heading, degrees));
        };
        const int best = std::ranges::max(limits.turns, {}, ahead);
        const cv::Point2f next = at + stride * turned(heading, best);
        const cv::Point2f side = limits.flankInWidths * width * turned(heading, 90);
        const cv::Point2f far = at + lookAhead * turned(heading, best);
        const float beside =
            (meanAlong(evidence, at + side, far + side) + meanAlong(evidence, at - side, far - side)) / 2;
        if (ahead(best) < faint || beside > limits.mostFlankEvidence * ahead(best) || !venation.blade.contains(next) ||
            angleBetween(heading, course) > limits.mostDeviation)
            break;
        tip.push_back({next, tip.back().width});
        heading = turned(heading, best / limits.turnDivisor);
        if (lengthOf(next - tip.front().at) > lookAhead && venation.mask.contains(next))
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
        if (!venation.hasOrders() || vein.rank > highestMajorOrder)
            continue;
        for (const HalfEdge halfEdge : vein.halfEdges)
            if (const Edge& edge = network.edges[halfEdge.edge];
                edge.gap && meanAlong(evidence, edge.line.front().at, edge.line.back().at) >= faint)
                stretches.push_back(edge.line);
        if (network.nodes[network.endOf(vein.halfEdges.back())].kind == NodeKind::FreeEnd)
            stretches.push_back(tipOf(vein, venation, evidence, faint));
    }
    return stretches;
}

} // namespace nervure

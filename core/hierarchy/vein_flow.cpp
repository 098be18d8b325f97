#include "core/hierarchy/vein_flow.h"

#include "core/graph/gaps.h"
#include "core/hierarchy/outline.h"
#include "core/hierarchy/vein_tree.h"

#include <algorithm>

namespace nervure {
namespace {

struct Tangent {
    cv::Point2f at;
    cv::Point2f direction;
};

/// Evenly spread by length times a power of the width, so that each stands for as much as the next.
std::vector<Tangent> tangentsOf(const Network& network, int count, float power)
{
    // A blot is no more telling than a wide vein.
    const float widest = mainWidthOf(network);
    const auto weightOf = [&](const Edge& edge) {
        return edge.gap || edge.marginal || edge.width < widest / 6
                   ? 0.0
                   : edge.length * std::pow(std::min(edge.width, widest), power);
    };
    double spacing = 0;
    for (const Edge& edge : network.edges)
        spacing += weightOf(edge) / count;
    std::vector<Tangent> tangents;
    double next = spacing / 2;
    for (const Edge& edge : network.edges) {
        const double weight = weightOf(edge);
        while (next < weight) {
            const auto along = static_cast<float>(next / weight * edge.length);
            const float reach = 2 * edge.width + 2;
            tangents.push_back({placeAlong(edge.line, along), directionOf(placeAlong(edge.line, along + reach) -
                                                                          placeAlong(edge.line, along - reach))});
            next += spacing;
        }
        next -= weight;
    }
    return tangents;
}

cv::Point2f focusOf(const Network& network)
{
    constexpr float sineOfSlack = 0.3F;
    const std::vector<Tangent> tangents = tangentsOf(network, 1000, 1);
    cv::Point2f focus = network.nodes.front().at;
    float most = -1;
    for (const Tangent& candidate : tangentsOf(network, 600, 2)) {
        float agreement = 0;
        for (const Tangent& tangent : tangents) {
            const auto miss =
                static_cast<float>(directionOf(tangent.at - candidate.at).cross(tangent.direction)) / sineOfSlack;
            agreement += 1 / (1 + miss * miss);
        }
        if (agreement > most) {
            most = agreement;
            focus = candidate.at;
        }
    }
    return focus;
}

std::vector<WholeVein> veinsFromPlace(Network network, cv::Point2f place, float size, const JobContext& job)
{
    const int base = addBase(network, place, size);
    return veinsFrom(network, base, size, job);
}

/// Branches lean towards the tip of their vein, so this is greatest for veins followed from their true base.
float leanOf(const std::vector<WholeVein>& veins, float size)
{
    constexpr float usualLean = 0.6F;
    float lean = 0;
    for (const WholeVein& vein : veins) {
        if (vein.length < 2 * hubShare * size)
            continue;
        float own = usualLean;
        if (vein.parent >= 0 && lengthOf(vein.line.front().at - veins.front().line.front().at) > hubShare * size) {
            const WholeVein& parent = veins[vein.parent];
            const float along = footOn(parent.line, vein.line.front().at).along;
            own = vein.directionBetween(0, vein.length)
                      .dot(parent.directionBetween(along - size / 10, along + size / 10));
        }
        lean += (vein.length - vein.gapLength) * vein.width * std::min(own, usualLean);
    }
    return lean;
}

/// Its end, or the margin just beyond, of which a mask often stops short.
cv::Point2f footOf(const WholeVein& vein, const Region& blade, float size)
{
    const cv::Point2f onward = vein.directionBetween(vein.length - size / 5, vein.length);
    for (int step = 1; step < cvRound(size / 5); ++step)
        if (!blade.contains(vein.line.back().at + step * onward))
            return vein.line.back().at + (step - 1) * onward;
    return vein.line.back().at;
}

/// Where most veins point, or the foot of the midrib that runs through that place.
cv::Point2f sourceByFlow(const Network& network, const Region& blade, const JobContext& job)
{
    const float size = leafSizeOf(blade);
    const cv::Point2f focus = focusOf(network);
    std::vector<WholeVein> spokes = veinsFromPlace(network, focus, size, job);
    const float fromFocus = leanOf(spokes, size);
    float most = 0;
    std::erase_if(spokes, [&](const WholeVein& vein) {
        return lengthOf(vein.line.front().at - focus) > hubShare * size || vein.length < hubShare * size;
    });
    const auto widthOf = [&](const WholeVein& vein) { return vein.widthBetween(0, size / 3); };
    std::ranges::stable_sort(spokes, std::greater(), widthOf);
    spokes.resize(std::min<size_t>(spokes.size(), 6));
    const auto spread = [&](const WholeVein& a, const WholeVein& b) {
        return angleBetween(a.directionBetween(0, size / 4), b.directionBetween(0, size / 4));
    };
    // One vein that dwarfs all others there passes through the focus, so the base is at one of its ends.
    if (spokes.size() >= 2 && spread(spokes[0], spokes[1]) > 135 &&
        (spokes.size() == 2 || widthOf(spokes[2]) < widthOf(spokes[1]) / 2)) {
        const auto endWidthOf = [](const WholeVein& vein) {
            return vein.widthBetween(0.7F * vein.length, vein.length);
        };
        const auto [tip, foot] = std::ranges::minmax(spokes[0], spokes[1], {}, endWidthOf);
        if (endWidthOf(foot) > 1.3F * endWidthOf(tip))
            return footOf(foot, blade, size);
        return std::ranges::max({footOf(foot, blade, size), footOf(tip, blade, size)}, {},
                                [&](cv::Point2f end) { return leanOf(veinsFromPlace(network, end, size, job), size); });
    }
    const cv::Point2f centre = centreOf(blade);
    cv::Point2f source = focus;
    for (const WholeVein& back : spokes) {
        const auto continues = [&](const WholeVein& ahead) {
            // A midrib parts the blade evenly.
            const double offCentre =
                std::abs(directionOf(focus - back.line.back().at + ahead.directionBetween(0, size / 2) * size / 2)
                             .cross(centre - focus));
            return offCentre < 0.1 * size && spread(back, ahead) > 150 && widthOf(back) > 0.8F * widthOf(ahead);
        };
        if (std::ranges::none_of(spokes, continues))
            continue;
        const cv::Point2f foot = footOf(back, blade, size);
        // A short stretch has no branches to go by and is let through. A long one must widen, or they must lean its
        // way.
        const bool widens =
            back.widthBetween(back.length / 2, back.length) > 1.1F * back.widthBetween(0, back.length / 2);
        const float needed = fromFocus + std::abs(fromFocus) * (widens ? -0.3F : 0.25F * back.length / size - 0.08F);
        if (const float gain = leanOf(veinsFromPlace(network, foot, size, job), size) - needed; gain >= most) {
            most = gain;
            source = foot;
        }
    }
    return source;
}

} // namespace

cv::Point2f sourceOf(const Network& network, const Region& blade, const JobContext& job)
{
    const cv::Point2f source = sourceByFlow(network, blade, job);
    const Outline outline = Outline::of(blade, {});
    const cv::Point2f end = outline.farthestFrom(source);
    const cv::Point2f otherEnd = outline.farthestFrom(end);
    const cv::Point2f axis = directionOf(end - otherEnd);
    const float length = lengthOf(end - otherEnd);
    if (length < 2.2 * outline.spanAlong({axis.y, -axis.x}) || lengthOf(end - source) > 0.7F * length)
        return source;
    // Square secondaries point at the middle of a long blade, which is never its base. That is at the end with more
    // vein.
    float lean = 0;
    for (const Tangent& tangent : tangentsOf(network, 600, 2))
        lean += (tangent.at - (end + otherEnd) / 2).dot(axis);
    return lean > 0 ? end : otherEnd;
}

bool runsLengthwise(cv::Point2f place, cv::Point2f direction, cv::Point2f base, cv::Point2f apex)
{
    constexpr double sineOfSlack = 0.26;
    // Veins that bow from base to apex pass through all the directions between those two.
    const double fromBase = directionOf(place - base).cross(direction);
    const double toApex = directionOf(apex - place).cross(direction);
    const bool between = fromBase * toApex < 0 && std::abs(direction.dot(directionOf(apex - base))) > 0.85F;
    return std::abs(fromBase) < sineOfSlack || between ||
           std::abs(directionOf(apex - base).cross(direction)) < sineOfSlack;
}

double lengthwiseShare(const Network& network, cv::Point2f base, cv::Point2f apex)
{
    constexpr int count = 1500;
    return static_cast<double>(std::ranges::count_if(
               tangentsOf(network, count, 1),
               [&](const Tangent& tangent) { return runsLengthwise(tangent.at, tangent.direction, base, apex); })) /
           count;
}

} // namespace nervure

#include "core/hierarchy/vein_directions.h"

#include "core/graph/gaps.h"
#include "core/hierarchy/outline.h"
#include "core/hierarchy/vein_tree.h"

#include <algorithm>

namespace nervure {
namespace {

/// How the veins' directions are sampled.
struct TangentLimits {
    float widthDivisor = 6;     ///< Veins under the main width over this are mesh, which points anywhere.
    float chordInWidths = 2.4F; ///< To each side of a sample: enough for a direction, too short to curve.
    float leastChord = 4;       ///< In pixels, for a mask of bare lines.
    int voters = 1000;          ///< Tangents that vote for the focus. Time grows with voters times places.
    int places = 600;           ///< Places that are tried as the focus, or weighed to find the heavier end.
    float placeWidthPower = 2;  ///< Of the width, in choosing those places. The base is on a wide vein.
    float voteSine = 0.3F;      ///< A tangent that misses a place by 17 degrees gives it half a vote.
};
constexpr TangentLimits sampling;

/// How branches that lean towards the apex count for a base. A leaf's size is the root of its area.
struct LeanLimits {
    float mostCosine = 0.6F;  ///< Of the angle to the parent. A usual secondary's 53 degrees counts fully.
    float leastLength = 2;    ///< In radii of the basal zone. A shorter vein has no sure direction.
    float parentDivisor = 10; ///< A parent's direction is taken over the size over this, to each side.
};
constexpr LeanLimits leaning;

/// When the base is not the veins' focus, but the end of a midvein that runs through it.
struct BaseSearchLimits {
    size_t mostVeins = 6;           ///< The widest that leave the focus. Each may cost a search of the network.
    float widthDivisor = 3;         ///< Their widths are taken over the leaf's size over this.
    float directionSpan = 0.25F;    ///< Of the leaf's size: where their directions are taken.
    float marginDivisor = 5;        ///< A vein is carried on to a margin within the leaf's size over this.
    float leastDominantAngle = 135; ///< Degrees between the two widest, if they are one vein that bends.
    float mostThirdWidth = 0.5F;    ///< Of the second widest. With a wider third, primaries meet here.
    float endStart = 0.7F;          ///< Of a vein's length. The width beyond is its end's.
    float sureTaper = 1.3F;         ///< One end's width over the other's, at which the wider is the base.
    float axisSpan = 0.5F;          ///< Of the leaf's size: how far ahead the midvein's line is taken.
    double mostOffCentre = 0.1;     ///< Of the leaf's size. A midvein parts the blade evenly.
    float leastStraightAngle = 150; ///< Degrees between two veins among several, if they are one midvein.
    float leastWidthBehind = 0.8F;  ///< Of the width ahead. A midvein does not narrow towards the base.
    float leastWidening = 1.1F;     ///< The far half's width over the near half's, if it leads to the base.
    float gainIfWidening = -0.3F;   ///< Of the focus's lean: what the end must gain. Widening excuses a loss.
    float gainPerLength = 0.25F;    ///< The same for each leaf's size of a vein that does not widen.
    float gainAllowance = 0.08F;    ///< Taken off that, since a short stretch has no branches to go by.
    double longBladeAspect = 2.2;   ///< Length over width. A longer blade has its base at one end.
    float leastFromFarEnd = 0.7F;   ///< Of such a blade's length. A base that is nearer is in its middle.
};
constexpr BaseSearchLimits search;

/// When a vein runs from the base to the apex.
struct LengthwiseLimits {
    double mostSine = 0.26;         ///< Within 15 degrees of the axis, or of the line from the base.
    float leastBowedCosine = 0.85F; ///< Within 32 degrees of the axis, for a vein that bows between the ends.
    int samples = 1500;             ///< Tangents, which give the share to about a hundredth.
};
constexpr LengthwiseLimits lengthwise;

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
        return edge.gap || edge.marginal || edge.width < widest / sampling.widthDivisor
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
            const float reach = std::max(sampling.chordInWidths * edge.width, sampling.leastChord);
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
    const std::vector<Tangent> tangents = tangentsOf(network, sampling.voters, 1);
    cv::Point2f focus = network.nodes.front().at;
    float most = -1;
    for (const Tangent& candidate : tangentsOf(network, sampling.places, sampling.placeWidthPower)) {
        float agreement = 0;
        for (const Tangent& tangent : tangents) {
            const auto miss =
                static_cast<float>(directionOf(tangent.at - candidate.at).cross(tangent.direction)) / sampling.voteSine;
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
    float lean = 0;
    for (const WholeVein& vein : veins) {
        if (vein.length < leaning.leastLength * basalZone * size)
            continue;
        float own = leaning.mostCosine;
        if (vein.parent >= 0 && lengthOf(vein.line.front().at - veins.front().line.front().at) > basalZone * size) {
            const WholeVein& parent = veins[vein.parent];
            const float along = footOn(parent.line, vein.line.front().at).along;
            own = vein.directionBetween(0, vein.length)
                      .dot(parent.directionBetween(along - size / leaning.parentDivisor,
                                                   along + size / leaning.parentDivisor));
        }
        lean += (vein.length - vein.gapLength) * vein.width * std::min(own, leaning.mostCosine);
    }
    return lean;
}

/// Its end, or the margin just beyond, of which a mask often stops short.
cv::Point2f marginalEndOf(const WholeVein& vein, const Region& blade, float size)
{
    const cv::Point2f onward = vein.directionBetween(vein.length - size / search.marginDivisor, vein.length);
    for (int step = 1; step < cvRound(size / search.marginDivisor); ++step)
        if (!blade.contains(vein.line.back().at + step * onward))
            return vein.line.back().at + (step - 1) * onward;
    return vein.line.back().at;
}

/// Where most veins point, or the proximal end of the midvein that runs through that place.
cv::Point2f baseByDirections(const Network& network, const Region& blade, const JobContext& job)
{
    const float size = leafSizeOf(blade);
    const cv::Point2f focus = focusOf(network);
    std::vector<WholeVein> radiating = veinsFromPlace(network, focus, size, job);
    const float fromFocus = leanOf(radiating, size);
    float most = 0;
    std::erase_if(radiating, [&](const WholeVein& vein) {
        return lengthOf(vein.line.front().at - focus) > basalZone * size || vein.length < basalZone * size;
    });
    const auto widthOf = [&](const WholeVein& vein) { return vein.widthBetween(0, size / search.widthDivisor); };
    std::ranges::stable_sort(radiating, std::greater(), widthOf);
    radiating.resize(std::min<size_t>(radiating.size(), search.mostVeins));
    const auto spread = [&](const WholeVein& a, const WholeVein& b) {
        return angleBetween(a.directionBetween(0, size * search.directionSpan),
                            b.directionBetween(0, size * search.directionSpan));
    };
    // One vein that dwarfs all others there passes through the focus, so the base is at one of its ends.
    if (radiating.size() >= 2 && spread(radiating[0], radiating[1]) > search.leastDominantAngle &&
        (radiating.size() == 2 || widthOf(radiating[2]) < widthOf(radiating[1]) * search.mostThirdWidth)) {
        const auto endWidthOf = [](const WholeVein& vein) {
            return vein.widthBetween(search.endStart * vein.length, vein.length);
        };
        const auto [distal, proximal] = std::ranges::minmax(radiating[0], radiating[1], {}, endWidthOf);
        if (endWidthOf(proximal) > search.sureTaper * endWidthOf(distal))
            return marginalEndOf(proximal, blade, size);
        return std::ranges::max({marginalEndOf(proximal, blade, size), marginalEndOf(distal, blade, size)}, {},
                                [&](cv::Point2f end) { return leanOf(veinsFromPlace(network, end, size, job), size); });
    }
    const cv::Point2f centre = centreOf(blade);
    cv::Point2f source = focus;
    for (const WholeVein& back : radiating) {
        const auto continues = [&](const WholeVein& ahead) {
            const double offCentre =
                std::abs(directionOf(focus - back.line.back().at +
                                     ahead.directionBetween(0, size * search.axisSpan) * size * search.axisSpan)
                             .cross(centre - focus));
            return offCentre < search.mostOffCentre * size && spread(back, ahead) > search.leastStraightAngle &&
                   widthOf(back) > search.leastWidthBehind * widthOf(ahead);
        };
        if (std::ranges::none_of(radiating, continues))
            continue;
        const cv::Point2f proximal = marginalEndOf(back, blade, size);
        // A short stretch has no branches to go by and is let through. A long one must widen, or they must lean its
        // way.
        const bool widens = back.widthBetween(back.length / 2, back.length) >
                            search.leastWidening * back.widthBetween(0, back.length / 2);
        const float leastGain =
            widens ? search.gainIfWidening : search.gainPerLength * back.length / size - search.gainAllowance;
        const float needed = fromFocus + std::abs(fromFocus) * leastGain;
        if (const float gain = leanOf(veinsFromPlace(network, proximal, size, job), size) - needed; gain >= most) {
            most = gain;
            source = proximal;
        }
    }
    return source;
}

} // namespace

cv::Point2f likeliestBaseOf(const Network& network, const Region& blade, const JobContext& job)
{
    const cv::Point2f source = baseByDirections(network, blade, job);
    const Outline outline = Outline::of(blade, {});
    const cv::Point2f end = outline.farthestFrom(source);
    const cv::Point2f otherEnd = outline.farthestFrom(end);
    const cv::Point2f axis = directionOf(end - otherEnd);
    const float length = lengthOf(end - otherEnd);
    if (length < search.longBladeAspect * outline.spanAlong({axis.y, -axis.x}) ||
        lengthOf(end - source) > search.leastFromFarEnd * length)
        return source;
    // Square secondaries point at the middle of a long blade, which is never its base. That is at the end with more
    // vein.
    float lean = 0;
    for (const Tangent& tangent : tangentsOf(network, sampling.places, sampling.placeWidthPower))
        lean += (tangent.at - (end + otherEnd) / 2).dot(axis);
    return lean > 0 ? end : otherEnd;
}

bool runsLengthwise(cv::Point2f place, cv::Point2f direction, cv::Point2f base, cv::Point2f apex)
{
    // Veins that bow from base to apex pass through all the directions between those two.
    const double fromBase = directionOf(place - base).cross(direction);
    const double toApex = directionOf(apex - place).cross(direction);
    const bool between =
        fromBase * toApex < 0 && std::abs(direction.dot(directionOf(apex - base))) > lengthwise.leastBowedCosine;
    return std::abs(fromBase) < lengthwise.mostSine || between ||
           std::abs(directionOf(apex - base).cross(direction)) < lengthwise.mostSine;
}

double lengthwiseShare(const Network& network, cv::Point2f base, cv::Point2f apex)
{
    return static_cast<double>(std::ranges::count_if(
               tangentsOf(network, lengthwise.samples, 1),
               [&](const Tangent& tangent) { return runsLengthwise(tangent.at, tangent.direction, base, apex); })) /
           lengthwise.samples;
}

} // namespace nervure

#include "core/traits/architecture.h"

#include "core/base/message.h"

#include <algorithm>
#include <map>
#include <ranges>

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// A leaf's size is the root of its area.
struct ArchitectureLimits {
    size_t leastForTrend = 4; ///< Spaces between secondaries.
    size_t marginPoints = 1000;
    float leastIncision = 0.25F; ///< Of a lobe's length. With less, it is a tooth.
    float leastSinus = 0.045F;   ///< Of the leaf's size. Beside the base, a nick would be a quarter of the way in.
    float leastLobe = 0.2F;      ///< Of the leaf's size: a lobe's length, and how far its sinus is from the petiole's.
    float leastHollow =
        0.16F;              ///< Of a lobe's length: its sinus within the leaf's hull. A drip tip's sides are shallower.
    float flowAlong = 0.6F; ///< The cosine of the angle that lobes usually make with the midvein.
    int midveinPoints = 60;
    float leastRay =
        0.05F; ///< Of the leaf's size. Nearer to the vertex, the margin is that of the petiole or a bristle.
    float vertexReach = 0.025F; ///< Of the leaf's size: how far the apex or the base may be from its vertex.
    float mostInland = 0.1F;    ///< Of the leaf's size: how far from the margin a base may be and have an angle.
};
constexpr ArchitectureLimits limits;

Value courseOf(const Venation& venation, const char* whyNone)
{
    constexpr std::array words{"", NERVURE_TR("to the margin"), NERVURE_TR("looping"), NERVURE_TR("fading")};
    std::array<double, words.size()> lengths{};
    for (const WholeVein& vein : venation.veins)
        if (vein.kind == VeinKind::MajorSecondary && vein.ending != Ending::Unknown)
            lengths.at(static_cast<size_t>(vein.ending)) += vein.length;
    const auto* const most = std::ranges::max_element(lengths);
    return *most == 0 ? Value::because(whyNone) : Value::ofWord(words.at(most - lengths.begin()));
}

std::vector<cv::Point2f> marginOf(const Outline& outline)
{
    const auto& ring = *std::ranges::max_element(outline.rings, {}, [](const auto& each) { return each.size(); });
    std::vector<cv::Point2f> margin;
    for (size_t i = 0; i < ring.size(); i += 1 + ring.size() / limits.marginPoints)
        margin.push_back(ring[i]);
    return margin;
}

/// The angle that the whole margin fills, as seen from one of its points.
double angleAround(const std::vector<cv::Point2f>& margin, size_t vertex, float size)
{
    double bearing = 0;
    std::vector<double> bearings{0};
    std::optional<cv::Point2f> last;
    for (size_t i = 1; i < margin.size(); ++i) {
        const cv::Point2f ray = margin[(vertex + i) % margin.size()] - margin[vertex];
        if (lengthOf(ray) < limits.leastRay * size)
            continue;
        if (last)
            bearings.push_back(bearing += std::copysign(angleBetween(*last, ray), last->cross(ray)));
        last = ray;
    }
    const auto [least, most] = std::ranges::minmax(bearings);
    return std::min(360.0, most - least);
}

/// At the point of the tip, or the bottom of the notch, that is near a place.
double angleNear(const std::vector<cv::Point2f>& margin, size_t place, float size)
{
    std::vector<double> angles;
    for (size_t vertex = 0; vertex < margin.size(); ++vertex)
        if (lengthOf(margin[vertex] - margin[place]) < limits.vertexReach * size)
            angles.push_back(angleAround(margin, vertex, size));
    return angleAround(margin, place, size) < 180 ? std::ranges::min(angles) : std::ranges::max(angles);
}

/// A lobe is a peak of the margin's distance along the veins, and its sinus is the lesser of the dips beside it.
int lobesOf(const std::vector<cv::Point2f>& margin, const Venation& venation, float size)
{
    const WholeVein& midvein = venation.veins[venation.midvein];
    std::vector<std::pair<cv::Point2f, float>> origins{{midvein.line.front().at, 0}};
    for (int step = 1; venation.pattern == Pattern::Pinnate && step <= limits.midveinPoints; ++step) {
        const float along = midvein.length * static_cast<float>(step) / static_cast<float>(limits.midveinPoints);
        origins.emplace_back(placeAlong(midvein.line, along), limits.flowAlong * along);
    }
    std::vector<float> heights;
    std::vector<float> lengths;
    for (const cv::Point2f point : margin) {
        const auto [origin, before] =
            std::ranges::min(origins, {}, [&](const auto& each) { return each.second + lengthOf(point - each.first); });
        heights.push_back(before + lengths.emplace_back(lengthOf(point - origin)));
    }
    std::vector<cv::Point2f> hull;
    cv::convexHull(margin, hull);
    const size_t count = margin.size();
    const size_t highest = std::ranges::max_element(heights) - heights.begin();
    int sinuses = 0;
    for (size_t peak = 0; peak < count; ++peak) {
        const auto lowestTowards = [&](size_t step) {
            size_t lowest = peak;
            for (size_t at = (peak + step) % count;
                 std::pair(heights[at], peak) < std::pair(heights[peak], at) && at != highest; at = (at + step) % count)
                lowest = heights[at] < heights[lowest] ? at : lowest;
            return lowest;
        };
        const size_t sinus =
            std::ranges::max({lowestTowards(1), lowestTowards(count - 1)}, {}, [&](size_t at) { return heights[at]; });
        // The distance also dips at a blunt apex, where the margin does not curve in.
        if (peak != highest &&
            std::max(lengths[peak], lengthOf(margin[peak] - margin[sinus])) > limits.leastLobe * size &&
            lengthOf(margin[sinus] - origins.front().first) > limits.leastLobe * size &&
            heights[peak] - heights[sinus] > std::max(limits.leastSinus * size, limits.leastIncision * lengths[peak]) &&
            cv::pointPolygonTest(hull, margin[sinus], true) >
                std::max(limits.leastSinus * size, limits.leastHollow * lengths[peak]))
            ++sinuses;
    }
    return sinuses > 0 ? sinuses + 1 : 0;
}

} // namespace

bool countsAsSecondary(const Venation& venation, const WholeVein& vein)
{
    return vein.kind == VeinKind::MajorSecondary && vein.parent == venation.midvein;
}

void addSecondaries(LeafTraits& traits, const Venation& venation, const std::vector<VeinTraits>& veins)
{
    Trend angle;
    std::map<std::string_view, std::vector<double>> positions;
    for (size_t index = 0; index < veins.size(); ++index) {
        if (countsAsSecondary(venation, venation.veins[index])) {
            angle.add(veins[index].position.number, veins[index].angle.number);
            positions[veins[index].side.word()].push_back(veins[index].position.number);
        }
    }
    Trend spacing;
    std::vector<double> middles;
    for (auto& [side, own] : positions) {
        std::ranges::sort(own);
        for (size_t i = 1; i < own.size(); ++i)
            spacing.add(middles.emplace_back((own[i] + own[i - 1]) / 2), own[i] - own[i - 1]);
    }
    const char* none = NERVURE_TR("no secondaries were found");
    traits.secondaries = angle.y.empty() ? Value::because(none) : angle.y.weight;
    traits.intersecondaries = std::ranges::count_if(venation.veins, [&](const WholeVein& vein) {
        return vein.kind == VeinKind::Intersecondary && vein.parent == venation.midvein;
    });
    traits.secondaryAngle = Value::meanOr(angle.y, none);
    traits.secondarySpacing =
        Value::meanOr(spacing.y, angle.y.empty() ? none : NERVURE_TR("neither side has two secondaries"));
    traits.secondaryCourse =
        courseOf(venation, angle.y.empty() ? none : NERVURE_TR("neither side has two secondaries"));
    traits.angleChange = traits.spacingChange =
        Value::because(angle.y.empty() ? none : NERVURE_TR("there are too few secondaries"));
    if (middles.size() < limits.leastForTrend)
        return;
    const auto spanOf = [](auto&& places) {
        const auto [first, last] = std::ranges::minmax(places);
        return last - first;
    };
    traits.angleChange = angle.slope() * spanOf(positions | std::views::values | std::views::join);
    traits.spacingChange = spacing.slope() * spanOf(middles) / spacing.y.value();
}

void addMargin(LeafTraits& traits, const Venation& venation)
{
    const WholeVein& midvein = venation.veins[venation.midvein];
    const float size = leafSizeOf(venation.blade);
    const std::vector<cv::Point2f> margin = marginOf(venation.outline);
    const auto nearestTo = [&](cv::Point2f place) {
        return static_cast<size_t>(
            std::ranges::min_element(margin, {}, [&](cv::Point2f point) { return lengthOf(point - place); }) -
            margin.begin());
    };
    const cv::Point2f base = midvein.line.front().at;
    traits.lobes = lobesOf(margin, venation, size);
    traits.apexAngle = angleNear(margin, nearestTo(venation.apex), size);
    traits.baseAngle = lengthOf(margin[nearestTo(base)] - base) > limits.mostInland * size
                           ? Value::because(NERVURE_TR("the blade is all around the base"))
                           : angleNear(margin, nearestTo(base), size);
}

} // namespace nervure

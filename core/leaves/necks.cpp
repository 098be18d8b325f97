#include "core/leaves/necks.h"

#include "core/base/disjoint_sets.h"
#include "core/base/statistics.h"
#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <numbers>
#include <ranges>
#include <set>

namespace nervure {
namespace {

/// When a narrow place parts two blades. Radii are those of the largest discs that fit, in the overview's pixels.
struct NeckLimits {
    double mostBite = 0.01;          ///< Of the area. A smaller hole is damage, and no gap between leaves.
    double mostLeafletBite = 0.0001; ///< The same in a compound leaf.
    float widestOverlap = 0.85F;     ///< Of the lesser blade's radius. A wider neck is only a waver in the margin.
    float widestNeck = 0.45F;        ///< Likewise. A wider one may be a lobe's, unless it lies between sharp notches.
    float widestSharpNeck = 0.65F;   ///< Likewise, between those. A vine's lobes have such notches too.
    float narrowNeck = 0.35F;        ///< Likewise. Few lobes are joined by less.
    float stalk = 0.2F;              ///< Of a blade's radius. Anything narrower is a tooth, a petiole or a rachis.
    int widestStalk = 12;            ///< In pixels.
    float leastBlade = 0.3F;         ///< Of its neighbour's radius. Less is a lobe or a petiole's foot,
    double leastArea = 0.03;         ///< and so is less of its neighbour's area,
    double areaPerWidth = 0.6;       ///< or less than this times the neck's share of its radius.
    float leastRadius = 5;           ///< In pixels, of a blade, and of a neck that can show a midrib.
    size_t leastLeaflets = 4;        ///< With so many blades on narrow necks, a rachis may run through the necks.
    double leastLeaflet = 0.15;      ///< Of the usual one's area. Less is a bud, or the foot of the stalk.
    double mostPetiolule = 0.4;      ///< Of a leaflet's length. A longer stalk is the whole leaf's.
    float notchReach = 0.2F;         ///< Of the lesser radius: how far around a notch it is judged.
    float mostOpenness = 0.4F;       ///< The share of background around a notch. A mere waist has half.
    float sharpOpenness = 0.22F;     ///< The same where two smooth margins cross.
    double unlobedSolidity = 0.93;   ///< Of its hull. A half of a lobed leaf fills less.
    double leafletSolidity = 0.85;   ///< The same for a leaflet that another overlaps.
    float leafletArea = 6;           ///< In squared radii. A lobe is rounder, and has less.
    float otherLeaf = 9;             ///< A contrast that the two parts of one leaf seldom have.
    float clearMidrib = 8;           ///< The contrast of a vein along a narrow neck, which then joins two lobes.
    float faintMidrib = 4.5F;        ///< The same along a wider one,
    float noMidrib = 3;              ///< and along the widest.
};
constexpr NeckLimits limits;

struct Basin {
    float radius = 0;
    int area = 0; ///< 0 once it is part of another.
    cv::Rect box;
};

struct Neck {
    int a;
    int b;
    float radius;
    cv::Point at;
};

/// A watershed of the distance from the outside.
class Basins {
public:
    /// The region must have a margin of background within its box.
    explicit Basins(const Region& region) : solid(region), m_owners(region.box.size(), -1)
    {
        constexpr float levelsPerPixel = 4;
        const cv::Mat1f depths = depthsOf(region);
        std::vector<std::vector<cv::Point>> levels(cvFloor(levelsPerPixel * cv::norm(depths, cv::NORM_INF)) + 1);
        for (int y = 0; y < depths.rows; ++y)
            for (int x = 0; x < depths.cols; ++x)
                if (depths(y, x) > 0)
                    levels[cvFloor(levelsPerPixel * depths(y, x))].emplace_back(x, y);
        for (const std::vector<cv::Point>& level : levels | std::views::reverse)
            for (const cv::Point pixel : level)
                add(pixel, depths);
        m_merged = DisjointSets(list.size());
    }

    /// Judges each pair by its widest neck, in which `a` is the wider basin, and again if a merger has changed it.
    void mergeWhere(const std::function<bool(const Neck&)>& sameBlade)
    {
        for (bool merged = true; std::exchange(merged, false);) {
            std::set<std::pair<int, int>> judged;
            for (Neck neck : m_necks) {
                neck = asItIsNow(neck);
                if (neck.a != neck.b && judged.emplace(neck.a, neck.b).second && sameBlade(neck)) {
                    merged = m_merged.join(neck.a, neck.b);
                    list[neck.a].area += std::exchange(list[neck.b].area, 0);
                    list[neck.a].box |= list[neck.b].box;
                }
            }
            std::erase_if(m_necks,
                          [&](const Neck& neck) { return m_merged.rootOf(neck.a) == m_merged.rootOf(neck.b); });
        }
    }

    /// Blades that are joined to another by a narrow neck.
    size_t countLeaflets()
    {
        std::set<std::pair<int, int>> judged;
        std::set<int> onStalks;
        for (Neck neck : m_necks) {
            neck = asItIsNow(neck);
            if (judged.emplace(neck.a, neck.b).second && neck.radius < limits.narrowNeck * list[neck.b].radius)
                onStalks.insert({neck.a, neck.b});
        }
        return onStalks.size();
    }

    /// Without its teeth and stalks.
    Region coreOf(int index)
    {
        const cv::Rect box = grown(list[index].box, 1);
        cv::Mat1b own(box.size());
        const cv::Mat1i owners = m_owners(box);
        std::transform(owners.begin(), owners.end(), own.begin(),
                       [&](int owner) { return owner >= 0 && m_merged.rootOf(owner) == index ? 255 : 0; });
        const int stalk = std::clamp(cvRound(limits.stalk * list[index].radius), 1, limits.widestStalk);
        return Region{box + solid.box.tl(), opened(own, stalk)}.largestPiece();
    }

    Region solid;
    std::vector<Basin> list;

private:
    void add(cv::Point pixel, const cv::Mat1f& depths)
    {
        static const std::array<cv::Point, 8> neighbours{
            {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
        int& owner = m_owners(pixel);
        float deepest = 0;
        for (const cv::Point step : neighbours)
            if (m_owners(pixel + step) >= 0 && depths(pixel + step) > deepest) {
                deepest = depths(pixel + step);
                owner = m_owners(pixel + step);
            }
        if (owner < 0) {
            owner = static_cast<int>(list.size());
            list.push_back({depths(pixel)});
        }
        ++list[owner].area;
        list[owner].box |= cv::Rect(pixel, cv::Size(1, 1));
        for (const cv::Point step : neighbours)
            if (const int other = m_owners(pixel + step);
                other >= 0 && other != owner && m_met.insert(std::minmax(owner, other)).second)
                m_necks.push_back({owner, other, depths(pixel), pixel + solid.box.tl()});
    }

    Neck asItIsNow(Neck neck)
    {
        neck.a = m_merged.rootOf(neck.a);
        neck.b = m_merged.rootOf(neck.b);
        if (std::pair(list[neck.a].radius, neck.a) < std::pair(list[neck.b].radius, neck.b))
            std::swap(neck.a, neck.b);
        return neck;
    }

    cv::Mat1i m_owners;        ///< -1 outside.
    std::vector<Neck> m_necks; ///< The widest first.
    std::set<std::pair<int, int>> m_met;
    DisjointSets m_merged{0};
};

cv::Point2d centroidOf(const Region& region)
{
    const cv::Moments moments = cv::moments(region.mask, true);
    return {moments.m10 / moments.m00 + region.box.x, moments.m01 / moments.m00 + region.box.y};
}

cv::Point2f headingOf(int step, int steps)
{
    const double angle = 2 * std::numbers::pi * step / steps;
    return cv::Point2d(std::cos(angle), std::sin(angle));
}

/// Two margins that cross leave a sharp notch on either side. This is the share of background around the blunter.
float opennessOf(const Neck& neck, const Region& solid, float bladeRadius)
{
    constexpr int steps = 72;
    const auto exitAlong = [&](int step) {
        cv::Point2f place = neck.at;
        while (solid.contains(place))
            place += headingOf(step, steps) / 2;
        return place;
    };
    const auto nearestExit = [&](int first, int last) {
        return std::ranges::min(std::views::iota(first, last), {},
                                [&](int step) { return cv::norm(exitAlong(step) - cv::Point2f(neck.at)); });
    };
    const int one = nearestExit(0, steps);
    float most = 0;
    for (const int side : {one, nearestExit(one + steps / 3, one + 2 * steps / 3)}) {
        const cv::Point2f notch = exitAlong(side);
        const float reach = std::max(limits.leastRadius, limits.notchReach * bladeRadius);
        most = std::max(most, static_cast<float>(std::ranges::count_if(
                                  std::views::iota(0, steps),
                                  [&](int step) { return !solid.contains(notch + reach * headingOf(step, steps)); })) /
                                  steps);
    }
    return most;
}

/// The contrast of the clearest line through a neck that goes on to both sides of it.
float midribThrough(const Neck& neck, const Region& solid, const Overview& overview)
{
    constexpr int steps = 72;
    const int reach = std::max(12, cvRound(2 * neck.radius));
    const int aside = cvRound(0.7 * neck.radius);
    const auto colourAt = [&](cv::Point place) {
        return unpacked(
            overview.lab(std::clamp(place.y, 0, overview.lab.rows - 1), std::clamp(place.x, 0, overview.lab.cols - 1)));
    };
    float clearest = 0;
    for (int step = 0; step < steps / 2; ++step) {
        const cv::Point2f along = headingOf(step, steps);
        // The seam between two leaves is a line too, but it runs out at the notches.
        if (!solid.contains(cv::Point2f(neck.at) + reach * along) ||
            !solid.contains(cv::Point2f(neck.at) - reach * along))
            continue;
        const cv::Point2f across(along.y, -along.x);
        std::array<std::vector<cv::Vec3f>, 2> profiles;
        for (int offset = -aside; offset <= aside; ++offset)
            for (int half = 0; half < 2; ++half) {
                cv::Vec3f sum;
                for (int far = 1; far <= reach; ++far)
                    sum += colourAt(cv::Point2f(neck.at) + offset * across + (half == 0 ? far : -far) * along);
                profiles.at(half).push_back(sum / reach);
            }
        for (const size_t flank : {2, 4})
            for (size_t middle = flank; middle + flank < profiles[0].size(); ++middle) {
                const auto ridge = [&](const std::vector<cv::Vec3f>& profile) {
                    const cv::Vec3f left = profile[middle] - profile[middle - flank];
                    const cv::Vec3f right = profile[middle] - profile[middle + flank];
                    return left.dot(right) > 0 ? static_cast<float>(std::min(cv::norm(left), cv::norm(right))) : 0;
                };
                clearest = std::max(clearest, std::min(ridge(profiles[0]), ridge(profiles[1])));
            }
    }
    return clearest;
}

/// With holes up to that share of the area filled, and only those necks left that might part two blades.
Basins basinsOf(const Region& object, double mostHole)
{
    const cv::Rect box = grown(object.box, 1);
    Basins basins(Region{box, object.within(box)}.withHolesFilledUpTo(mostHole * object.area()));
    basins.mergeWhere([&](const Neck& neck) {
        const float radius = basins.list[neck.b].radius;
        return neck.radius > limits.widestOverlap * radius ||
               radius < std::max(limits.leastRadius, limits.leastBlade * basins.list[neck.a].radius);
    });
    return basins;
}

/// Parting one leaf is worse than leaving two together, so a wider neck needs more signs.
bool partsBlades(const Neck& neck, Basins& basins, bool compound, const Overview& overview)
{
    const Basin& larger = basins.list[neck.a];
    const Basin& smaller = basins.list[neck.b];
    const float width = neck.radius / smaller.radius;
    if (!compound && smaller.area < std::max(limits.leastArea, limits.areaPerWidth * width) * larger.area)
        return false;
    if (width < limits.widestNeck && (compound || neck.radius < limits.leastRadius))
        return true;
    const float openness = opennessOf(neck, basins.solid, smaller.radius);
    const bool sharp = openness < limits.sharpOpenness;
    if (width < limits.widestNeck && midribThrough(neck, basins.solid, overview) <
                                         (width < limits.narrowNeck || sharp ? limits.clearMidrib : limits.faintMidrib))
        return true;
    if (width < limits.widestSharpNeck && sharp && 2 * smaller.area > larger.area &&
        midribThrough(neck, basins.solid, overview) < limits.noMidrib)
        return true;
    if (openness > limits.mostOpenness)
        return false;
    const Region a = basins.coreOf(neck.a);
    const Region b = basins.coreOf(neck.b);
    if (a.empty() || b.empty())
        return false;
    const bool unlobed = std::min(solidityOf(a), solidityOf(b)) > limits.unlobedSolidity;
    if (compound)
        return solidityOf(b) > limits.leafletSolidity &&
               static_cast<float>(smaller.area) > limits.leafletArea * smaller.radius * smaller.radius;
    return (unlobed && sharp) || (contrastOf(overview.colourOf(a), overview.colourOf(b)) > limits.otherLeaf &&
                                  midribThrough(neck, basins.solid, overview) < limits.clearMidrib);
}

/// Teeth, tips and petioles go back to their blades. A petiole that ends on another leaf goes to the blade that it
/// points at.
std::vector<Region> withOwnThinParts(const std::vector<Region>& cores, const Region& object, bool compound)
{
    Region rest{object.box, object.mask.clone()};
    for (const Region& core : cores)
        rest.mask(core.box - rest.box.tl()) &= ~core.mask;
    std::vector<Region> blades = cores;
    for (const Region& part : rest.pieces()) {
        const cv::Rect box = grown(part.box, 1);
        const Region near{box, dilated(part.within(box), 1)};
        std::map<double, size_t> byAim;
        for (size_t index = 0; index < cores.size(); ++index)
            if (const Region contact = near.intersected(cores[index]); !contact.empty()) {
                const cv::Point2d root = centroidOf(contact);
                const cv::Point2d in = root - centroidOf(part);
                const cv::Point2d on = centroidOf(cores[index]) - root;
                byAim[in.dot(on) / (1 + cv::norm(in) * cv::norm(on))] = index;
            }
        if (byAim.empty() || byAim.size() > (compound ? 1 : 2))
            continue;
        const Region& core = cores[byAim.rbegin()->second];
        if (!compound || std::hypot(part.box.width, part.box.height) <
                             limits.mostPetiolule * std::hypot(core.box.width, core.box.height))
            blades[byAim.rbegin()->second] = blades[byAim.rbegin()->second].united(part);
    }
    return blades;
}

} // namespace

std::vector<Region> bladesOf(const Region& object, const Overview& overview)
{
    Basins basins = basinsOf(object, limits.mostBite);
    const bool compound = basins.countLeaflets() >= limits.leastLeaflets;
    // The gaps between leaflets that overlap are as small as bites.
    if (compound)
        basins = basinsOf(object, limits.mostLeafletBite);
    basins.mergeWhere([&](const Neck& neck) { return !partsBlades(neck, basins, compound, overview); });
    if (std::ranges::count_if(basins.list, [](const Basin& basin) { return basin.area > 0; }) < 2)
        return {object};

    std::vector<Region> cores;
    for (int index = 0; index < std::ssize(basins.list); ++index)
        if (basins.list[index].area > 0)
            cores.push_back(basins.coreOf(index).intersected(object).largestPiece());
    std::vector<Weighted> areas;
    areas.reserve(cores.size());
    for (const Region& core : cores)
        areas.push_back({static_cast<double>(core.area())});
    const double least = compound ? limits.leastLeaflet * quantileOf(areas, 0.5) : 0;
    std::erase_if(cores, [&](const Region& core) { return core.area() <= least; });
    return withOwnThinParts(cores, object, compound);
}

} // namespace nervure

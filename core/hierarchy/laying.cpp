#include "core/hierarchy/laying.h"

#include "core/base/statistics.h"
#include "core/graph/gaps.h"
#include "core/hierarchy/vein_route.h"
#include "core/image/masks.h"
#include "core/image/tiles.h"

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

/// When a course becomes a vein.
struct LayingLimits {
    float leastSeen = 0.4F;       ///< Of a branch's length. With less in the mask, it is pieced together from others.
    float leastOfMidvein = 0.15F; ///< The same. The outline says much of where a midvein is.
    float deletedCells = 2;       ///< A gap this near to a deleted line,
    float deletedCosine = 0.7F;   ///< and within 45 degrees of it, would put it back.
};
constexpr LayingLimits limits;

struct Route {
    std::vector<RoutePart> parts;
    int parent;
    VeinRole role;
};

bool wasErased(const Centreline& gap, const std::vector<VeinEdit>& edits)
{
    const cv::Rect box = grown(boxAround(gap), 1);
    cv::Mat1b drawn(box.size(), 0);
    drawCentreline(drawn, box.tl(), gap, 255);
    return countBoth(drawn, coverOf(edits, &VeinEdit::erases, box)) > 0;
}

bool wasDeleted(const Centreline& gap, const std::vector<VeinEdit>& edits, float cellPx)
{
    const float length = lengthOf(gap);
    return std::ranges::any_of(edits, [&](const VeinEdit& edit) {
        const auto liesAt = [&](float share) {
            return footOn(edit.line, placeAlong(gap, share * length)).distance <
                   limits.deletedCells * cellPx + gap.front().width;
        };
        const Foot foot = footOn(edit.line, placeAlong(gap, length / 2));
        return edit.kind == VeinEditKind::Delete && liesAt(1.F / 3) && liesAt(2.F / 3) &&
               std::abs(directionAt(edit.line, foot.index).dot(directionOf(gap.back().at - gap.front().at))) >
                   limits.deletedCosine;
    });
}

/// Notes the gaps, and takes a branch's last one off. False if too little of the vein is in the mask.
bool keepWhatIsSeen(std::vector<RoutePart>& parts, bool isMidvein, const std::vector<VeinEdit>& edits, float cellPx,
                    std::vector<UnseenStretch>& unseen)
{
    const bool hasErasures = std::ranges::any_of(edits, &VeinEdit::erases);
    size_t firstErased = parts.size();
    for (size_t index = 0; index < parts.size(); ++index) {
        if (!parts[index].isGap)
            continue;
        // The vein ends there, but its faint stretches further on stay in the mask.
        if (hasErasures && wasErased(parts[index].line, edits))
            firstErased = std::min(firstErased, index);
        if (!wasDeleted(parts[index].line, edits, cellPx))
            unseen.push_back({parts[index].line, !parts[index].to});
        else if (!isMidvein)
            parts.resize(index);
    }
    if (!isMidvein)
        parts.resize(std::min(parts.size(), firstErased));
    while (!isMidvein && !parts.empty() && parts.back().isGap)
        parts.pop_back();
    Mean seen;
    for (const RoutePart& part : parts)
        seen.add(part.isGap ? 0 : 1, lengthOf(part.line));
    return seen.value() > (isMidvein ? limits.leastOfMidvein : limits.leastSeen);
}

void addRoutes(Network& network, const std::vector<Route>& routes, std::vector<WholeVein>& veins)
{
    std::vector<EdgePoint> ends;
    for (const Route& route : routes)
        for (const RoutePart& part : route.parts)
            for (const std::optional<EdgePoint>& end : {part.from, part.to})
                if (end)
                    ends.push_back(*end);
    const EdgeSplits splits(network, ends);
    for (WholeVein& vein : veins)
        for (const HalfEdge whole : std::exchange(vein.halfEdges, {}))
            std::ranges::copy(splits.partsOf(whole), std::back_inserter(vein.halfEdges));
    const auto nodeAt = [&](std::optional<EdgePoint> point, const VeinPoint& place) {
        if (point)
            return splits.nodeAt(*point);
        network.nodes.push_back({place.at, place.width / 2});
        return static_cast<int>(network.nodes.size()) - 1;
    };
    for (const Route& route : routes) {
        std::vector<HalfEdge> halfEdges;
        for (const RoutePart& part : route.parts) {
            if (part.isGap) {
                const int from = nodeAt(part.from, part.line.front());
                halfEdges.push_back(addGap(network, from, nodeAt(part.to, part.line.back()), part.line));
            } else {
                std::ranges::copy(splits.between(*part.from, *part.to), std::back_inserter(halfEdges));
            }
        }
        veins.push_back(WholeVein::of(network, std::move(halfEdges), route.parent, route.role));
    }
}

} // namespace

LaidVeins laidOn(Network& network, const LeafModel& model, const std::vector<VeinEdit>& edits, const JobContext& job)
{
    LaidVeins laid;
    std::vector veinOfCourse(model.courses.size(), -1);
    std::vector<int> inTurn(model.courses.size());
    std::iota(inTurn.begin(), inTurn.end(), 0);
    std::ranges::stable_partition(inTurn, [&](int index) { return model.courses[index].isTraced; });
    // A generation at a time, since a branch may start on a gap of its parent.
    for (std::vector parents{-1}; !parents.empty();) {
        RouteFinder finder(network, veinOfEachEdge(network, laid.veins), model.cellPx);
        std::vector<Route> routes;
        std::vector<int> primaries;
        for (const int index : inTurn) {
            const Course& course = model.courses[index];
            if (course.kind == VeinKind::Other || std::ranges::count(parents, course.parent) == 0)
                continue;
            job.throwIfCancelled();
            const int parent = course.parent < 0 ? -1 : veinOfCourse[course.parent];
            std::vector<RoutePart> parts = finder.routeOf(course.line, parent, model.base.has_value());
            std::vector<UnseenStretch> unseen;
            const bool isSeen = keepWhatIsSeen(parts, parent < 0, edits, model.cellPx, unseen);
            // The leaf's plan vouches for its major veins, but an intersecondary need not be there or go on.
            std::ranges::copy_if(unseen, std::back_inserter(laid.unseen), [&](const UnseenStretch& stretch) {
                return course.kind != VeinKind::Intersecondary || (isSeen && !stretch.isTail);
            });
            if (!isSeen)
                continue;
            if (parent < 0 && model.tipIsMarked && parts.back().to)
                parts.push_back({parts.back().to,
                                 {},
                                 {parts.back().line.back(), {model.apex, parts.back().line.back().width}},
                                 true});
            finder.take(parts);
            veinOfCourse[index] = static_cast<int>(laid.veins.size() + routes.size());
            routes.push_back({std::move(parts), parent, course});
            if (course.rank == 1)
                primaries.push_back(index);
        }
        addRoutes(network, routes, laid.veins);
        parents = primaries;
    }
    return laid;
}

} // namespace nervure

#include "core/hierarchy/venation.h"

#include "core/graph/gaps.h"
#include "core/graph/network_builder.h"
#include "core/hierarchy/orders.h"
#include "core/hierarchy/vein_directions.h"
#include "core/hierarchy/vein_tree.h"
#include "core/hierarchy/widths.h"

#include <algorithm>

namespace nervure {
namespace {

/// What kind of venation a blade has, and which petiole is its own.
struct VenationLimits {
    float petioleAngle = 30;          ///< Degrees within which the veins' source is in line with a petiole.
    float petioleReachInLine = 0.4F;  ///< Of the leaf's size, since the source may lie well up the midvein.
    float petioleReach = 0.15F;       ///< The same in any other direction.
    double leastLengthwise = 0.85;    ///< Of a parallel network. The rest is cross veins.
    double leastParallelLength = 4.5; ///< In blade lengths. Less is a midvein with a few steep secondaries.
};
constexpr VenationLimits limits;

/// When a user's line lies on a vein.
struct MatchingLimits {
    int probes = 7;        ///< Places along the line, each of which votes for a vein.
    float slackPixels = 3; ///< Beyond a vein's edge, since another mask puts it a little aside.
    int chanceVotes = 1;   ///< As many as a vein gets by merely crossing the line.
};
constexpr MatchingLimits matching;

std::optional<cv::Point2f> movedBase(const Region& leaf, const std::vector<VeinEdit>& edits)
{
    std::optional<cv::Point2f> base;
    for (const VeinEdit& edit : edits)
        if (edit.kind == VeinEditKind::MoveBase && leaf.contains(edit.line.front().at))
            base = edit.line.front().at;
    return base;
}

/// Or a vein would be followed straight over the stretch that a user took out of it.
void removeDeletedGaps(Network& network, const std::vector<VeinEdit>& edits)
{
    std::erase_if(network.edges, [&](const Edge& edge) {
        return edge.gap && std::ranges::any_of(edits, [&](const VeinEdit& edit) {
                   return edit.kind == VeinEditKind::Delete &&
                          footOn(edit.line, placeAlong(edge.line, edge.length / 2)).distance < edge.width;
               });
    });
}

FixedOrders fixedOrdersOf(const Venation& venation, const std::vector<VeinEdit>& edits)
{
    FixedOrders fixed;
    for (const VeinEdit& edit : edits)
        if (const int vein = edit.kind == VeinEditKind::SetOrder ? veinAlong(venation, edit.line) : -1; vein >= 0)
            fixed[vein] = edit.order;
    return fixed;
}

/// The petiole that veins from `source` would come from. A short one elsewhere is a lobe or a tip.
const Petiole* petioleAt(const std::vector<Petiole>& petioles, cv::Point2f source, float size)
{
    for (const Petiole& petiole : petioles) {
        const cv::Point2f step = source - petiole.root;
        if (lengthOf(step) < (angleBetween(step, petiole.root - centreOf(petiole.region)) < limits.petioleAngle
                                  ? limits.petioleReachInLine
                                  : limits.petioleReach) *
                                 size)
            return &petiole;
    }
    return !petioles.empty() && petioles.front().certain ? petioles.data() : nullptr;
}

Venation withNetwork(const VeinSource& veins, const Region& leaf, const Petiole* petiole, cv::Size frame,
                     const JobContext& job)
{
    Venation venation{.blade = petiole ? leaf.without(petiole->region) : leaf};
    venation.outline = Outline::of(venation.blade, frame);
    if (petiole) {
        venation.petiole = *petiole;
        venation.base = petiole->root;
    }
    if (!veins.mask.empty()) {
        venation.mask = veinsWithin(veins.mask, venation.blade);
        venation.network = veins.courseZoom ? networkAtZoom(venation.mask, venation.blade, *veins.courseZoom, job)
                                            : networkOf(venation.mask, venation.blade, job);
    }
    return venation;
}

/// Many long veins side by side, and little else.
bool isParallel(const Venation& venation, cv::Point2f apex)
{
    const cv::Point2f base = *venation.base;
    if (lengthwiseShare(venation.network, base, apex) < limits.leastLengthwise)
        return false;
    double length = 0;
    for (const Edge& edge : venation.network.edges)
        length += edge.gap ? 0 : edge.length;
    return length > limits.leastParallelLength * lengthOf(apex - base);
}

Venation withWholeVeins(const VeinSource& veins, const Leaf& whole, cv::Size frame, const std::vector<VeinEdit>& edits,
                        const JobContext& job)
{
    const Region& leaf = whole.region;
    const std::optional<cv::Point2f> moved = movedBase(leaf, edits);
    const bool micrograph = isBoundedByFrame(whole, frame);
    const float size = leafSizeOf(leaf);
    const std::vector<Petiole> petioles = micrograph ? std::vector<Petiole>() : possiblePetiolesOf(leaf, moved);
    const Petiole* likeliest = moved ? petioleAt(petioles, *moved, size) : petioles.empty() ? nullptr : petioles.data();
    Venation venation = withNetwork(veins, leaf, likeliest, frame, job.part(0, 0.7));
    if (moved)
        venation.base = moved;
    if (venation.network.edges.empty())
        return venation;
    const auto finish = [&] {
        addVeinsByPairing(venation.network, venation.veins);
        venation.veinOfEdge = veinOfEachEdge(venation.network, venation.veins);
        return fixedOrdersOf(venation, edits);
    };
    if (micrograph && !moved) {
        finish();
        return venation;
    }

    addGaps(venation.network, size, job.part(0.7, 0.8));
    if (!moved) {
        const cv::Point2f source = likeliestBaseOf(venation.network, venation.blade, job);
        if (const Petiole* petiole = petioleAt(petioles, source, size); petiole != likeliest) {
            venation = withNetwork(veins, leaf, petiole, frame, job.silent());
            if (venation.network.edges.empty())
                return venation;
            addGaps(venation.network, size, job.silent());
        }
        venation.base = venation.base.value_or(source);
    }
    const cv::Point2f apex = venation.outline.farthestFrom(*venation.base);
    if (isParallel(venation, apex)) {
        assignParallelOrders(venation, apex, finish());
    } else {
        const int root = addBase(venation.network, *venation.base, size);
        removeDeletedGaps(venation.network, edits);
        venation.veins = veinsFrom(venation.network, root, size, job);
        assignBranchingOrders(venation, finish());
    }
    return venation;
}

} // namespace

bool isBoundedByFrame(const Leaf& leaf, cv::Size frame)
{
    return leaf.isField || leaf.areaPx == frame.area() || Outline::of(leaf.region, frame).shareOnFrame > 0.3;
}

VeinHit veinAt(const Venation& venation, cv::Point2f place, float slack)
{
    VeinHit hit;
    float nearest = slack;
    for (int index = 0; index < std::ssize(venation.network.edges); ++index) {
        const Edge& edge = venation.network.edges[index];
        if (venation.veinOfEdge[index] < 0 || lengthOf(edge.line.front().at - place) > edge.length + edge.width + slack)
            continue;
        if (const float distance = footOn(edge.line, place).distance - edge.width / 2; distance <= nearest) {
            nearest = distance;
            hit = {venation.veinOfEdge[index], index};
        }
    }
    return hit;
}

int veinAlong(const Venation& venation, const Centreline& line)
{
    std::map<int, int> votes;
    for (int probe = 1; probe <= matching.probes; ++probe) {
        const cv::Point2f place = placeAlong(line, lengthOf(line) * static_cast<float>(probe) / (matching.probes + 1));
        if (const int vein =
                venation.blade.box.contains(place) ? veinAt(venation, place, matching.slackPixels).vein : -1;
            vein >= 0)
            ++votes[vein];
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return most != votes.end() && most->second > matching.chanceVotes ? most->first : -1;
}

Venation venationOf(const VeinSource& source, const Leaf& leaf, cv::Size frame, const std::vector<VeinEdit>& edits,
                    const JobContext& job)
{
    Venation venation = withWholeVeins(source, leaf, frame, edits, job.part(0, 0.8));
    venation.isField = leaf.isField;
    if (venation.veins.empty())
        return venation;
    measureWidths(venation, source, job.part(0.8, 1));
    if (!venation.hasOrders())
        assignWidthClasses(venation);
    return venation;
}

} // namespace nervure

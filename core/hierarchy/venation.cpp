#include "core/hierarchy/venation.h"

#include "core/graph/gaps.h"
#include "core/graph/network_builder.h"
#include "core/hierarchy/completion.h"
#include "core/hierarchy/orders.h"
#include "core/hierarchy/parallel_veins.h"
#include "core/hierarchy/widths.h"
#include "core/image/tiles.h"

#include <algorithm>

namespace nervure {
namespace {

/// When a user's line lies on a vein.
struct MatchingLimits {
    int probes = 7;        ///< Places along the line, each of which votes for a vein.
    float slackPixels = 3; ///< Beyond a vein's edge, since another mask puts it a little aside.
    int chanceVotes = 1;   ///< As many as a vein gets by merely crossing the line.
};
constexpr MatchingLimits matching;

/// What is taken out of the mask along a petiole that lies over the blade, since its course is only rough.
constexpr float overhangInWidths = 2;
/// Of that width: how near to the base it is not.
constexpr float knotShare = 0.7F;

FixedRoles fixedRolesOf(const Venation& venation, const std::vector<VeinEdit>& edits, int midvein)
{
    constexpr std::array kinds{VeinKind::LateralPrimary, VeinKind::MajorSecondary, VeinKind::Other, VeinKind::Other};
    FixedRoles fixed;
    for (const VeinEdit& edit : edits)
        if (const int vein = edit.order > 0 ? veinAlong(venation, edit.line, midvein) : -1; vein >= 0)
            fixed[vein] = {edit.order, edit.kind == VeinEditKind::MarkIntersecondary ? VeinKind::Intersecondary
                                                                                     : kinds.at(edit.order - 1)};
    return fixed;
}

void traceNetwork(Venation& venation, const VeinSource& source, const JobContext& job)
{
    venation.network = source.courseZoom
                           ? networkAtZoom(venation.mask, venation.blade, *source.courseZoom, job, source.leastVeinlet)
                           : networkOf(venation.mask, venation.blade, job, source.leastVeinlet);
}

void addPairedVeins(Venation& venation)
{
    addVeinsByPairing(venation.network, venation.veins);
    venation.veinOfEdge = veinOfEachEdge(venation.network, venation.veins);
}

/// With its blade and mask, and no network yet.
Venation bladeOf(const VeinSource& source, const Region& leaf, const std::optional<Petiole>& petiole, cv::Size frame)
{
    Venation venation{.blade = petiole ? bladeWithout(*petiole, leaf) : leaf, .petiole = petiole};
    venation.outline = Outline::of(venation.blade, frame);
    if (petiole)
        venation.base = petiole->root;
    if (!source.mask.empty())
        venation.mask = veinsWithin(source.mask, venation.blade);
    return venation;
}

/// It is no vein of the blade. The knot at the base is spared, since the primaries meet there.
void takeOffPetiole(Venation& venation, Centreline overBlade)
{
    const VeinPoint base = overBlade.front();
    const float width = static_cast<float>(venation.petiole->region.area()) / venation.petiole->length;
    venation.petiole->length += lengthOf(overBlade);
    for (VeinPoint& point : overBlade)
        point.width = overhangInWidths * std::max(point.width, width);
    std::erase_if(overBlade,
                  [&](const VeinPoint& point) { return lengthOf(point.at - base.at) < point.width * knotShare; });
    drawCentreline(venation.mask.mask, venation.mask.box.tl(), overBlade, 0);
}

/// Lays the model on the network. If that shows faint stretches, they join the mask and it is laid again.
std::vector<WholeVein> mainVeinsOf(Venation& venation, const LeafModel& model, const VeinSource& source,
                                   const std::vector<VeinEdit>& edits, const JobContext& job)
{
    const auto lay = [&] {
        addGaps(venation.network, leafSizeOf(venation.blade), job);
        return laidOn(venation.network, model, edits, job);
    };
    const LaidVeins laid = lay();
    const cv::Mat1b bare = std::ranges::any_of(edits, &VeinEdit::erases)
                               ? cv::Mat1b(coverOf(edits, &VeinEdit::erases, venation.mask.box) - venation.mask.mask)
                               : cv::Mat1b();
    if (!source.faintLevel || !drawFaintStretches(venation.mask.mask, venation.blade, laid.unseen, source.found,
                                                  *source.faintLevel, model.cellPx))
        return laid.veins;
    if (!bare.empty())
        venation.mask.mask.setTo(0, bare);
    traceNetwork(venation, source, job);
    return lay().veins;
}

void addParallelVeins(Venation& venation, const Lengthwise& lengthwise, const VeinSource& source,
                      const std::vector<VeinEdit>& edits, const JobContext& job)
{
    const auto follow = [&] {
        if (lengthwise.isStraight())
            partAtTurns(venation.network, lengthwise.axis());
        addGaps(venation.network, leafSizeOf(venation.blade), job);
        venation.veins.clear();
        addPairedVeins(venation);
        assignParallelOrders(venation, lengthwise, fixedRolesOf(venation, edits, -1));
    };
    follow();
    if (fillPaleCores(venation)) {
        traceNetwork(venation, source, job);
        follow();
    }
}

/// What is left of a main vein beyond a stretch that was rubbed out. The eraser takes only what it touches.
bool isCutOff(const WholeVein& vein, const LeafModel& model, const std::vector<VeinEdit>& edits)
{
    const auto endsAt = [&](const VeinEdit& edit) {
        return edit.erases() &&
               std::ranges::any_of(std::array{vein.line.front(), vein.line.back()}, [&](VeinPoint end) {
                   return !edit.coverIn(grown({cv::Point(end.at), cv::Size(1, 1)}, cvCeil(vein.width + model.cellPx)))
                               .empty();
               });
    };
    return std::ranges::any_of(edits, endsAt) && std::ranges::any_of(model.courses, [&](const Course& course) {
               return course.kind != VeinKind::Other && liesAlong(vein.line, course.line, model.cellPx);
           });
}

Venation withWholeVeins(const VeinSource& source, const Leaf& leaf, cv::Size frame, const std::vector<VeinEdit>& edits,
                        const JobContext& job)
{
    const bool isPiece = isBoundedByFrame(leaf, frame);
    const std::optional<cv::Point2f> markedBase = lastMarkOf(edits, VeinEditKind::MoveBase);
    const bool hasMarkedMidvein =
        lastMarkOf(edits, VeinEditKind::MarkTip) || lastMarkOf(edits, VeinEditKind::MarkMidvein);
    std::optional<LeafModel> model;
    if (!source.mask.empty() && (!isPiece || markedBase || hasMarkedMidvein))
        model = leafModelOf(source, leaf.region, !isPiece, edits, job.part(0, 0.2));
    const auto likeliestPetiole = [&] {
        const std::vector<Petiole> petioles =
            isPiece ? std::vector<Petiole>() : possiblePetiolesOf(leaf.region, markedBase);
        return petioles.empty() ? std::nullopt : std::optional(petioles.front());
    };
    Venation venation = bladeOf(source, leaf.region, model ? model->petiole : likeliestPetiole(), frame);
    if (markedBase)
        venation.base = markedBase;
    if (source.mask.empty())
        return venation;
    if (model && !model->petioleOverBlade.empty())
        takeOffPetiole(venation, model->petioleOverBlade);
    traceNetwork(venation, source, job.part(0.2, 0.8));
    if (venation.network.edges.empty())
        return venation;

    if (const std::optional<Lengthwise> lengthwise = Lengthwise::of(venation, model ? &*model : nullptr);
        lengthwise && !hasMarkedMidvein) {
        if (model)
            venation.base = model->base.value_or(model->courses.front().line.front().at);
        addParallelVeins(venation, *lengthwise, source, edits, job.silent());
        return venation;
    }
    if (model)
        venation.veins = mainVeinsOf(venation, *model, source, edits, job.silent());
    const auto laid = static_cast<int>(venation.veins.size());
    addPairedVeins(venation);
    if (laid > 0) {
        venation.base = model->base.value_or(venation.veins.front().line.front().at);
        venation.apex = model->apex;
        venation.confidence = model->confidence;
        FixedRoles fixed = fixedRolesOf(venation, edits, 0);
        // A crease's arms would pass for the forks of the secondaries that they cross.
        for (int index = laid; index < std::ssize(venation.veins); ++index)
            if (std::ranges::any_of(model->creases, [&](const Centreline& crease) {
                    return liesAlong(venation.veins[index].line, crease, model->cellPx);
                }))
                fixed.try_emplace(index, VeinRole{highestOrder});
            else if (isCutOff(venation.veins[index], *model, edits))
                fixed.try_emplace(index, VeinRole{2, VeinKind::MinorSecondary});
        assignBranchingOrders(venation, laid, fixed);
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

int veinAlong(const Venation& venation, const Centreline& line, int ignored)
{
    std::map<int, int> votes;
    for (int probe = 1; probe <= matching.probes; ++probe) {
        const cv::Point2f place = placeAlong(line, lengthOf(line) * static_cast<float>(probe) / (matching.probes + 1));
        if (const int vein =
                venation.blade.box.contains(place) ? veinAt(venation, place, matching.slackPixels).vein : -1;
            vein >= 0 && vein != ignored)
            ++votes[vein];
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return most != votes.end() && most->second > matching.chanceVotes ? most->first : -1;
}

Venation venationOf(const VeinSource& source, const Leaf& leaf, cv::Size frame, const std::vector<VeinEdit>& edits,
                    const JobContext& job)
{
    Venation venation = withWholeVeins(source, leaf, frame, editsWithin(leaf.region, edits), job.part(0, 0.8));
    venation.isField = leaf.isField;
    if (venation.veins.empty())
        return venation;
    measureWidths(venation, source, job.part(0.8, 1));
    if (!venation.hasOrders())
        assignWidthClasses(venation);
    if (venation.pattern == Pattern::Parallel)
        assignLongVeinSizes(venation);
    return venation;
}

} // namespace nervure

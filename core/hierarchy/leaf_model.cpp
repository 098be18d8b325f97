#include "core/hierarchy/leaf_model.h"

#include "core/hierarchy/creases.h"
#include "core/hierarchy/lateral_primaries.h"
#include "core/hierarchy/leaf_axis.h"
#include "core/hierarchy/outline.h"
#include "core/hierarchy/secondary_kinds.h"

#include <algorithm>
#include <ranges>

namespace nervure {
namespace {

/// How corrections bear on the model. Lengths are in cells.
struct ModelLimits {
    float rootCells = 2.5F;   ///< A midvein that starts this near to a petiole starts at its root.
    float tracedCells = 1;    ///< Added to the width of a vein that the user vouches for,
    float deletedCells = 3;   ///< and of one that was deleted, whose evidence is blurred.
    float creaseCells = 6;    ///< The width of a crease's evidence,
    float creaseGain = -0.1F; ///< and what is left of it, so that a vein crosses it and does not follow it.
    float apexCells = 0.1F * LeafGrid::leafSize; ///< A stalk this near to the apex is a drip tip.
    int mostRefusals = 4; ///< Midveins that are tried in turn, while the user has ruled each out.
    int rounds = 3;       ///< Of the search for branches.
};
constexpr ModelLimits limits;

VeinEvidence editedEvidence(VeinEvidence evidence, const std::vector<VeinEdit>& edits)
{
    for (const VeinEdit& edit : edits) {
        if (edit.kind == VeinEditKind::Delete)
            evidence = evidence.with(edit.line, VeinEvidence::none, limits.deletedCells);
        else if (edit.line.size() > 1 && edit.order <= 2 && !edit.erases())
            evidence = evidence.with(edit.line, VeinEvidence::most, limits.tracedCells);
    }
    return evidence;
}

struct AxisEvidence {
    const VeinEvidence& found;
    const VeinEvidence& edited;
    const std::vector<VeinEdit>& edits;
};

/// Changes the marks if an order that the user set contradicts the midvein, and says whether it did.
bool heedOrders(const Axis& axis, std::span<const VeinEdit> edits, AxisMarks& marks)
{
    for (const VeinEdit& edit : edits | std::views::reverse) {
        if (edit.order == 0)
            continue;
        const bool isMidvein = liesAlong(edit.line, axis.midvein.line);
        // A primary that rises far up the leaf can only be the midvein.
        if (edit.order == 1 && (isMidvein || !couldBeLateral(edit.line, axis.midvein.line))) {
            marks.tip = isMidvein ? marks.tip : std::nullopt;
            return !isMidvein && std::exchange(marks.along, edit.line) != edit.line;
        }
        if (edit.order > 1 && isMidvein &&
            lengthOf(edit.line.back().at - axis.midvein.line.back().at) < limits.apexCells) {
            marks = {.base = marks.base, .notTips = marks.notTips};
            marks.notTips.push_back(axis.apex);
            return true;
        }
    }
    return false;
}

/// Traces and deletions have no say, so that none can turn the leaf around, unless they take the midvein away.
std::optional<Axis> axisOf(const AxisEvidence& evidence, const std::vector<Stalk>& stalks, AxisMarks& marks,
                           const JobContext& job)
{
    // Of a marked tip and a marked midvein the later holds, and so does any order that was set after it.
    std::span<const VeinEdit> later = evidence.edits;
    marks.base = lastMarkOf(later, VeinEditKind::MoveBase);
    for (size_t index = 0; const VeinEdit& edit : evidence.edits) {
        if (++index; edit.kind == VeinEditKind::MarkTip || edit.kind == VeinEditKind::MarkMidvein) {
            marks = edit.kind == VeinEditKind::MarkTip ? AxisMarks{marks.base, edit.line.front().at}
                                                       : AxisMarks{.base = marks.base, .along = edit.line};
            later = std::span(evidence.edits).subspan(index);
        }
    }
    const auto solvedOn = [&](const VeinEvidence& veins) {
        std::optional<Axis> axis = likeliestAxisOf(veins, stalks, marks, job);
        if (axis && axis->stalk >= 0 && lengthOf(stalks[axis->stalk].root - axis->apex) < limits.apexCells)
            axis = likeliestAxisOf(veins, {}, marks, job);
        for (int refusal = 0; axis && refusal < limits.mostRefusals && heedOrders(*axis, later, marks); ++refusal)
            axis = likeliestAxisOf(veins, stalks, marks, job);
        return axis;
    };
    const std::optional<Axis> axis = solvedOn(evidence.found);
    const auto takesItAway = [&](const VeinEdit& edit) {
        return !axis || axis->midvein.line.size() <= 2 ||
               (edit.kind == VeinEditKind::Delete && liesAlong(axis->midvein.line, edit.line));
    };
    return std::ranges::any_of(evidence.edits, takesItAway) ? solvedOn(evidence.edited) : axis;
}

/// The midvein's branches, and then those of any that prove to be primaries. Returns the creases, which leave the
/// evidence.
std::vector<Centreline> addSecondaries(std::vector<Course>& courses, VeinEvidence& evidence,
                                       const std::vector<VeinEdit>& hints, const std::vector<VeinEdit>& edits,
                                       const JobContext& job)
{
    const size_t before = courses.size();
    addBranches(courses, {0}, evidence, limits.rounds);
    std::vector<Centreline> creases = creasesAcross(courses, evidence);
    if (!creases.empty()) {
        for (const Centreline& crease : creases)
            evidence = evidence.with(crease, limits.creaseGain, limits.creaseCells);
        evidence = editedEvidence(evidence, hints);
        courses.resize(before);
        addBranches(courses, {0}, evidence, limits.rounds);
    }
    job.throwIfCancelled();
    const std::vector<int> primaries = lateralPrimariesAmong(courses, edits);
    for (const int index : primaries)
        static_cast<VeinRole&>(courses[index]) = {1, VeinKind::LateralPrimary};
    if (!primaries.empty())
        addBranches(courses, primaries, evidence, limits.rounds - 1);
    return creases;
}

/// Such a correction is a course in itself. As evidence, it would outshine its neighbours in the search for branches.
bool isWholeSecondary(const VeinEdit& edit, const Course& midvein)
{
    return edit.order == 2 && edit.line.size() > 1 &&
           footOn(midvein.line, edit.line.front().at).distance < limits.rootCells;
}

/// One that was traced takes the place of any that leaves the midvein with it, and then goes astray.
void addUsersSecondaries(std::vector<Course>& courses, const std::vector<VeinEdit>& edits)
{
    for (const VeinEdit& edit : edits) {
        if (!isWholeSecondary(edit, courses.front()))
            continue;
        const Centreline root(edit.line.begin(), edit.line.begin() + std::ssize(edit.line) / 3 + 1);
        const auto same = std::ranges::find_if(courses, [&](const Course& course) {
            return edit.draws() ? course.rank == 2 && course.parent == 0 && liesAlong(root, course.line)
                                : liesAlong(edit.line, course.line);
        });
        Course own{{2, VeinKind::MajorSecondary}, edit.line, 0, 0};
        own.isTraced = edit.draws();
        if (same == courses.end())
            courses.push_back(own);
        else if (own.isTraced)
            *same = own;
    }
}

} // namespace

std::optional<LeafModel> leafModelOf(const VeinSource& source, const Region& leaf, bool canHavePetiole,
                                     const std::vector<VeinEdit>& edits, const JobContext& job)
{
    const LeafGrid grid(leaf);
    std::vector<VeinEdit> own = edits;
    const std::optional<cv::Point2f> markedBase = lastMarkOf(own, VeinEditKind::MoveBase);
    for (VeinEdit& edit : own)
        edit.line = grid.toGrid(edit.line);
    std::vector<Petiole> petioles;
    VeinEvidence found;
    parallelFor(2, job.silent(), [&](size_t task) {
        if (task == 0)
            found = VeinEvidence::of(grid, leaf, source);
        else if (canHavePetiole)
            petioles = possiblePetiolesOf(leaf, markedBase);
    });
    std::vector<Stalk> stalks;
    for (const Petiole& petiole : petioles) {
        const cv::Point2f root = grid.toGrid(petiole.root);
        stalks.push_back({grid.cellsOf(petiole.region) > 0, root,
                          directionOf(root - grid.toGrid(centreOf(petiole.region))), petiole.certain});
    }
    const VeinEvidence edited = editedEvidence(found, own);
    AxisMarks marks;
    const std::optional<Axis> axis = axisOf({found, edited, own}, stalks, marks, job);
    if (!axis)
        return std::nullopt;

    LeafModel model{.courses = {own.empty() ? axis->midvein : midveinAlong(*axis, edited, marks)},
                    .base = markedBase,
                    .apex = grid.toImage(axis->apex),
                    .tipIsMarked = marks.tip.has_value(),
                    .cellPx = grid.cellPx()};
    if (axis->stalk >= 0) {
        model.petiole = petioles[axis->stalk];
        if (const std::optional<Course> over = stalkOverBlade(*axis, stalks[axis->stalk], edited)) {
            model.courses.push_back(*over);
            model.petioleOverBlade = grid.toImage(over->line);
        } else if (!markedBase &&
                   lengthOf(stalks[axis->stalk].root - axis->midvein.line.front().at) < limits.rootCells) {
            model.base = model.petiole->root;
        }
    }
    std::vector<VeinEdit> hints = own;
    std::erase_if(hints, [&](const VeinEdit& edit) { return isWholeSecondary(edit, model.courses.front()); });
    VeinEvidence inBlade{axis->blade, editedEvidence(found, hints).gains, found.cover};
    for (const Centreline& crease : addSecondaries(model.courses, inBlade, hints, own, job))
        model.creases.push_back(grid.toImage(crease));
    const float misjudgedLobes = classifySecondaries(model.courses, inBlade);
    model.confidence = Confidence::of(*axis, model.courses, misjudgedLobes, inBlade);
    addUsersSecondaries(model.courses, own);
    for (Course& course : model.courses)
        course.line = grid.toImage(course.line);
    return model;
}

} // namespace nervure

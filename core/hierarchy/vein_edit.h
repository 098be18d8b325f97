#pragma once

#include "core/base/job.h"
#include "core/graph/centreline.h"
#include "core/leaves/region.h"

#include <optional>
#include <span>

namespace nervure {

enum class VeinEditKind {
    Trace,              ///< A missing vein runs along the line.
    Delete,             ///< The vein along the line is false.
    SetOrder,           ///< Of the vein along the line.
    MoveBase,           ///< To the line's one point.
    MarkTip,            ///< The midvein ends at the line's one point.
    MarkMidvein,        ///< It runs along the line.
    MarkIntersecondary, ///< The vein along the line is one. Its order is 2.
    Erase,              ///< Nothing under the line is vein, at the line's own width.
    EraseWithin,        ///< Nothing is vein within the line, which is closed.
    AddSecondary        ///< A trace from the midvein, which is a major secondary.
};

/// A user's correction. It holds places, not the numbers of veins, so it still applies to another model's mask.
struct VeinEdit {
    VeinEditKind kind;
    Centreline line;
    int order = 0; ///< 0 unless it sets one.

    bool operator==(const VeinEdit&) const = default;

    bool draws() const { return kind == VeinEditKind::Trace || kind == VeinEditKind::AddSecondary; }
    bool erases() const { return kind == VeinEditKind::Erase || kind == VeinEditKind::EraseWithin; }
    bool removes() const { return erases() || kind == VeinEditKind::Delete; }
    /// The pixels under its line, or within a closed one, as far as they lie in a box.
    Region coverIn(cv::Rect box) const;
};

/// Those that erase some of the region, or whose middle is in it.
std::vector<VeinEdit> editsWithin(const Region& region, std::vector<VeinEdit> edits);

/// What the edits of one sort cover in a box.
cv::Mat1b coverOf(const std::vector<VeinEdit>& edits, bool (VeinEdit::*isOfSort)() const, cv::Rect box);

/// Where the last edit of a kind starts.
std::optional<cv::Point2f> lastMarkOf(std::span<const VeinEdit> edits, VeinEditKind kind);

/// The mask after the traces and deletions, in their order. `courseZoom` is as a `VeinSource` has it.
cv::Mat1b editedVeins(const cv::Mat1b& veins, const std::vector<VeinEdit>& edits, const JobContext& job = {},
                      std::optional<double> courseZoom = {});

} // namespace nervure

#pragma once

#include "core/base/job.h"
#include "core/graph/centreline.h"

#include <optional>

namespace nervure {

enum class VeinEditKind {
    Trace,    ///< A missing vein runs along the line.
    Delete,   ///< The vein along the line is false.
    SetOrder, ///< Of the vein along the line.
    MoveBase  ///< To the line's one point.
};

/// A user's correction. It holds places, not the numbers of veins, so it still applies to another model's mask.
struct VeinEdit {
    VeinEditKind kind;
    Centreline line;
    int order = 0;

    bool operator==(const VeinEdit&) const = default;
};

/// The mask after the traces and deletions, in their order. `courseZoom` is as a `VeinSource` has it.
cv::Mat1b editedVeins(const cv::Mat1b& veins, const std::vector<VeinEdit>& edits, const JobContext& job = {},
                      std::optional<double> courseZoom = {});

} // namespace nervure

#pragma once

#include "core/base/job.h"
#include "core/hierarchy/branch_search.h"
#include "core/hierarchy/confidence.h"
#include "core/hierarchy/petiole.h"
#include "core/hierarchy/vein_edit.h"

namespace nervure {

/// The base, primaries and secondaries that together best explain a leaf's outline, mask and picture. Places are the
/// image's. See "The base and the orders" in docs/methods.md.
struct LeafModel {
    std::vector<Course> courses; ///< The midvein is first, and a branch comes after its parent.
    std::vector<Centreline> creases;
    std::optional<Petiole> petiole;
    Centreline petioleOverBlade;     ///< From the base.
    std::optional<cv::Point2f> base; ///< If the petiole or the user fixes it. Otherwise it is where the midvein starts.
    cv::Point2f apex;
    bool tipIsMarked = false;
    float cellPx = 1; ///< The courses are right to about this.
    Confidence confidence;
};

/// The edits are those on this leaf. `canHavePetiole` is false for a piece of a leaf. Empty if it shows no midvein.
std::optional<LeafModel> leafModelOf(const VeinSource& source, const Region& leaf, bool canHavePetiole,
                                     const std::vector<VeinEdit>& edits, const JobContext& job = {});

} // namespace nervure

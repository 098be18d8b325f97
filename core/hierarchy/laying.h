#pragma once

#include "core/hierarchy/leaf_model.h"
#include "core/hierarchy/whole_vein.h"

namespace nervure {

/// A stretch of a course that the mask lacks.
struct UnseenStretch {
    Centreline line;
    bool isTail = false; ///< No more of the vein lies beyond it.
};

struct LaidVeins {
    std::vector<WholeVein> veins; ///< The midvein is first. Empty if the mask has none of it.
    std::vector<UnseenStretch> unseen;
};

/// Makes the model's courses whole veins of the network, which gains nodes and gaps for that. A branch that the mask
/// mostly lacks is left out, and none is carried over a stretch that one of the edits deleted.
LaidVeins laidOn(Network& network, const LeafModel& model, const std::vector<VeinEdit>& edits,
                 const JobContext& job = {});

} // namespace nervure

#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/image_edits.h"
#include "core/traits/leaf_traits.h"

namespace nervure {

/// All that there is to show and report of a leaf that the user has finished with. Nothing in it is worked out again.
struct FinishedLeaf {
    Leaf leaf;
    SpecimenKind kind = SpecimenKind::Unknown;
    Region veins; ///< With those of the petiole, in the leaf's box. Empty if none were looked for.
    MeasuredLeaf measured;

    static FinishedLeaf of(const Analysis& analysis, size_t leaf, const MeasuredLeaf& measured);
};

/// The stored leaves, in place of whatever was found where they lie.
LeafMap withStoredLeaves(LeafMap found, const ImageEdits& edits);

/// Likewise for their veins. The analysis must be of those leaves.
Analysis withStoredVeins(Analysis analysis, const ImageEdits& edits);

/// The done leaves as tracings, and the strokes that lie elsewhere.
LabelMap withDoneLeavesTraced(const LabelMap& strokes, const ImageEdits& edits);

} // namespace nervure

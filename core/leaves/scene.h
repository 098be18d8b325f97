#pragma once

#include "core/leaves/leaf_map.h"

namespace nervure {

enum class ObjectKind {
    Leaf,
    Surround,  ///< A frame, a scanner's lid or a shadow along the image's edge.
    Geometric, ///< A ruler, label, colour card or coin. A green one may be a cut piece of leaf.
    Indistinct ///< Writing, dust, or a patch that does not stand clear of what is around it.
};

/// Something on the sheet that was not taken for a leaf.
struct OtherObject {
    ObjectKind kind;
    cv::Rect box;
};

/// What an image shows, in its own pixels.
struct Scene {

    LeafMap leaves;
    std::vector<OtherObject> others;
};

} // namespace nervure

#pragma once

#include "core/leaves/leaf_map.h"

namespace nervure {

/// As much of a leaf as is scored at once, which is all of a leaf of ordinary size.
struct Block {
    const Leaf* leaf;
    cv::Rect core; ///< The pixels that it answers for.
    cv::Rect area; ///< With the context around them. It may reach beyond the image, which is mirrored there.
};

/// The blocks that hold any leaf. The map must outlive them.
std::vector<Block> blocksOf(const LeafMap& leaves);

} // namespace nervure

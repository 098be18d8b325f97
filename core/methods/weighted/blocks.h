#pragma once

#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"
#include "core/methods/vein_net/leaf_light.h"

#include <mutex>
#include <optional>

namespace nervure {

/// A leaf's light, measured when one of its blocks first needs it.
class SharedLight {
public:
    const LeafLight& of(const Scan& scan, const Leaf& leaf);

private:
    std::once_flag m_measured;
    std::optional<LeafLight> m_light;
};

/// As much of a leaf as is scored at once, which is all of a leaf of ordinary size.
struct Block {
    const Leaf* leaf;
    cv::Rect core; ///< The pixels that it answers for.
    cv::Rect area; ///< With the context around them. It may reach beyond the image, which is mirrored there.
    std::shared_ptr<SharedLight> light;
};

/// The least of `whole` that covers `part` and lies on its grid of `featureGridPx`.
cv::Rect onGridOf(cv::Rect whole, cv::Rect part);

/// The blocks that hold any leaf. The map must outlive them.
std::vector<Block> blocksOf(const LeafMap& leaves);

} // namespace nervure

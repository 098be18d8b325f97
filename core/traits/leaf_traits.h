#pragma once

#include "core/leaves/leaf_map.h"
#include "core/network/areoles.h"
#include "core/network/venation.h"
#include "core/traits/rows.h"

#include <memory>

namespace nervure {

/// Everything that is reported about one leaf.
struct MeasuredLeaf {
    int number = 0;
    std::shared_ptr<const Venation> venation;
    std::vector<Areole> areoles;
    LeafTraits traits;
    std::vector<VeinTraits> veinRows;
    std::vector<AreoleTraits> areoleRows;
    std::vector<RegionTraits> regionRows; ///< For those of the regions that meet the blade.
};

using Polygon = std::vector<cv::Point>;

struct MeasuringInput {
    cv::Size frame;
    cv::Mat1b veins; ///< Empty if none were looked for.
    std::vector<Polygon> regions;
    std::vector<VeinEdit> corrections;
    std::vector<Polygon> exclusions;
};

MeasuredLeaf measureLeaf(const Leaf& leaf, std::shared_ptr<const Venation> venation, const MeasuringInput& input,
                         const JobContext& job = {});

} // namespace nervure

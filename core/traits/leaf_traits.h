#pragma once

#include "core/base/message.h"
#include "core/graph/areoles.h"
#include "core/hierarchy/venation.h"
#include "core/leaves/leaf_edit.h"
#include "core/leaves/leaf_map.h"
#include "core/traits/rows.h"

#include <array>
#include <memory>

namespace nervure {

/// The warnings that put a leaf's orders in doubt. The first are for each `Doubt`, and results of 0.2.0 hold the last
/// two.
inline constexpr std::array orderWarnings{
    NERVURE_TR("The base may be in the wrong place. Check it and the orders."),
    NERVURE_TR("The midvein may end in the wrong part of the margin. Check its tip."),
    NERVURE_TR("Much of the midvein hardly shows. Check its course."),
    NERVURE_TR("The secondaries hardly show, so some may be missing."),
    NERVURE_TR("One side has far fewer secondaries than the other, so some may be missing."),
    NERVURE_TR("It is unclear which veins serve the lobes. Check the major secondaries."),
    NERVURE_TR("The secondaries lean towards the base, so it may be at the wrong end."),
    NERVURE_TR("The midvein reaches under three quarters of the way across the blade. Check the base and the orders.")};
inline constexpr const char* coarseWarning =
    NERVURE_TR("Most veins are under 3 px wide, so finer ones are probably lost and VLA is too low.");

/// Everything that is reported about one leaf.
struct MeasuredLeaf {
    int number = 0;
    std::shared_ptr<const Venation> venation;
    Faces faces; ///< Of the venation's network.
    std::vector<Areole> areoles;
    LeafTraits traits;
    std::vector<VeinTraits> veinRows;
    std::vector<AreoleTraits> areoleRows;
    std::vector<RegionTraits> regionRows; ///< For those of the regions that meet the blade.
};

struct MeasuringInput {
    cv::Size frame;
    cv::Mat1b veins; ///< Empty if none were looked for.
    std::vector<Polygon> regions;
    std::vector<VeinEdit> corrections;
    std::vector<Polygon> exclusions;
    bool widthsAreTheMasks = false;
};

MeasuredLeaf measureLeaf(const Leaf& leaf, std::shared_ptr<const Venation> venation, const MeasuringInput& input,
                         const JobContext& job = {});

} // namespace nervure

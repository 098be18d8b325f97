#pragma once

#include "core/hierarchy/vein_source.h"
#include "core/methods/vein_method.h"

namespace nervure {

struct FinishedLeaf;
struct Venation;

/// An image's leaves and veins.
struct Analysis {
    LeafMap leaves;
    FoundVeins found;
    cv::Mat1b veins;                                        ///< After corrections and the choice of orders.
    std::vector<std::shared_ptr<const Venation>> venations; ///< Of each open leaf, if the mask was drawn from them.
    cv::Mat1b kept; ///< `veins` at the widths at which they were found, for comparing with those.
    cv::Mat pixels; ///< That the veins were found in. Empty if they are themselves a mask.

    float leastVeinlet = 0;
    std::vector<std::shared_ptr<const FinishedLeaf>> finished; ///< Null for an open leaf, and empty if all are.

    const FinishedLeaf* finishedLeaf(size_t leaf) const { return finished.empty() ? nullptr : finished[leaf].get(); }

    VeinSource sourceOf(size_t leaf, const cv::Mat1b& mask) const
    {
        return {mask,
                pixels,
                found.drawnAsLines,
                found.courseZoom,
                found.faintLevel,
                found.hasProbability() ? found.probability.levels : found.veins,
                found.mainVeins.empty() ? cv::Mat1b() : found.mainVeins[leaf],
                leastVeinlet};
    }
};

} // namespace nervure

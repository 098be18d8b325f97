#pragma once

#include "core/methods/vein_method.h"

namespace nervure {

struct Venation;

/// An image's leaves and veins.
struct Analysis {
    LeafMap leaves;
    FoundVeins found;
    cv::Mat1b veins;                                        ///< After corrections and the choice of orders.
    std::vector<std::shared_ptr<const Venation>> venations; ///< Of each leaf, if the mask was drawn from them.
};

} // namespace nervure

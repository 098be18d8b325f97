#pragma once

#include "core/image/label_map.h"

namespace nervure {

/// A square of a generated leaf, at a random magnification and in random colours, lighting and grain.
/// Many of them teach the automatic method what veins look like.
struct LeafStudy {
    cv::Mat3b pixels;
    cv::Mat1b lamina;
    LabelMap labels; ///< Veins that are on the edge of being seen are unlabelled.
};

LeafStudy generateStudy(uint64_t seed, int sidePx = 544);

} // namespace nervure

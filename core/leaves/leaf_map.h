#pragma once

#include "core/leaves/region.h"

namespace nervure {

struct Leaf {
    int number = 0; ///< From 1, in reading order.
    Region region;
    int areaPx = 0;
    cv::Point2d centre;
};

/// The leaves of one image. No two share a pixel.
struct LeafMap {
    cv::Size size;
    std::vector<Leaf> leaves;

    /// Numbers the regions in reading order. Where two overlap, the earlier keeps the pixels.
    static LeafMap of(cv::Size size, const std::vector<Region>& regions);
    static LeafMap wholeFrame(cv::Size size);

    /// The part within a box, as the map of an image that is cut to it.
    LeafMap cropped(cv::Rect box) const;
    cv::Mat1b lamina() const;
    const Leaf* leafAt(cv::Point pixel) const;
    int64_t areaPx() const;
};

} // namespace nervure

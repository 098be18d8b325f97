#pragma once

#include "core/analysis/analysis.h"
#include "core/image/colour_maps.h"

namespace nervure {

/// The leaves' outermost pixels, along their holes too.
cv::Mat1b outlinesOf(const LeafMap& leaves, int widthPx = 1);

/// The veins, outlines, leaf numbers and a ruler's ticks drawn on the image, in RGB. With a map of shades, veins take
/// their colours.
cv::Mat3b overlayOf(const Scan& scan, const Analysis& analysis, const cv::Mat1b& shades = {});

} // namespace nervure

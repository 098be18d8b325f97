#pragma once

#include "core/image/scan.h"

#include <vector>

namespace nervure {

/// A scan reduced to a fixed size, so that what counts as thin or small does not depend on its resolution.
struct Overview {
    explicit Overview(const Scan& scan);

    cv::Mat3f lab;
    cv::Size scanSize;
    bool inColour = false;

    cv::Rect frame() const { return {{}, lab.size()}; }
    cv::Point fromScan(cv::Point pixel) const;
};

cv::Mat3f labOf(const cv::Mat& pixels);

/// What the leaves lie on: a colour that varies smoothly, as uneven lighting makes it.
struct Background {
    cv::Mat3f lab;       ///< Its colour at each pixel of the overview, under the leaves too.
    cv::Mat1f contrast;  ///< How far each pixel of the overview is from that colour.
    float threshold = 0; ///< The contrast above which a pixel belongs to an object.
};

/// A colour distance in which lightness counts half, so that shadows stand out less than pale leaves.
float contrastOf(const cv::Vec3f& lab, const cv::Vec3f& background);

/// Otsu's threshold splits the image in a light and a dark part. This is a background for each that reaches the edge.
std::vector<Background> possibleBackgrounds(const Overview& overview);

} // namespace nervure

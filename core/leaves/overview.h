#pragma once

#include "core/image/scan.h"
#include "core/leaves/region.h"

namespace nervure {

/// A scan at a fixed number of pixels, so that what counts as thin or small does not depend on its resolution.
struct Overview {
    explicit Overview(const Scan& scan);

    cv::Mat3b rgb;
    cv::Mat3b lab;      ///< Packed as OpenCV packs it. `unpacked` gives its units.
    cv::Mat3b smooth;   ///< The same without specks and hairlines.
    cv::Mat3b half;     ///< `lab` at half the size.
    cv::Mat3b material; ///< At half the size, and without veins and writing.
    cv::Mat1f texture;  ///< The mean departure of lightness from the material's. A clean edge has none.
    cv::Size scanSize;

    cv::Rect frame() const { return {{}, lab.size()}; }
    /// The scan's pixels to one of these.
    cv::Point2d zoom() const;
    cv::Point fromScan(cv::Point pixel) const;
    Region fromScan(const Region& region) const;
    cv::Rect toScan(cv::Rect box) const;
    cv::Vec3f materialAt(cv::Point pixel) const;
    /// The median of each channel of the material.
    cv::Vec3f colourOf(const Region& region) const;
};

inline cv::Vec3f unpacked(const cv::Vec3f& lab)
{
    return {lab[0] * (100.F / 255), lab[1] - 128, lab[2] - 128};
}

inline float chromaOf(const cv::Vec3f& lab)
{
    return std::sqrt(lab[1] * lab[1] + lab[2] * lab[2]);
}

/// A colour distance in which lightness counts half, so that shadows stand out less than pale leaves.
inline float contrastOf(const cv::Vec3f& lab, const cv::Vec3f& other)
{
    cv::Vec3f difference = lab - other;
    difference[0] /= 2;
    return std::sqrt(difference.dot(difference));
}

/// How far the levels within `radius` of each pixel are spread, in the channel where that is most, in Lab's units.
cv::Mat1f spreadOf(const cv::Mat3b& lab, int radius);

/// The value that this share of a region's pixels lie below, from a sample of them. 0 if it is empty.
float quantileIn(const cv::Mat1f& values, const Region& region, double share = 0.5);

/// Some of a region's pixels, evenly spread, and no more than about `most`.
std::vector<cv::Point> sampleOf(const Region& region, int most = 4000);

/// The usual contrast between pixels a little way to either side of an edge.
float sharpnessOf(const Region& edge, const Overview& overview);

/// Spreads the positive `markers` over the zeros, so that they meet at the sharpest edges of `lab`.
cv::Mat1i flooded(const cv::Mat3b& lab, const cv::Mat1i& markers);

} // namespace nervure

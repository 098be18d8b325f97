#pragma once

#include "core/leaves/region.h"

namespace nervure {

using Contour = std::vector<cv::Point>;

/// Every pixel of the outer edge of the largest piece. The region must not be empty.
Contour contourOf(const Region& region);

/// A stretch of an outline that is straight to within a pixel or two.
struct Side {
    cv::Point2f from;
    cv::Point2f to;
    bool ruled = false; ///< It is too long to have grown, or it meets another at a right angle.
    bool cut = false;   ///< The outline turns sharply inwards at both of its ends.

    float length() const { return std::hypot(to.x - from.x, to.y - from.y); }
    cv::Point2f direction() const { return (to - from) / length(); }
};

/// Those of some length, with the region on their left as the picture is seen. `slack` multiplies the tolerance.
std::vector<Side> sidesOf(const Region& region, double slack = 1);

/// What bounds a region: the pixels of its edge, holes included, by their kind.
struct Border {
    Border(const Region& region, cv::Rect frame);

    struct Shares {
        int length = 0;
        double onFrame = 0;
        double ruled = 0;

        double artificial() const { return onFrame + ruled; }
    };
    /// Of the stretch that lies in `part`.
    Shares sharesIn(const Region& part) const;

    Region all;
    Region onFrame;
    Region ruled; ///< None of it is on the frame.
};

/// Its share of its convex hull.
double solidityOf(const Region& region);
/// The distance of each pixel of its box from the outside.
cv::Mat1f depthsOf(const Region& region);
/// The radius of the largest disc that fits inside.
double thicknessOf(const Region& region);
/// Four straight sides, which a sheet or label keeps when it is photographed at a slant.
bool isQuadrilateral(const Contour& contour);
/// A coin has a smooth edge, where a round leaf has teeth or a notch.
bool isRound(const Contour& contour);

} // namespace nervure

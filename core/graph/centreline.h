#pragma once

#include <opencv2/core.hpp>

#include <cmath>
#include <vector>

// Places are in pixels, with whole numbers at their centres. Angles are in degrees.
namespace nervure {

struct VeinPoint {
    cv::Point2f at;
    float width = 0;

    bool operator==(const VeinPoint&) const = default;
};

using Centreline = std::vector<VeinPoint>;

inline float lengthOf(cv::Point2f step)
{
    return std::sqrt(step.dot(step));
}

/// Zero for a step of no length.
inline cv::Point2f directionOf(cv::Point2f step)
{
    const float length = lengthOf(step);
    return length > 0 ? step / length : step;
}

/// From 0 to 180.
float angleBetween(cv::Point2f a, cv::Point2f b);

float lengthOf(const Centreline& line);
/// At a distance from the line's start, or its end if it is shorter.
cv::Point2f placeAlong(const Centreline& line, float distance);
/// From the point before one to the point after it.
cv::Point2f directionAt(const Centreline& line, size_t index);

struct Foot {
    float distance; ///< From the line.
    float along;    ///< From its start.
    size_t index;   ///< Of the nearest point.
};
Foot footOn(const Centreline& line, cv::Point2f place);

/// A Gaussian over the points' order, which takes out the pixels' steps. An open line keeps its ends.
std::vector<cv::Point2f> smoothed(const std::vector<cv::Point>& pixels, float sigma, bool closed = false);

cv::Rect boxAround(const Centreline& line);
/// At the line's own widths plus `extraWidth`. `origin` is where the canvas's corner lies.
void drawCentreline(cv::Mat1b& canvas, cv::Point origin, const Centreline& line, int value, float extraWidth = 0);

} // namespace nervure

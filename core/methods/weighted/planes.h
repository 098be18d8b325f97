#pragma once

#include <opencv2/imgproc.hpp>

// Small steps on a pyramid of planes, whose sides are multiples of every shrink asked for.
namespace nervure {

template <class Plane>
Plane blurred(const Plane& plane, double sigma)
{
    const int side = 2 * cvRound(2.7 * sigma) + 1;
    Plane result;
    cv::GaussianBlur(plane, result, {side, side}, sigma, sigma, cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
    return result;
}

/// `shrink` is a power of two.
template <class Plane>
Plane shrunk(Plane plane, int shrink = 2)
{
    // OpenCV averages much faster by two than by any other factor.
    for (; shrink > 1; shrink /= 2) {
        Plane half;
        cv::resize(plane, half, plane.size() / 2, 0, 0, cv::INTER_AREA);
        plane = half;
    }
    return plane;
}

template <class Plane>
Plane stretched(const Plane& plane, cv::Size size)
{
    Plane result;
    cv::resize(plane, result, size);
    return result;
}

/// The mean of the surroundings over about eight cells each way, at a quarter of the size.
inline cv::Mat1f surroundingsOf(const cv::Mat1f& plane)
{
    return blurred(shrunk(plane, 4), 2);
}

} // namespace nervure

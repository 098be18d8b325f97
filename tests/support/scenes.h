#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace nervure::test {

/// A drawn picture, and the pixels of it that are leaf.
struct DrawnScene {
    cv::Mat3b pixels;
    cv::Mat1b lamina;
};

const cv::Vec3b paperColour(243, 241, 236);

/// `smallLeaf(seed)` with no hole, in the middle of a sheet of paper 800 px square.
DrawnScene leafOnPaper(uint64_t seed = 1);
/// The share of each pixel that an irregular net of veins covers.
cv::Mat1f veinNet(cv::Size size, double areolePx, uint64_t seed = 1);
/// A stained micrograph.
cv::Mat3b stainedField(cv::Size size, uint64_t seed = 1);
/// Lays `colour` over `pixels`, as far as `cover` says, from 0 to 1 or for a mask to 255.
void paint(cv::Mat3b& pixels, const cv::Vec3b& colour, const cv::Mat& cover, double opacity = 1);

/// A leaf against a brown stain of no regular shape, which the finder takes for a part of it.
DrawnScene stainedLeaf(uint64_t seed = 1);
const std::vector<cv::Point> strokeOnStain{{640, 370}, {660, 400}, {640, 430}};

} // namespace nervure::test

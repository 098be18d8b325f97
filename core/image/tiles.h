#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace nervure {

/// Small enough that a tile's features stay in the processor's cache.
constexpr int tileSide = 128;

/// The tiles, on a grid fixed to the image's corner, that meet `area`, cut to it and in reading order.
std::vector<cv::Rect> tilesOf(cv::Rect area, int side = tileSide);

cv::Rect grown(cv::Rect rect, int margin);

/// A copy of a tile and its margin, mirrored where the margin leaves the image.
cv::Mat paddedTile(const cv::Mat& image, cv::Rect tile, int margin);

} // namespace nervure

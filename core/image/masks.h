#pragma once

#include <opencv2/core.hpp>

// Masks are 0 or 255. Pieces are 8-connected unless said otherwise.
namespace nervure {

cv::Mat1b dilated(const cv::Mat1b& mask, int radius);
cv::Mat1b eroded(const cv::Mat1b& mask, int radius);
cv::Mat1b opened(const cv::Mat1b& mask, int radius);
cv::Mat1b closed(const cv::Mat1b& mask, int radius);
cv::Mat1b withHolesFilled(const cv::Mat1b& mask);
void removeSmallPieces(cv::Mat1b& mask, int leastArea);

/// How many pixels are set in both.
int countBoth(const cv::Mat1b& a, const cv::Mat1b& b);

/// The median of the masked values, or 0 if there are none.
float maskedMedian(const cv::Mat1f& values, const cv::Mat1b& mask);

} // namespace nervure

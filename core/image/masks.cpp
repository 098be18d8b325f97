#include "core/image/masks.h"

#include "core/image/run_pieces.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

// OpenCV's own ellipse is not the same when turned by a right angle.
cv::Mat1b disc(int radius)
{
    cv::Mat1b kernel(2 * radius + 1, 2 * radius + 1);
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            kernel(y + radius, x + radius) = x * x + y * y <= radius * radius + radius ? 1 : 0;
    return kernel;
}

cv::Mat1b morphed(const cv::Mat1b& mask, cv::MorphTypes operation, int radius)
{
    cv::Mat1b result;
    cv::morphologyEx(mask, result, operation, disc(radius), {-1, -1}, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
    return result;
}

} // namespace

cv::Mat1b dilated(const cv::Mat1b& mask, int radius)
{
    return morphed(mask, cv::MORPH_DILATE, radius);
}

cv::Mat1b eroded(const cv::Mat1b& mask, int radius)
{
    return morphed(mask, cv::MORPH_ERODE, radius);
}

cv::Mat1b opened(const cv::Mat1b& mask, int radius)
{
    return morphed(mask, cv::MORPH_OPEN, radius);
}

cv::Mat1b closed(const cv::Mat1b& mask, int radius)
{
    return morphed(mask, cv::MORPH_CLOSE, radius);
}

cv::Mat1b withHolesFilled(const cv::Mat1b& mask)
{
    cv::Mat1b outside;
    cv::copyMakeBorder(mask, outside, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    constexpr int reached = 1;
    cv::floodFill(outside, {0, 0}, reached);
    return outside(cv::Rect({1, 1}, mask.size())) != reached;
}

void removeSmallPieces(cv::Mat1b& mask, int leastArea)
{
    if (leastArea <= 1)
        return;
    const RunPieces pieces = RunPieces::of(mask);
    for (const RunPieces::Piece& piece : pieces.list())
        if (piece.area < leastArea)
            piece.fill(mask, 0);
}

int countBoth(const cv::Mat1b& a, const cv::Mat1b& b)
{
    return cvRound(cv::norm(a, cv::NORM_L1, b) / 255);
}

float maskedMedian(const cv::Mat1f& values, const cv::Mat1b& mask)
{
    std::vector<float> chosen;
    for (int y = 0; y < mask.rows; ++y)
        for (int x = 0; x < mask.cols; ++x)
            if (mask(y, x) != 0)
                chosen.push_back(values(y, x));
    if (chosen.empty())
        return 0;
    const auto middle = chosen.begin() + std::ssize(chosen) / 2;
    std::ranges::nth_element(chosen, middle);
    return *middle;
}

} // namespace nervure

#include "core/image/two_valued.h"

#include "core/image/masks.h"
#include "core/image/run_pieces.h"

namespace nervure {
namespace {

double shareSet(const cv::Mat1b& mask)
{
    return cv::countNonZero(mask) / static_cast<double>(mask.total());
}

/// Without the image-sized scratch that soft edges need.
bool isTwoValued(const cv::Mat& pixels, const cv::Mat1b& light, double least)
{
    for (int y = 0; y < pixels.rows; ++y)
        if (cv::countNonZero(pixels.row(y) != least) != cv::countNonZero(light.row(y)))
            return false;
    return true;
}

} // namespace

std::optional<cv::Mat1b> lightPartOf(const cv::Mat& pixels)
{
    double least = 0;
    double most = 0;
    cv::minMaxLoc(pixels, &least, &most);
    if (least == most)
        return cv::Mat1b(pixels.size(), most > 0 ? 255 : 0);
    cv::Mat1b light = pixels == most;
    if (isTwoValued(pixels, light, least))
        return light;
    // A pen's soft edge is a thin band of in-between values. A photograph has broad patches of them.
    const double margin = (most - least) / 8;
    const cv::Mat1b between = (pixels > least + margin) & (pixels < most - margin);
    if (const double share = shareSet(between); share > 0.3 || (share > 0 && shareSet(eroded(between, 2)) > 0.002))
        return std::nullopt;
    return cv::Mat1b(pixels > (least + most) / 2);
}

cv::Mat1b linesOf(const cv::Mat1b& light)
{
    const double share = shareSet(light);
    // Minor veins can fill half of a micrograph, but they are joined up and their areoles are not.
    const bool close = share > 0.3 && share < 0.7;
    const bool linesAreLight =
        close ? RunPieces::of(light).list().size() <= RunPieces::of(~light).list().size() : share < 0.5;
    return linesAreLight ? light : cv::Mat1b(~light);
}

} // namespace nervure

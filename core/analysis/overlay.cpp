#include "core/analysis/overlay.h"

#include "core/hierarchy/order_map.h"
#include "core/rulers/ruler.h"

#include <opencv2/imgproc.hpp>

namespace nervure {

cv::Mat1b outlinesOf(const LeafMap& leaves, int widthPx)
{
    cv::Mat1b outlines(leaves.size, 0);
    for (const Leaf& leaf : leaves.leaves) {
        cv::Mat1b inner;
        cv::erode(leaf.region.mask, inner, cv::Mat(), {-1, -1}, widthPx, cv::BORDER_CONSTANT, 0);
        outlines(leaf.region.box) |= leaf.region.mask - inner;
    }
    return outlines;
}

cv::Mat3b overlayOf(const Scan& scan, const Analysis& analysis, const cv::Mat1b& shades)
{
    const double unit = std::max(scan.size().width, scan.size().height) / 1000.0;
    const int lineWidth = std::max(1, cvRound(unit));
    const cv::Mat1b outlines = outlinesOf(analysis.leaves, lineWidth);
    cv::Mat3b picture = scan.pixels.channels() == 3 ? cv::Mat3b(scan.pixels.clone()) : rgbOf(scan.pixels);
    picture.setTo(colours::vermilion, outlines);
    if (shades.empty() && !analysis.veins.empty())
        picture.setTo(colours::skyBlue, analysis.veins);

    for (int y = 0; y < shades.rows; ++y)
        for (int x = 0; x < shades.cols; ++x)
            if (analysis.veins(y, x) != 0)
                picture(y, x) = shades(y, x) == 0 ? cv::Vec3b::all(255) : veinShades()[shades(y, x)].colour;
    if (scan.ruler)
        for (const Ruler::Tick& tick : scan.ruler->ticks)
            cv::line(picture, tick.foot, tick.tip, colours::vermilion, tick.isWhole ? 2 * lineWidth : 1);
    if (analysis.leaves.leaves.size() < 2)
        return picture;
    for (const Leaf& leaf : analysis.leaves.leaves) {
        const std::string number = std::to_string(leaf.number);
        const cv::Size size = cv::getTextSize(number, cv::FONT_HERSHEY_SIMPLEX, unit, lineWidth, nullptr);
        const cv::Point corner = cv::Point(leaf.centre) + cv::Point(-size.width / 2, size.height / 2);
        cv::putText(picture, number, corner, cv::FONT_HERSHEY_SIMPLEX, unit, cv::Scalar::all(0), 6 * lineWidth,
                    cv::LINE_AA);
        cv::putText(picture, number, corner, cv::FONT_HERSHEY_SIMPLEX, unit, cv::Scalar::all(255), 2 * lineWidth,
                    cv::LINE_AA);
    }
    return picture;
}

} // namespace nervure

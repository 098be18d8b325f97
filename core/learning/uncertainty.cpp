#include "core/learning/uncertainty.h"

#include "core/image/log_odds.h"
#include "core/learning/resampling.h"

#include <opencv2/imgproc.hpp>

namespace nervure {

cv::Mat1b uncertaintyOf(const cv::Mat1b& probability, int thresholdLevel)
{
    // In log odds from the threshold.
    constexpr float sure = 1.6F;
    constexpr int edgePx = 4;
    cv::Mat1b doubts(1, 256);
    cv::Mat1b sureVeins(1, 256);
    for (int level = 0; level < 256; ++level) {
        const float excess = logOddsOf(level) - logOddsOf(thresholdLevel);
        doubts(level) = level == 0 ? 0 : cv::saturate_cast<uchar>(255 * (1 - std::abs(excess) / sure));
        sureVeins(level) = excess > sure ? 255 : 0;
    }
    cv::Mat1b uncertainty;
    cv::Mat1b edges;
    cv::LUT(probability, doubts, uncertainty);
    cv::LUT(probability, sureVeins, edges);
    cv::dilate(edges, edges, cv::Mat(), {-1, -1}, edgePx);
    return uncertainty -= edges;
}

std::optional<DoubtfulSpot> mostDoubtfulSpot(const cv::Mat1b& uncertainty, const LabelMap& labels,
                                             const std::vector<cv::Point>& seen)
{
    constexpr int shrink = 8;
    constexpr int radius = DoubtfulSpot::radiusPx / shrink;
    constexpr double leastDoubt = 0.01;
    const cv::Size size = (uncertainty.size() + cv::Size(shrink - 1, shrink - 1)) / shrink;
    cv::Mat1f doubt = resampledTo(uncertainty, size);
    cv::GaussianBlur(doubt, doubt, {}, radius / 2.0, 0, cv::BORDER_CONSTANT);

    cv::Mat1b taken(size, 0);
    for (const auto& [origin, tile] : labels.tiles()) {
        const cv::Mat1b cells = resampledTo(tile->pixels != 0, tile->pixels.size() / shrink);
        const cv::Rect area = cv::Rect(origin / shrink, cells.size()) & cv::Rect({}, size);
        cells(cv::Rect({}, area.size())).copyTo(taken(area));
    }
    cv::dilate(taken, taken, cv::Mat(), {-1, -1}, radius);
    for (const cv::Point place : seen)
        cv::circle(taken, place / shrink, 2 * radius, 255, cv::FILLED);

    double most = 0;
    cv::Point cell;
    cv::minMaxLoc(doubt, nullptr, &most, nullptr, &cell, taken == 0);
    if (most < 255 * leastDoubt)
        return std::nullopt;
    return DoubtfulSpot{{cvFloor((cell.x + 0.5) * uncertainty.cols / size.width),
                         cvFloor((cell.y + 0.5) * uncertainty.rows / size.height)},
                        most / 255};
}

} // namespace nervure

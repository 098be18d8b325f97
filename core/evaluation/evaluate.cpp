#include "core/evaluation/evaluate.h"

#include "core/base/statistics.h"
#include "core/graph/skeleton.h"
#include "core/image/masks.h"

namespace nervure {
namespace {

constexpr int leastLinePx = 15;

std::optional<double> shareOf(const cv::Mat1b& part, const cv::Mat1b& whole)
{
    const int total = cv::countNonZero(whole);
    return total == 0 ? std::nullopt : std::optional(static_cast<double>(cv::countNonZero(part & whole)) / total);
}

std::optional<double> centrelineF1(const cv::Mat1b& veins, const cv::Mat1b& traced, const cv::Mat1b& scored,
                                   const JobContext& job)
{
    const cv::Mat1b ours = skeletonOf(veins, job) & scored;
    const cv::Mat1b theirs = skeletonOf(traced, job);
    // Specks scattered along a vein are not a vein: they lower precision and cannot raise recall.
    cv::Mat1b lines = ours.clone();
    removeSmallPieces(lines, leastLinePx);
    const std::optional<double> recall = shareOf(dilated(lines, centrelineTolerancePx), theirs);
    if (!recall)
        return std::nullopt;
    const double precision = shareOf(lines & dilated(theirs, centrelineTolerancePx), ours).value_or(0);
    return precision + *recall == 0 ? 0 : 2 * precision * *recall / (precision + *recall);
}

} // namespace

Agreement meanOf(const std::vector<Agreement>& images)
{
    Agreement means;
    for (const auto figure : agreementFigures) {
        Mean mean;
        for (const Agreement& image : images)
            if (const std::optional<double> value = image.*figure)
                mean.add(*value);
        if (!mean.empty())
            means.*figure = mean.value();
    }
    return means;
}

Agreement agreementOf(const cv::Mat1b& veins, const cv::Mat1b& labels, bool complete, const JobContext& job)
{
    const cv::Mat1b traced = labels == static_cast<int>(Label::Vein);
    const cv::Mat1b scored = labels != 0;
    Agreement agreement{shareOf(veins, traced), shareOf(veins, scored & ~traced)};
    if (complete) {
        agreement.overlap = shareOf(veins & traced, (veins & scored) | traced);
        agreement.centrelineF1 = centrelineF1(veins, traced, scored, job);
    }
    return agreement;
}

} // namespace nervure

#include "tests/support/yardsticks.h"

#include "core/evaluation/evaluate.h"
#include "core/image/masks.h"

namespace nervure::test {

double centrelineF1(const cv::Mat1b& veins, const cv::Mat1b& truth)
{
    return agreementOf(veins, (truth & 1) | (~truth & 2), true).centrelineF1.value();
}

double shareOf(const cv::Mat1b& veins, const cv::Mat1b& part)
{
    return countBoth(veins, part) / static_cast<double>(cv::countNonZero(part));
}

double overlapWithEdgesOut(const cv::Mat1b& truth, double px)
{
    const double area = cv::countNonZero(truth);
    return area / (area + px * cv::countNonZero(dilated(truth, 1) & ~truth));
}

double psnrOnePixelOut(const cv::Mat& picture)
{
    return cv::PSNR(picture.colRange(1, picture.cols), picture.colRange(0, picture.cols - 1));
}

} // namespace nervure::test

#include "core/evaluation/scale_study.h"

#include "core/base/random.h"

#include <algorithm>

namespace nervure {
namespace {

constexpr int gap = 12;
constexpr int border = 45;
constexpr int height = 120;

int leftEdgeOf(int width)
{
    return border + (width - 1) * gap + width * (width - 1) / 2;
}

/// Where the curves cross a row, within the ridge or the nearer half of the gaps beside it.
std::vector<double> crossingsOf(const std::vector<RidgeCurve>& curves, int width, double row)
{
    const double middle = leftEdgeOf(width) + (width - 1) / 2.0;
    std::vector<double> offsets;
    for (const RidgeCurve& curve : curves)
        for (size_t i = 1; i < curve.size(); ++i)
            if ((curve[i - 1].position.y < row) != (curve[i].position.y < row) &&
                std::abs(curve[i].position.x - middle) < (width + gap) / 2.0)
                offsets.push_back(curve[i].position.x - middle);
    return offsets;
}

RidgeVerdict verdictOn(const std::vector<RidgeCurve>& curves, int width)
{
    constexpr int rows = 100;
    std::array<int, 3> rowsWith{};
    double offsetSum = 0;
    for (int row = 0; row < rows; ++row) {
        const std::vector<double> offsets = crossingsOf(curves, width, (height - rows) / 2.0 + row + 0.5);
        ++rowsWith[std::min<size_t>(offsets.size(), 2)];
        offsetSum += offsets.size() == 1 ? offsets.front() : 0;
    }
    if (rowsWith[2] >= rows / 10)
        return RidgeVerdict::Doubled;
    if (rowsWith[0] >= rows / 10)
        return rowsWith[1] < rows / 10 ? RidgeVerdict::Missed : RidgeVerdict::Partly;
    return std::abs(offsetSum / rowsWith[1]) <= 0.5 ? RidgeVerdict::Found : RidgeVerdict::Displaced;
}

} // namespace

Scan ridgeTestImage()
{
    cv::Mat1b grey(height, leftEdgeOf(widestTestRidge) + widestTestRidge + border, 180);
    for (int width = 1; width <= widestTestRidge; ++width)
        grey.colRange(leftEdgeOf(width), leftEdgeOf(width) + width) = 80;
    Random random{1};
    for (uchar& level : grey)
        level = cv::saturate_cast<uchar>(random.normal(level, 2));
    return {grey};
}

const char* verdictKey(RidgeVerdict verdict)
{
    constexpr std::array keys{"found", "displaced", "doubled", "partly", "missed"};
    return keys.at(static_cast<size_t>(verdict));
}

std::array<RidgeVerdict, widestTestRidge> judgeScale(double sigmaPx, bool upInterpolate)
{
    const Scan scan = ridgeTestImage();
    const RidgeParams params{.filter = {.contrast = {Channel::Grey, Polarity::Dark},
                                        .sigmaPx = sigmaPx,
                                        .scales = 1,
                                        .upInterpolate = upInterpolate},
                             .automaticThresholds = false,
                             .joinJunctions = false};
    const Ridges ridges = findRidges(scan, LeafMap::wholeFrame(scan.size()), params);
    std::array<RidgeVerdict, widestTestRidge> verdicts{};
    for (int width = 1; width <= widestTestRidge; ++width)
        verdicts[width - 1] = verdictOn(ridges.curves, width);
    return verdicts;
}

} // namespace nervure

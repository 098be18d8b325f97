#include "core/leaves/overview.h"

#include "core/base/statistics.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

struct OverviewLimits {
    double pixels = 640e3;        ///< Enough to show a petiole, and quick.
    double mostEnlargement = 3;   ///< A smaller picture would only be blurred.
    int leastHalfSide = 8;        ///< In pixels, for the filters' sake.
    int median = 5;               ///< In pixels: the widest that OpenCV does quickly.
    int textureWindow = 5;        ///< In pixels at half the size.
    float chromaWeight = 0.6F;    ///< In a spread. JPEG leaves steps of 2 or 3 in the colour of plain paper.
    double floodLightness = 0.15; ///< Of a packed level. A shadow's edge must count for less than a change of colour.
};
constexpr OverviewLimits limits;

cv::Mat resized(const cv::Mat& picture, cv::Size size)
{
    cv::Mat result;
    cv::resize(picture, result, size, 0, 0, size.width < picture.cols ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

cv::Mat lightnessApart(const cv::Mat3b& a, const cv::Mat3b& b)
{
    cv::Mat apart;
    cv::absdiff(a, b, apart);
    cv::extractChannel(apart, apart, 0);
    apart.convertTo(apart, CV_32F, 100.0 / 255);
    return apart;
}

template <class Value>
float quantileOver(const std::vector<cv::Point>& pixels, double share, const Value& valueAt)
{
    std::vector<float> values(pixels.size());
    std::ranges::transform(pixels, values.begin(), valueAt);
    if (values.empty())
        return 0;
    const auto place = values.begin() + cvFloor(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace

Overview::Overview(const Scan& scan) : scanSize(scan.size())
{
    const double factor = std::min(limits.mostEnlargement, std::sqrt(limits.pixels / scanSize.area()));
    const auto halved = [&](int side) { return std::max(limits.leastHalfSide, cvRound(side * factor / 2)); };
    const cv::Size halfSize(halved(scanSize.width), halved(scanSize.height));
    rgb = rgbOf(resized(scan.pixels, halfSize * 2));
    cv::cvtColor(rgb, lab, cv::COLOR_RGB2Lab);
    cv::medianBlur(lab, smooth, limits.median);
    half = resized(lab, halfSize);
    cv::medianBlur(resized(smooth, halfSize), material, limits.median);

    cv::Mat1f departure;
    departure = cv::max(resized(lightnessApart(lab, smooth), halfSize), lightnessApart(half, material));
    cv::blur(departure, departure, {limits.textureWindow, limits.textureWindow});
    texture = resized(departure, lab.size());
}

cv::Point2d Overview::zoom() const
{
    return {static_cast<double>(scanSize.width) / lab.cols, static_cast<double>(scanSize.height) / lab.rows};
}

cv::Point Overview::fromScan(cv::Point pixel) const
{
    return {cvFloor((pixel.x + 0.5) / zoom().x), cvFloor((pixel.y + 0.5) / zoom().y)};
}

Region Overview::fromScan(const Region& region) const
{
    const cv::Rect box = cv::Rect(fromScan(region.box.tl()), fromScan(region.box.br()) + cv::Point(1, 1)) & frame();
    const cv::Point2d step = zoom();
    cv::Mat1b mask(box.size());
    for (int y = 0; y < box.height; ++y)
        for (int x = 0; x < box.width; ++x)
            mask(y, x) =
                region.contains({cvFloor((box.x + x + 0.5) * step.x), cvFloor((box.y + y + 0.5) * step.y)}) ? 255 : 0;
    return Region::around(mask, box.tl());
}

cv::Rect Overview::toScan(cv::Rect box) const
{
    const cv::Point2d step = zoom();
    return cv::Rect(cv::Point(cvFloor(box.x * step.x), cvFloor(box.y * step.y)),
                    cv::Point(cvCeil(box.br().x * step.x), cvCeil(box.br().y * step.y))) &
           cv::Rect({}, scanSize);
}

cv::Vec3f Overview::materialAt(cv::Point pixel) const
{
    return unpacked(material(pixel.y / 2, pixel.x / 2));
}

cv::Vec3f Overview::colourOf(const Region& region) const
{
    const std::vector<cv::Point> sample = sampleOf(region);
    cv::Vec3f colour;
    for (int channel = 0; channel < 3; ++channel)
        colour[channel] = quantileOver(sample, 0.5, [&](cv::Point pixel) { return materialAt(pixel)[channel]; });
    return colour;
}

cv::Mat1f spreadOf(const cv::Mat3b& lab, int radius)
{
    cv::Mat3b range;
    cv::morphologyEx(lab, range, cv::MORPH_GRADIENT, cv::Mat1b::ones(2 * radius + 1, 2 * radius + 1));
    cv::Mat1f spread(lab.size());
    std::transform(range[0], range[0] + range.total(), spread[0], [](const cv::Vec3f& levels) {
        return std::max({unpacked(levels)[0], limits.chromaWeight * levels[1], limits.chromaWeight * levels[2]});
    });
    return spread;
}

float quantileIn(const cv::Mat1f& values, const Region& region, double share)
{
    return quantileOver(sampleOf(region), share, [&](cv::Point pixel) { return values(pixel); });
}

std::vector<cv::Point> sampleOf(const Region& region, int most)
{
    const int stride = std::max(1, cvFloor(std::sqrt(static_cast<double>(region.area()) / most)));
    std::vector<cv::Point> sample;
    for (int y = 0; y < region.box.height; y += stride)
        for (int x = y / stride % stride; x < region.box.width; x += stride)
            if (region.mask(y, x) != 0)
                sample.push_back(region.box.tl() + cv::Point(x, y));
    return sample;
}

float sharpnessOf(const Region& edge, const Overview& overview)
{
    constexpr int reach = 3;
    const cv::Rect inner = grown(overview.frame(), -reach);
    Mean step;
    for (const cv::Point pixel : sampleOf(edge)) {
        if (!inner.contains(pixel))
            continue;
        const auto across = [&](cv::Point offset) {
            return contrastOf(unpacked(overview.smooth(pixel + offset)), unpacked(overview.smooth(pixel - offset)));
        };
        step.add(std::max(across({reach, 0}), across({0, reach})));
    }
    return static_cast<float>(step.value());
}

cv::Mat1i flooded(const cv::Mat3b& lab, const cv::Mat1i& markers)
{
    // OpenCV gives up the outermost pixels, and those where two markers meet.
    cv::Mat3b colours;
    cv::Mat1i labels;
    cv::copyMakeBorder(lab, colours, 1, 1, 1, 1, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    cv::copyMakeBorder(markers, labels, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    cv::multiply(colours, cv::Scalar(limits.floodLightness, 1, 1), colours);
    cv::watershed(colours, labels);
    cv::Mat1i result = labels(cv::Rect({1, 1}, markers.size())).clone();
    for (int y = 1; y <= markers.rows; ++y) {
        for (int x = 1; x <= markers.cols; ++x) {
            if (labels(y, x) > 0)
                continue;
            double nearest = std::numeric_limits<double>::infinity();
            for (const cv::Point next : {cv::Point(x - 1, y), {x + 1, y}, {x, y - 1}, {x, y + 1}})
                if (const double apart = cv::norm(cv::Vec3f(colours(next)) - cv::Vec3f(colours(y, x)));
                    labels(next) > 0 && apart < nearest) {
                    nearest = apart;
                    result(y - 1, x - 1) = labels(next);
                }
        }
    }
    return result;
}

} // namespace nervure

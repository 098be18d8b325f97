#include "core/methods/vein_net/working_zoom.h"

#include "core/hierarchy/venation.h"
#include "core/methods/vein_net/glance.h"

#include <algorithm>

namespace nervure {
namespace {

/// What is wanted, in the enlarged pixels.
struct ZoomLimits {
    double leafSidePx = 560;  ///< The root of a leaf's area is at least this,
    double detailPx = 0.65;   ///< and the picture's finest detail this,
    double meshPx = 8.5;      ///< and the geometric mean of the veins' width and spacing this,
    double widestPx = 7.5;    ///< unless the veins would then be wider than this.
    double fieldSidePx = 850; ///< In place of the leaf's, for a micrograph, which is taken for its finest veins.
    double greatestZoom = 2.5;
    double mostEnlargedPx = 100e6;
    int mostRounds = 4;
    double settledChange = 0.05;
    int windowPx = 448;
    double doubtPx = 100; ///< With less vein than this, its width is hardly known, and is taken to be fine.
    double fineWidthPx = 3;
    double detailSlope =
        0.8; ///< Below the finest detail, twice the distance gives four times the curvature: a slope of 2.
    double detailSamples = 20'000;
};
constexpr ZoomLimits limits;

/// The distance, of a pixel or more, below which the picture is smooth.
double finestDetailOf(const Scan& scan, const Region& leaf)
{
    constexpr auto distances = std::to_array({1, 2, 3, 4, 6, 8, 12, 16});
    const int stride = std::max(1, cvRound(std::sqrt(leaf.box.area() / limits.detailSamples)));
    const auto curvatureOver = [&](int reach) {
        const auto green = [&](cv::Point at) { return scan.pixels.ptr(at.y, at.x)[scan.pixels.channels() / 2]; };
        double sum = 1;
        double count = 1;
        for (int y = leaf.box.y; y < leaf.box.br().y; y += stride) {
            for (int x = leaf.box.x + y / stride % stride; x < leaf.box.br().x; x += stride) {
                const auto ring =
                    std::to_array<cv::Point>({{x - reach, y}, {x + reach, y}, {x, y - reach}, {x, y + reach}});
                if (std::ranges::all_of(ring, [&](cv::Point at) { return leaf.contains(at); })) {
                    sum +=
                        std::abs(4 * green({x, y}) - green(ring[0]) - green(ring[1]) - green(ring[2]) - green(ring[3]));
                    ++count;
                }
            }
        }
        return sum / count;
    };
    double slopeBefore = 0;
    for (size_t i = 0; i < distances.size(); ++i) {
        const double slope = std::log2(curvatureOver(2 * distances.at(i)) / curvatureOver(distances.at(i)));
        if (slope < limits.detailSlope)
            return i == 0 ? 1
                          : std::lerp(distances.at(i - 1), distances.at(i),
                                      (slopeBefore - limits.detailSlope) / (slopeBefore - slope));
        slopeBefore = slope;
    }
    return distances.back();
}

/// In the enlarged pixels.
struct Mesh {
    double width = limits.fineWidthPx; ///< The geometric mean along the veins.
    double spacing = limits.windowPx;  ///< The area for each pixel of their length.
};

/// What the network sees in the middle of a leaf.
Mesh meshAt(const Scan& scan, const Leaf& leaf, double zoom, const JobContext& job)
{
    const cv::Point2d middle = leaf.region.contains(leaf.centre) ? leaf.centre : cv::Point2d(leaf.inside);
    const cv::Point2d reach = cv::Point2d(1, 1) * limits.windowPx / zoom / 2;
    const cv::Rect box =
        cv::Rect(cv::Point(middle - reach), cv::Point(middle + reach) + cv::Point(1, 1)) & leaf.region.box;
    const Glance glance(scan, leaf.region, box, zoom, job);
    if (glance.answers.empty())
        return {};
    const Region& region = glance.window.leaves.leaves[0].region;
    const cv::Mat3b& answers = glance.answers;
    double length = limits.doubtPx;
    double sum = length * std::log2(limits.fineWidthPx);
    for (int y = 0; y < answers.rows; ++y) {
        for (int x = 0; x < answers.cols; ++x) {
            const cv::Vec3b& answer = answers(y, x);
            if (answer[VeinNetAnswer::vein] > zeroLevel && region.contains(cellPx * cv::Point(x, y))) {
                const double logWidth =
                    static_cast<float>(answer[VeinNetAnswer::logWidth] - zeroLevel) / levelsPerAnswer;
                // No vein is marked narrower than a fine one.
                const double own = cellPx * cellPx / std::max(limits.fineWidthPx, std::exp2(logWidth));
                length += own;
                sum += own * logWidth;
            }
        }
    }
    return {std::exp2(sum / length), std::max(region.area() / length, limits.fineWidthPx)};
}

} // namespace

double greatestZoomFor(double pixels)
{
    return std::clamp(std::sqrt(limits.mostEnlargedPx / pixels), 1.0, limits.greatestZoom);
}

double workingZoomOf(const Scan& scan, const LeafMap& leaves, const JobContext& job)
{
    if (leaves.leaves.empty())
        return 1;
    const Leaf& leaf = *std::ranges::max_element(leaves.leaves, {}, &Leaf::areaPx);
    const double greatest = greatestZoomFor(scan.size().area());
    const double bySize =
        (isBoundedByFrame(leaf, leaves.size) ? limits.fieldSidePx : limits.leafSidePx) / std::sqrt(leaf.areaPx);
    const double usual = std::min(
        greatest,
        bySize > limits.detailPx ? bySize : std::max(bySize, limits.detailPx / finestDetailOf(scan, leaf.region)));
    // Each round sees the same picture in any copy of the leaf, so the answer is the same too.
    double zoom = usual;
    for (int round = 0; round < limits.mostRounds; ++round) {
        const auto [width, spacing] = meshAt(scan, leaf, zoom, job);
        const double uncrowded = std::max(usual, zoom * limits.meshPx / std::sqrt(width * spacing));
        const double before = std::exchange(zoom, std::min({uncrowded, zoom * limits.widestPx / width, greatest}));
        if (std::abs(zoom / before - 1) < limits.settledChange)
            break;
    }
    return zoom;
}

} // namespace nervure

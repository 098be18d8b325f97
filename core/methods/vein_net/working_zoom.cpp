#include "core/methods/vein_net/working_zoom.h"

#include "core/image/tiles.h"
#include "core/learning/resampling.h"
#include "core/methods/vein_net/vein_net.h"

#include <algorithm>

namespace nervure {
namespace {

double env(const char* n, double d)
{
    return getenv(n) ? atof(getenv(n)) : d;
}
struct ZoomLimits {
    double leafSidePx = env("SIDE", 560); ///< The root of a leaf's area, at the zoom that is tried first.
    double veinWidthPx = env("WIDTH", 2.6);
    double sizeShare =
        env("SHARE", 0.25); ///< The leaf's size has this much say, which steadies a leaf with few clear veins.
    int rounds = env("ROUNDS", 3);
    int windowPx = 512;
    double greatestZoom = 2.5;
    double mostEnlargedPx = 100e6;
    double doubtPx = 300; ///< With less vein than this, the width is hardly known, and the zoom hardly changes.
};
const ZoomLimits limits;

/// The geometric mean along the veins in the middle of a leaf, in the enlarged pixels.
double veinWidthAt(const Scan& scan, const Leaf& leaf, double zoom, const JobContext& job)
{
    const cv::Point middle = leaf.region.contains(leaf.centre) ? cv::Point(leaf.centre) : leaf.inside;
    const cv::Rect box = grown({middle, cv::Size()}, cvCeil(limits.windowPx / zoom / 2) - 1) & leaf.region.box;
    const Resampled window({scan.pixels(box)}, LeafMap::of(box.size(), {Region::around(leaf.region.within(box))}), zoom,
                           Smoothing::Even);
    if (window.leaves.leaves.empty())
        return limits.veinWidthPx;
    const Region& region = window.leaves.leaves[0].region;
    const auto onGrid = [](int length) { return (length + veinNetGridPx - 1) / veinNetGridPx * veinNetGridPx; };
    const cv::Rect area(0, 0, onGrid(window.scan.size().width), onGrid(window.scan.size().height));
    const cv::Mat3b answers = veinNet().run(LeafLight(window.scan.pixels, region).inputFor(area), job).back();
    double length = limits.doubtPx;
    double sum = length * std::log2(limits.veinWidthPx);
    for (int y = 0; y < answers.rows; ++y) {
        for (int x = 0; x < answers.cols; ++x) {
            const auto answer = [&](int which) {
                return static_cast<float>(answers(y, x)[which] - zeroLevel) / levelsPerAnswer;
            };
            if (answer(VeinNetAnswer::vein) > 0 && region.contains(cellPx * cv::Point(x, y))) {
                const double logWidth = answer(VeinNetAnswer::logWidth);
                const double own = std::min(1.0, answer(VeinNetAnswer::vein) / 3.0) * cellPx * cellPx /
                                   std::max(3.0, std::exp2(logWidth));
                length += own;
                sum += own * logWidth;
            }
        }
    }
    return std::exp2(sum / length);
}

} // namespace

double greatestZoomFor(double pixels)
{
    return std::clamp(std::sqrt(limits.mostEnlargedPx / pixels), 1.0, limits.greatestZoom);
}

double workingZoomOf(const Scan& scan, const LeafMap& leaves, const JobContext& job)
{
    if (getenv("ZOOM"))
        return atof(getenv("ZOOM"));
    if (leaves.leaves.empty())
        return 1;
    const Leaf& leaf = *std::ranges::max_element(leaves.leaves, {}, &Leaf::areaPx);
    const double greatest = greatestZoomFor(scan.size().area());
    const double bySize = limits.leafSidePx / std::sqrt(leaf.areaPx);
    // Each round sees the same picture in any copy of the leaf, so the answer is the same too.
    double zoom = std::min(bySize, greatest);
    for (int round = 0; round < limits.rounds; ++round) {
        const double byVeins = zoom * limits.veinWidthPx / veinWidthAt(scan, leaf, zoom, job);
        if (getenv("SAY"))
            fprintf(stderr, "zoom %.3f width %.2f\n", zoom, zoom * limits.veinWidthPx / byVeins);
        zoom = std::min(byVeins * std::pow(bySize / byVeins, limits.sizeShare), greatest);
    }
    return zoom;
}

} // namespace nervure

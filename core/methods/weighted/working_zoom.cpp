#include "core/methods/weighted/working_zoom.h"

#include "core/image/tiles.h"
#include "core/learning/resampling.h"
#include "core/methods/weighted/automatic_rules.h"
#include "core/methods/weighted/probability.h"

#include <algorithm>

namespace nervure {
namespace {

/// The share of the probability that is in pixels which the automatic rules are sure of, in the middle of a leaf.
double surenessAt(const Scan& scan, const Leaf& leaf, double zoom, PatchCache* cache, const JobContext& job)
{
    constexpr int halfSidePx = 300;
    constexpr int sure = 204;
    const cv::Rect box = grown({cv::Point(leaf.centre), cv::Size()}, cvRound(halfSidePx / zoom)) & leaf.region.box;
    const Resampled middle(
        {scan.pixels(box), {}, scan.pixelHash + '@' + std::to_string(box.x) + ',' + std::to_string(box.y)},
        LeafMap::of(box.size(), {Region::around(leaf.region.within(box))}), zoom);
    const cv::Mat1b probability = probabilityOf(middle.scan, middle.leaves, automaticRules(), {cache}, job.silent());
    return cv::sum(probability & (probability > sure))[0] / (cv::sum(probability)[0] + 1);
}

} // namespace

double workingZoomOf(const Scan& scan, const LeafMap& leaves, PatchCache* cache, const JobContext& job)
{
    // The bar for a change is high, so that the images of one study seldom part ways.
    constexpr double sureEnough = 0.2;
    constexpr double clearGain = 1.5;
    constexpr double leastLeafPx = 250e3;
    if (leaves.leaves.empty())
        return 1;
    const Leaf& leaf = *std::ranges::max_element(leaves.leaves, {}, &Leaf::areaPx);
    const double asItIs = surenessAt(scan, leaf, 1, cache, job);
    double best = 1;
    double toBeat = clearGain * asItIs;
    for (const double zoom : {2.0, 0.5, 0.25}) {
        const bool fits = zoom > 1 ? zoom * zoom * scan.size().area() <= mostEnlargedImagePx
                                   : zoom * zoom * leaf.areaPx >= leastLeafPx;
        if (const double sureness = fits && asItIs < sureEnough ? surenessAt(scan, leaf, zoom, cache, job) : 0;
            sureness > toBeat) {
            best = zoom;
            toBeat = sureness;
        }
    }
    return best;
}

} // namespace nervure

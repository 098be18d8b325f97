#include "core/methods/vein_net/glance.h"

#include "core/methods/vein_net/vein_net.h"

namespace nervure {

Glance::Glance(const Scan& scan, const Region& leaf, cv::Rect box, double zoom, const JobContext& job)
    : window({scan.pixels(box)}, LeafMap::of(box.size(), {Region::around(leaf.within(box))}), zoom, Framing::Canonical)
{
    if (window.leaves.leaves.empty())
        return;
    const cv::Size size = window.scan.size();
    const cv::Rect area(0, 0, static_cast<int>(cv::alignSize(size.width, veinNetGridPx)),
                        static_cast<int>(cv::alignSize(size.height, veinNetGridPx)));
    answers = veinNet().run(LeafLight(window.scan.pixels, window.leaves.leaves[0].region).inputFor(area), job).back();
}

} // namespace nervure

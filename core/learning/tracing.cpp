#include "core/learning/tracing.h"

namespace nervure {

LabelMap labelsOfTracing(const cv::Mat1b& tracing, const LeafMap& leaves, const cv::Mat1b& region)
{
    cv::Mat1b labels(leaves.size, 0);
    for (const Leaf& leaf : leaves.leaves) {
        const cv::Rect box = leaf.region.box;
        const cv::Mat1b traced = region.empty() ? leaf.region.mask : cv::Mat1b(leaf.region.mask & region(box));
        const cv::Mat1b veins = tracing(box) & traced;
        if (region.empty() && cv::countNonZero(veins) == 0)
            continue;
        labels(box).setTo(static_cast<int>(Label::NotVein), traced);
        labels(box).setTo(static_cast<int>(Label::Vein), veins);
    }
    return LabelMap(labels);
}

} // namespace nervure

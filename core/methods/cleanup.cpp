#include "core/methods/cleanup.h"

#include "core/image/masks.h"

namespace nervure {

cv::Mat1b withinEachLeaf(const cv::Mat1b& values, const LeafMap& leaves, const JobContext& job,
                         const std::function<cv::Mat1b(const cv::Mat1b&, const cv::Mat1b&)>& maskOf)
{
    cv::Mat1b veins(values.size(), 0);
    for (const Leaf& leaf : leaves.leaves) {
        job.throwIfCancelled();
        const auto& [box, inLeaf] = leaf.region;
        veins(box) |= maskOf(values(box) & inLeaf, inLeaf);
    }
    return veins;
}

cv::Mat1b cleanedUp(const cv::Mat1b& rawVeins, const LeafMap& leaves, const CleanupParams& params,
                    const JobContext& job)
{
    return withinEachLeaf(rawVeins, leaves, job, [&](const cv::Mat1b& raw, const cv::Mat1b& inLeaf) {
        cv::Mat1b own = closed(raw, params.closeRadiusPx) & inLeaf;
        removeSmallPieces(own, params.leastPiecePx);
        return own;
    });
}

} // namespace nervure

#include "core/pipeline/cleanup.h"

#include "core/image/masks.h"

namespace nervure {

cv::Mat1b cleanedUp(const cv::Mat1b& rawVeins, const LeafMap& leaves, const CleanupParams& params,
                    const JobContext& job)
{
    cv::Mat1b veins(rawVeins.size(), 0);
    for (const Leaf& leaf : leaves.leaves) {
        job.throwIfCancelled();
        const auto& [box, inLeaf] = leaf.region;
        cv::Mat1b own = closed(rawVeins(box) & inLeaf, params.closeRadiusPx);
        own &= inLeaf;
        removeSmallPieces(own, params.leastPiecePx);
        veins(box) |= own;
    }
    return veins;
}

} // namespace nervure

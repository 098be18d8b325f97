#pragma once

#include "core/base/job.h"
#include "core/base/param.h"
#include "core/leaves/leaf_map.h"

namespace nervure {

struct CleanupParams {
    int closeRadiusPx = 1;
    int leastPiecePx = 40;
    bool operator==(const CleanupParams&) const = default;

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.closeRadiusPx,
              ParamInfo{.key = "cleanup.close_radius",
                        .label = NERVURE_TR("Close gaps (px)"),
                        .help =
                            NERVURE_TR("Joins vein pixels across gaps of up to twice this many pixels. 0 joins none."),
                        .max = 10});
        visit(self.leastPiecePx,
              ParamInfo{.key = "cleanup.least_piece",
                        .label = NERVURE_TR("Remove specks (px)"),
                        .help = NERVURE_TR("Removes separate pieces with fewer pixels than this. 0 keeps them all."),
                        .max = 100000});
    }
};

/// The mask that `maskOf` makes of each leaf's values. It is given the leaf's box, with 0 off the leaf, and its mask.
cv::Mat1b withinEachLeaf(const cv::Mat1b& values, const LeafMap& leaves, const JobContext& job,
                         const std::function<cv::Mat1b(const cv::Mat1b&, const cv::Mat1b&)>& maskOf);

/// Closes small gaps and then removes specks, in each leaf on its own.
cv::Mat1b cleanedUp(const cv::Mat1b& rawVeins, const LeafMap& leaves, const CleanupParams& params,
                    const JobContext& job = {});

} // namespace nervure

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

/// Closes small gaps and then removes specks, in each leaf on its own.
cv::Mat1b cleanedUp(const cv::Mat1b& rawVeins, const LeafMap& leaves, const CleanupParams& params,
                    const JobContext& job = {});

} // namespace nervure

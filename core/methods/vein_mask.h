#pragma once

#include "core/base/param.h"

#include <opencv2/core.hpp>

namespace nervure {

/// How a probability becomes a mask.
struct MaskParams {
    double thresholdPercent = 50;
    int leastEvidence = 250;
    int leastHolePx = 30;
    bool closeGaps = false;
    bool completeMajor = true;
    bool redraw = true;
    bool operator==(const MaskParams&) const = default;

    /// A pixel is vein if its probability, from 0 to 255, is above this.
    int thresholdLevel() const { return static_cast<int>(2.55 * thresholdPercent); }

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.thresholdPercent,
              ParamInfo{.key = "veins.threshold",
                        .label = NERVURE_TR("Threshold (%)"),
                        .help = NERVURE_TR("A pixel is vein if its probability is above this. Training puts its own "
                                           "choice at 50. Lower it to find fainter veins."),
                        .min = 1,
                        .max = 99,
                        .slider = true});
        visit(self.leastEvidence,
              ParamInfo{.key = "veins.least_evidence",
                        .label = NERVURE_TR("Remove specks (evidence)"),
                        .help = NERVURE_TR("Removes separate pieces that are small or doubtful. At 250, a piece needs "
                                           "about 100 sure pixels, or many more doubtful ones. 0 keeps them all."),
                        .max = 5000});
        visit(self.leastHolePx,
              ParamInfo{.key = "veins.least_hole",
                        .label = NERVURE_TR("Fill pinholes (px)"),
                        .help = NERVURE_TR("Fills holes in the veins that have fewer pixels than this."),
                        .max = 1000});
        visit(self.closeGaps,
              ParamInfo{.key = "veins.close_gaps",
                        .label = NERVURE_TR("Let ants close gaps"),
                        .help = NERVURE_TR("Ants set out from the loose ends, and join those that the probability "
                                           "leads to another vein.")});
        visit(self.completeMajor,
              ParamInfo{.key = "veins.complete",
                        .label = NERVURE_TR("Follow main veins as they fade"),
                        .help = NERVURE_TR("Carries veins of orders 1 and 2 over their gaps and on to their tips, "
                                           "while the probability is at least 0.15 of the threshold.")});
        visit(self.redraw,
              ParamInfo{.key = "veins.redraw",
                        .label = NERVURE_TR("Draw veins at their true width"),
                        .help = NERVURE_TR(
                            "Centres each vein on the picture's, and draws it as wide as it is there. Otherwise the "
                            "mask is as wide as the probability, and areoles come out too small.")});
    }
};

/// The pixels above the threshold, less specks and with pinholes filled. Each value stands for `pixelsPerValue`.
cv::Mat1b veinMaskOf(const cv::Mat1b& probability, const MaskParams& params, double pixelsPerValue = 1);

} // namespace nervure

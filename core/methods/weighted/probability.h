#pragma once

#include "core/methods/weighted/patch_cache.h"

namespace nervure {

/// Scores as they are shown and thresholded: smoothed a little, so that edges are not ragged, and as probabilities
/// from 0 to 255, enlarged to `size`.
cv::Mat1b probabilityPicture(const cv::Mat1f& scores, const WeightedRules& rules, cv::Size size);

struct ScoringOptions {
    PatchCache* cache = nullptr; ///< Makes a second model quick, and changes no result.
    cv::Rect within;             ///< Unless it is empty, blocks that miss it are left 0.
};

/// Each pixel's probability of being vein, from 0 to 255. It is 0 off the leaves.
cv::Mat1b probabilityOf(const Scan& scan, const LeafMap& leaves, const WeightedRules& rules,
                        const ScoringOptions& options = {}, const JobContext& job = {});

} // namespace nervure

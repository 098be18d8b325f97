#pragma once

#include "core/base/job.h"
#include "core/image/scan.h"
#include "core/methods/weighted/blocks.h"
#include "core/methods/weighted/weighted_rule.h"

namespace nervure {

/// The image features of part of a leaf, and the scores that the first pass starts from.
struct Patch {
    cv::Rect area; ///< In pixels. The planes have a cell for each `cellPx` each way.
    cv::Mat1b onLeaf;
    FeaturePlanes planes;
    cv::Mat1f startScores;

    /// Unless `automaticStart` is wanted, the start scores are 0.
    static Patch of(const Scan& scan, const Block& block, const FeatureChoice& wanted, const JobContext& job = {});
    /// A copy of part of it, which must lie on its grid of `featureGridPx`.
    Patch cutTo(cv::Rect part) const;
    /// Its planes, and the wanted features of `scores`.
    FeaturePlanes planesAfter(const cv::Mat1f& scores, const FeatureChoice& wanted) const;
    /// What a pass makes of `scores` before any of its rules.
    cv::Mat1f carriedOver(const cv::Mat1f& scores, const Pass& pass) const;
    /// Gives the cells off the leaf a score that stands for no vein.
    void clearOffLeaf(cv::Mat1f& scores) const;
    /// `all` are the planes after `before`.
    cv::Mat1f scoresAfter(const Pass& pass, const FeaturePlanes& all, const cv::Mat1f& before) const;
    cv::Mat1f scoresAfter(std::span<const Pass> passes, const JobContext& job = {}) const;
};

/// Calls `visit` with the first cell and the end of each stretch that holds any of the mask, on all threads.
void forEachStretch(const cv::Mat1b& mask, const std::function<void(size_t, size_t)>& visit);

} // namespace nervure

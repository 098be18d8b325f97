#pragma once

#include "core/image/canonical_pose.h"
#include "core/image/label_map.h"
#include "core/image/scan.h"
#include "core/learning/working_scale.h"
#include "core/leaves/leaf_map.h"

// How a model meets an image at another scale than its own.
namespace nervure {

enum class Framing {
    Plain,    ///< The whole image, as it lies.
    Canonical ///< Cut to the leaves, posed and evenly smoothed, so that every copy of a picture comes out alike.
};

class Resampled {
public:
    Scan scan;
    LeafMap leaves;

    /// Throws an Error if the image would grow too large.
    Resampled(const Scan& source, const LeafMap& sourceLeaves, double zoom, Framing framing = Framing::Plain);

    cv::Point fromOriginal(cv::Point pixel) const;
    cv::Rect fromOriginal(cv::Rect area) const;
    /// The labels under an area, at their own size.
    cv::Mat1b labelsUnder(cv::Rect area, const LabelMap& labels) const;
    /// At this size, and lying as the original does.
    cv::Mat1b unposed(const cv::Mat1b& picture) const { return m_pose.unposed(picture); }
    cv::Mat1b atOriginalSize(const cv::Mat1b& picture) const;

private:
    cv::Size m_original;
    cv::Rect m_part;
    CanonicalPose m_pose; ///< Of that part.
};

/// Averaged when it shrinks, so that nothing falls between the pixels, and interpolated when it grows.
cv::Mat resampledTo(const cv::Mat& picture, cv::Size size);

} // namespace nervure

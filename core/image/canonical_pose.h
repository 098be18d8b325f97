#pragma once

#include <opencv2/core.hpp>

namespace nervure {

/// The flips that bring a shape to one pose, however it was mirrored or turned by right angles. A step that favours
/// some direction, as thinning does, then gives the same for all such copies.
class CanonicalPose {
public:
    /// The shape comes to lie upright, with its longer tails to the right and downwards.
    explicit CanonicalPose(const cv::Mat1b& shape);
    /// The pose that leaves a picture as it is.
    explicit CanonicalPose(cv::Size size) : m_size(size) {}

    /// Of a picture of the shape's size. It may share its pixels with that.
    cv::Mat posed(const cv::Mat& picture) const;
    cv::Size posed(cv::Size size) const { return m_transposes ? cv::Size(size.height, size.width) : size; }
    cv::Rect posed(cv::Rect area) const;
    cv::Mat unposed(const cv::Mat& picture) const;
    cv::Rect unposed(cv::Rect area) const;
    /// Where a place in the posed picture was.
    cv::Point2f original(cv::Point2f place) const;
    bool mirrors() const { return (m_flipsX != m_flipsY) != m_transposes; }

private:
    cv::Mat flipped(const cv::Mat& picture) const;
    cv::Rect flipped(cv::Rect area) const;
    cv::Rect transposed(cv::Rect area) const;

    cv::Size m_size;
    bool m_flipsX = false;
    bool m_flipsY = false;
    bool m_transposes = false; ///< After the flips.
};

} // namespace nervure

#include "core/image/canonical_pose.h"

#include <opencv2/imgproc.hpp>

namespace nervure {

CanonicalPose::CanonicalPose(const cv::Mat1b& shape) : m_size(shape.size())
{
    const cv::Moments moments = cv::moments(shape, true);
    m_flipsX = moments.mu30 < 0;
    m_flipsY = moments.mu03 < 0;
    m_transposes = moments.mu20 > moments.mu02;
}

cv::Mat CanonicalPose::posed(const cv::Mat& picture) const
{
    cv::Mat flipped;
    if (m_flipsX || m_flipsY)
        cv::flip(picture, flipped, m_flipsX && m_flipsY ? -1 : m_flipsX ? 1 : 0);
    else
        flipped = picture;
    return m_transposes ? cv::Mat(flipped.t()) : flipped;
}

cv::Point2f CanonicalPose::original(cv::Point2f place) const
{
    if (m_transposes)
        std::swap(place.x, place.y);
    return {m_flipsX ? static_cast<float>(m_size.width - 1) - place.x : place.x,
            m_flipsY ? static_cast<float>(m_size.height - 1) - place.y : place.y};
}

} // namespace nervure

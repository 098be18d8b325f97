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

cv::Mat CanonicalPose::flipped(const cv::Mat& picture) const
{
    if (!m_flipsX && !m_flipsY)
        return picture;
    cv::Mat result;
    cv::flip(picture, result, m_flipsX && m_flipsY ? -1 : m_flipsX ? 1 : 0);
    return result;
}

cv::Rect CanonicalPose::flipped(cv::Rect area) const
{
    return {m_flipsX ? m_size.width - area.br().x : area.x, m_flipsY ? m_size.height - area.br().y : area.y, area.width,
            area.height};
}

cv::Rect CanonicalPose::transposed(cv::Rect area) const
{
    return m_transposes ? cv::Rect(area.y, area.x, area.height, area.width) : area;
}

cv::Mat CanonicalPose::posed(const cv::Mat& picture) const
{
    return m_transposes ? cv::Mat(flipped(picture).t()) : flipped(picture);
}

cv::Rect CanonicalPose::posed(cv::Rect area) const
{
    return transposed(flipped(area));
}

cv::Mat CanonicalPose::unposed(const cv::Mat& picture) const
{
    return flipped(m_transposes ? cv::Mat(picture.t()) : picture);
}

cv::Rect CanonicalPose::unposed(cv::Rect area) const
{
    return flipped(transposed(area));
}

cv::Point2f CanonicalPose::original(cv::Point2f place) const
{
    if (m_transposes)
        std::swap(place.x, place.y);
    return {m_flipsX ? static_cast<float>(m_size.width - 1) - place.x : place.x,
            m_flipsY ? static_cast<float>(m_size.height - 1) - place.y : place.y};
}

} // namespace nervure

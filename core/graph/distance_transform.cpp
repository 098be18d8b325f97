#include "core/graph/distance_transform.h"

#include <algorithm>
#include <cmath>

namespace nervure {

DistanceTransform::DistanceTransform(const cv::Mat1b& mask, Beyond beyond, bool inverted)
    : m_vertical(mask.size()), m_beyond(beyond)
{
    constexpr int farthest = 65535;
    const int width = mask.cols;
    const std::vector<ushort> outside(width, beyond == Beyond::Set ? farthest : 0);
    for (int y = 0; y < mask.rows; ++y) {
        const ushort* above = y > 0 ? m_vertical[y - 1] : outside.data();
        const uchar* set = mask[y];
        ushort* row = m_vertical[y];
        for (int x = 0; x < width; ++x)
            row[x] = static_cast<ushort>(std::min(above[x] + 1, (set[x] != 0) != inverted ? farthest : 0));
    }
    for (int y = mask.rows - 1; y >= 0; --y) {
        const ushort* below = y + 1 < mask.rows ? m_vertical[y + 1] : outside.data();
        ushort* row = m_vertical[y];
        for (int x = 0; x < width; ++x)
            row[x] = static_cast<ushort>(std::min<int>(row[x], below[x] + 1));
    }
}

float DistanceTransform::at(cv::Point pixel) const
{
    const int width = m_vertical.cols;
    const int x = std::clamp(pixel.x, 0, width - 1);
    const ushort* row = m_vertical[std::clamp(pixel.y, 0, m_vertical.rows - 1)];
    int64_t least = m_beyond == Beyond::Set ? row[x] : std::min<int>({row[x], x + 1, width - x});
    least *= least;
    for (int64_t aside = 1; aside * aside < least && aside < width; ++aside) {
        const int64_t vertical =
            std::min(row[std::max<int64_t>(x - aside, 0)], row[std::min<int64_t>(x + aside, width - 1)]);
        least = std::min(least, aside * aside + vertical * vertical);
    }
    return std::sqrt(static_cast<float>(least));
}

} // namespace nervure

#pragma once

#include "core/leaves/region.h"

#include <array>

namespace nervure {

/// The vein network, and the weighted rules after it, answer for cells of this many pixels each way.
constexpr int cellPx = 2;

/// How one leaf is lit, and how much contrast it has. It is measured once, so that every part is treated alike.
class LeafLight {
public:
    static constexpr int channels = 16;
    static constexpr int leafChannel = 12;
    static constexpr int levelsPerLeafPixel = 8;

    /// The pixels are 8-bit grey or RGB. They and the leaf must outlive this.
    LeafLight(const cv::Mat& pixels, const Region& leaf);

    /// For each cell of an area: its four pixels' lightness, redness and blueness, relative to their surroundings and
    /// to the leaf's contrast; how much of it is leaf; how bright its surroundings are; and the leaf's greenness and
    /// contrast.
    cv::Mat inputFor(cv::Rect area) const;

private:
    cv::Vec3f colourAt(int x, int y) const;
    void measureSurroundings();
    float contrast() const;
    cv::Vec3f surroundingsAt(cv::Point2f pixel) const;

    const cv::Mat& m_pixels;
    const Region& m_leaf;
    std::array<float, 256> m_logs{};
    cv::Mat3f m_surroundings;
    cv::Vec3f m_mean;
    float m_contrast = 1;
};

} // namespace nervure

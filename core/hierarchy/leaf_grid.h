#pragma once

#include "core/graph/centreline.h"
#include "core/image/canonical_pose.h"
#include "core/leaves/region.h"

namespace nervure {

/// A leaf at one small size and in its canonical pose, where its main veins are looked for. So the search takes as long
/// on any scan, and gives the same for an enlarged, mirrored or turned copy.
class LeafGrid {
public:
    static constexpr float leafSize = 176; ///< The root of its area, in cells. Close secondaries are still apart.
    static constexpr int border = 6;       ///< Cells around its box, so that no step from the leaf leaves the grid.

    explicit LeafGrid(const Region& leaf);

    /// Of a picture of the leaf's box, at any size. The border is 0.
    cv::Mat1b cellsOf(const cv::Mat1b& picture) const;
    cv::Mat1b cellsOf(const Region& part) const { return cellsOf(part.within(m_box)); }

    float cellPx() const { return m_cellPx; }
    cv::Point2f toGrid(cv::Point2f place) const { return m_toGrid * cv::Vec3f(place.x, place.y, 1); }
    cv::Point2f toImage(cv::Point2f cell) const { return m_toImage * cv::Vec3f(cell.x, cell.y, 1); }
    Centreline toGrid(Centreline line) const;
    Centreline toImage(Centreline line) const;

private:
    cv::Rect m_box;
    float m_cellPx;
    cv::Size m_size; ///< Of the box, in cells and not posed.
    CanonicalPose m_pose;
    cv::Matx23f m_toImage;
    cv::Matx23f m_toGrid;
};

} // namespace nervure

#include "core/hierarchy/leaf_grid.h"

#include "core/hierarchy/outline.h"
#include "core/image/resized.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// In cells. A needle that lies at a slant has a box that is far larger than itself.
constexpr float mostBoxSize = 1200;

} // namespace

LeafGrid::LeafGrid(const Region& leaf)
    : m_box(leaf.box),
      m_cellPx(std::max(leafSizeOf(leaf) / leafSize, std::sqrt(static_cast<float>(m_box.area())) / mostBoxSize)),
      m_size(std::max(1, cvRound(static_cast<float>(m_box.width) / m_cellPx)),
             std::max(1, cvRound(static_cast<float>(m_box.height) / m_cellPx))),
      m_pose(resized(leaf.mask, m_size) > 127)
{
    const cv::Point2f half(0.5F, 0.5F);
    const auto placeOf = [&](cv::Point2f cell) {
        const cv::Point2d unposed = m_pose.original(cell - cv::Point2f(border, border)) + half;
        return cv::Point2f(cv::Point2d(m_box.x + unposed.x * m_box.width / m_size.width,
                                       m_box.y + unposed.y * m_box.height / m_size.height)) -
               half;
    };
    const std::vector<cv::Point2f> cells{{0, 0}, {leafSize, 0}, {0, leafSize}};
    const std::vector places{placeOf(cells[0]), placeOf(cells[1]), placeOf(cells[2])};
    m_toImage = cv::getAffineTransform(cells, places);
    m_toGrid = cv::getAffineTransform(places, cells);
}

cv::Mat1b LeafGrid::cellsOf(const cv::Mat1b& picture) const
{
    cv::Mat1b cells;
    cv::copyMakeBorder(m_pose.posed(resized(picture, m_size)), cells, border, border, border, border,
                       cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
    return cells;
}

Centreline LeafGrid::toGrid(Centreline line) const
{
    for (VeinPoint& point : line)
        point = {toGrid(point.at), point.width / m_cellPx};
    return line;
}

Centreline LeafGrid::toImage(Centreline line) const
{
    for (VeinPoint& point : line)
        point = {toImage(point.at), point.width * m_cellPx};
    return line;
}

} // namespace nervure

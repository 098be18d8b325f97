#include "core/leaves/region.h"

#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

template <class Draw>
Region drawn(const std::vector<cv::Point>& points, int margin, cv::Rect frame, const Draw& draw)
{
    const cv::Rect box = grown(cv::boundingRect(points), margin) & frame;
    if (box.empty())
        return {};
    std::vector<cv::Point> local = points;
    for (cv::Point& point : local)
        point -= box.tl();
    cv::Mat1b mask(box.size(), 0);
    draw(mask, local);
    return Region::around(mask, box.tl());
}

} // namespace

Region Region::around(const cv::Mat1b& mask, cv::Point origin)
{
    const cv::Rect used = cv::boundingRect(mask);
    if (used.empty())
        return {};
    return {used + origin, used.size() == mask.size() && !mask.isSubmatrix() ? mask : mask(used).clone()};
}

Region Region::ofPolygon(const std::vector<cv::Point>& corners, cv::Rect frame)
{
    return drawn(corners, 0, frame, [](cv::Mat1b& mask, const auto& points) { cv::fillPoly(mask, points, 255); });
}

Region Region::ofLine(const std::vector<cv::Point>& points, int width, cv::Rect frame)
{
    return drawn(points, width, frame,
                 [&](cv::Mat1b& mask, const auto& local) { cv::polylines(mask, local, false, 255, width); });
}

cv::Mat1b Region::within(cv::Rect other) const
{
    cv::Mat1b result(other.size(), 0);
    if (const cv::Rect shared = box & other; !shared.empty())
        mask(shared - box.tl()).copyTo(result(shared - other.tl()));
    return result;
}

Region Region::united(const Region& other) const
{
    const cv::Rect both = box | other.box;
    return both.empty() ? Region{} : Region{both, within(both) | other.within(both)};
}

Region Region::without(const Region& other) const
{
    return (box & other.box).empty() ? *this : around(mask & ~other.within(box), box.tl());
}

std::vector<Region> Region::pieces() const
{
    std::vector<Region> regions;
    if (empty())
        return regions;
    const PieceMap found(mask);
    for (const PieceMap::Piece& piece : found.list)
        regions.push_back({piece.box + box.tl(), found.maskOf(piece)});
    return regions;
}

} // namespace nervure

#include "core/leaves/region.h"

#include "core/image/run_pieces.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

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

Region regionOf(const RunPieces::Piece& piece, cv::Point origin)
{
    cv::Mat1b mask(piece.box.size(), 0);
    for (const RunPieces::Run& run : piece.runs)
        std::fill_n(&mask(run.y - piece.box.y, run.from - piece.box.x), run.to - run.from, 255);
    return {piece.box + origin, mask};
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

void Region::addTo(cv::Mat1b& image) const
{
    if (!empty())
        image(box) |= mask;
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

std::vector<Region> Region::pieces(int leastArea) const
{
    std::vector<Region> regions;
    if (empty())
        return regions;
    const RunPieces found = RunPieces::of(mask);
    for (const RunPieces::Piece& piece : found.list())
        if (piece.area >= leastArea)
            regions.push_back(regionOf(piece, box.tl()));
    return regions;
}

Region Region::largestPiece() const
{
    const std::vector<Region> all = pieces();
    return all.empty() ? Region{} : std::ranges::max(all, {}, &Region::area);
}

std::vector<Region> Region::holes() const
{
    std::vector<Region> regions;
    if (empty())
        return regions;
    const cv::Rect inner = grown({{}, box.size()}, -1);
    const RunPieces found = RunPieces::between(mask);
    for (const RunPieces::Piece& piece : found.list())
        if ((piece.box & inner) == piece.box)
            regions.push_back(regionOf(piece, box.tl()));
    return regions;
}

Region Region::withHolesFilledUpTo(double area) const
{
    Region filled{box, mask.clone()};
    for (const Region& hole : holes())
        if (hole.area() < area)
            filled.mask(hole.box - box.tl()) |= hole.mask;
    return filled;
}

Region Region::intersected(const Region& other) const
{
    const cv::Rect shared = box & other.box;
    return shared.empty() ? Region{} : around(within(shared) & other.within(shared), shared.tl());
}

} // namespace nervure

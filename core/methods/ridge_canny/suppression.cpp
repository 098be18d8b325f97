#include "core/methods/ridge_canny/suppression.h"

#include "core/image/interpolation.h"
#include "core/image/tiles.h"

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

/// Larger than usual, as wide filters need a wide margin around each tile.
constexpr int ridgeTileSide = 256;

std::vector<RidgePoint> maximaOf(const FilteredTile& tile, const RidgeStatistics& statistics, cv::Point origin)
{
    constexpr int rim = FilteredTile::rim;
    const cv::Mat1f response = statistics.responseOf(tile);
    std::vector<RidgePoint> points;
    std::vector<uchar> worthALook(response.cols);
    for (int y = rim; y < response.rows - rim; ++y) {
        const float* above = response[y - 1];
        const float* row = response[y];
        const float* below = response[y + 1];
        const uchar* inside = tile.inside[y];
        uchar* flags = worthALook.data();
        // A peak across any direction is one across a row, a column or a diagonal too, and that test is vectorised.
        for (int x = rim, end = response.cols - rim; x < end; ++x) {
            const float lowestPair =
                std::min(std::min(std::max(row[x - 1], row[x + 1]), std::max(above[x], below[x])),
                         std::min(std::max(above[x - 1], below[x + 1]), std::max(above[x + 1], below[x - 1])));
            flags[x] =
                inside[x] & static_cast<uchar>(row[x] >= std::max<float>(lowestPair, RidgeParams::leastThreshold));
        }
        for (int x = rim; x < response.cols - rim; ++x) {
            if (flags[x] == 0)
                continue;
            const int scale = strongestScale(tile, statistics, x, y);
            const cv::Point2f normal = tile.normalAt(scale, x, y);
            if (normal == cv::Point2f())
                continue;
            const cv::Point2f here(static_cast<float>(x), static_cast<float>(y));
            const float ahead = interpolated(response, here + normal);
            const float behind = interpolated(response, here - normal);
            const float bend = ahead + behind - 2 * row[x];
            if (row[x] >= ahead && row[x] >= behind && bend < 0)
                points.push_back(
                    {origin + cv::Point(x - rim, y - rim), normal, (behind - ahead) / (2 * bend), row[x], scale});
        }
    }
    return points;
}

} // namespace

const RidgePoint* RidgeField::pointAt(cv::Point pixel) const
{
    const std::span row(points.data() + rowStarts[pixel.y], points.data() + rowStarts[pixel.y + 1]);
    const auto found =
        std::ranges::lower_bound(row, pixel.x, {}, [](const RidgePoint& point) { return point.pixel.x; });
    return found != row.end() && found->pixel == pixel ? &*found : nullptr;
}

cv::Point2f RidgeField::inImage(cv::Point2f working) const
{
    const cv::Point2f half(0.5F, 0.5F);
    return (working + half) / statistics.params.zoom() - half;
}

std::vector<cv::Rect> ridgeTilesOf(const LeafMap& leaves)
{
    std::vector<cv::Rect> tiles;
    for (const cv::Rect& tile : tilesOf({{}, leaves.size}, ridgeTileSide)) {
        cv::Rect used;
        for (const Leaf& leaf : leaves.leaves)
            if (const cv::Rect shared = tile & leaf.region.box;
                !shared.empty() && cv::countNonZero(leaf.region.mask(shared - leaf.region.box.tl())) > 0)
                used |= shared;
        if (!used.empty())
            tiles.push_back(used);
    }
    return tiles;
}

int strongestScale(const FilteredTile& tile, const RidgeStatistics& statistics, int x, int y)
{
    size_t best = 0;
    for (size_t scale = 1; scale < statistics.gains.size(); ++scale)
        if (tile.responses[scale](y, x) * statistics.gains[scale] > tile.responses[best](y, x) * statistics.gains[best])
            best = scale;
    return static_cast<int>(best);
}

RidgeField suppressNonMaxima(const Scan& scan, const LeafMap& leaves, const RidgeStatistics& statistics,
                             const JobContext& job)
{
    const int zoom = statistics.params.zoom();
    const std::vector<cv::Rect> tiles = ridgeTilesOf(leaves);
    std::vector<std::vector<RidgePoint>> found(tiles.size());
    parallelFor(tiles.size(), job, [&](size_t i) {
        found[i] = maximaOf(filterTile(scan, leaves, tiles[i], statistics.params), statistics, tiles[i].tl() * zoom);
    });

    RidgeField field{statistics, scan.size() * zoom};
    field.rowStarts.resize(field.size.height + 1);
    for (const auto& points : found)
        for (const RidgePoint& point : points)
            ++field.rowStarts[point.pixel.y + 1];
    std::partial_sum(field.rowStarts.begin(), field.rowStarts.end(), field.rowStarts.begin());
    field.points.resize(field.rowStarts.back());
    std::vector<size_t> next = field.rowStarts;
    for (const auto& points : found)
        for (const RidgePoint& point : points)
            field.points[next[point.pixel.y]++] = point;
    return field;
}

} // namespace nervure

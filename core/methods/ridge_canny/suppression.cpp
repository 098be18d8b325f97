#include "core/methods/ridge_canny/suppression.h"

#include "core/image/interpolation.h"
#include "core/image/tiles.h"

#include <algorithm>
#include <bit>

namespace nervure {
namespace {

/// Larger than usual, as wide filters need a wide margin around each tile.
constexpr int ridgeTileSide = 256;

std::vector<RidgePoint> maximaOf(const FilteredTile& tile, const RidgeStatistics& statistics, float weakest,
                                 cv::Point origin)
{
    constexpr int rim = FilteredTile::rim;
    const cv::Mat1f response = statistics.responseOf(tile);
    thread_local std::vector<RidgePoint> points;
    points.clear();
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
            flags[x] = inside[x] & static_cast<uchar>(row[x] >= std::max(lowestPair, weakest));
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
    return {points.begin(), points.end()};
}

} // namespace

const RidgePoint* RidgeField::pointAt(cv::Point pixel) const
{
    const Run& run = runAt(pixel);
    const uint32_t bit = 1U << (pixel.x % 32);
    return (run.present & bit) == 0 ? nullptr : &tiles[run.tile][run.first + std::popcount(run.present & (bit - 1))];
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
                             const RidgeParams& params, const JobContext& job)
{
    const int zoom = statistics.params.zoom();
    const std::vector<cv::Rect> tiles = ridgeTilesOf(leaves);
    // Most crests are noise below 2, and few thresholds want those.
    RidgeField field{statistics, statistics.thresholds(params).low < 2 ? float{RidgeParams::leastThreshold} : 2,
                     scan.size() * zoom};
    field.tiles.resize(tiles.size());
    const size_t runsInRow = field.size.width / 32 + 1;
    field.runs.resize(runsInRow * field.size.height);
    // The tiles' grid is a multiple of 32, so no two share a run.
    parallelFor(tiles.size(), job, [&](size_t tile) {
        field.tiles[tile] = maximaOf(filterTile(scan, leaves, tiles[tile], statistics.params), statistics,
                                     field.weakest, tiles[tile].tl() * zoom);
        for (int index = 0; const RidgePoint& point : field.tiles[tile]) {
            RidgeField::Run& run = field.runs[point.pixel.y * runsInRow + point.pixel.x / 32];
            run = {run.present | 1U << (point.pixel.x % 32), static_cast<int>(tile),
                   run.present == 0 ? index : run.first};
            ++index;
        }
    });
    return field;
}

} // namespace nervure

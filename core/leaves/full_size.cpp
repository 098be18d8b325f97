#include "core/leaves/full_size.h"

#include "core/image/masks.h"
#include "core/image/run_pieces.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// Pixels are the overview's, and colours are levels of red, green and blue, in which blur mixes them evenly.
struct EdgeLimits {
    int band = 2;              ///< In pixels, to either side of the overview's edge.
    int reach = 4;             ///< In pixels. The colours of the two sides are the means within it.
    float blendWeight = 0.02F; ///< Of a pixel at the edge in those means. It counts where a petiole has no other.
    float leastApart = 15;     ///< Two sides that are nearer in colour say little, and the overview's edge stays.
    float mottling = 12; ///< Times the leaf's variance, likewise. An areole at the margin must not pass for paper.
    float overviewWeight = 0.1F; ///< Of the overview's edge, against the colours.
    double blur = 0.4;           ///< In pixels: the radius over which a fine scan's noise is evened out.
    int tile = 32;               ///< In the scan's pixels.
    double speck = 12;           ///< In pixels. A smaller piece is noise,
    double pinhole = 2;          ///< and so is a smaller hole.
};
constexpr EdgeLimits limits;

/// A pixel of the scan, between two of the overview.
struct Between {
    int before;
    int after;
    float share; ///< Of the way.
};

std::vector<Between> placesAmong(int first, int count, double zoom, int smallFirst, int smallCount)
{
    std::vector<Between> places;
    for (int pixel = first; pixel < first + count; ++pixel) {
        const double place = std::clamp((pixel + 0.5) / zoom - 0.5 - smallFirst, 0.0, smallCount - 1.0);
        const int before = cvFloor(place);
        places.push_back({before, std::min(before + 1, smallCount - 1), static_cast<float>(place - before)});
    }
    return places;
}

/// For each pixel near the edge, a linear function of colour that is positive for leaf.
struct Verdicts {
    Verdicts(const Region& region, cv::Rect box, const Overview& overview)
        : inside(region.within(box)), functions(box.size())
    {
        band = dilated(inside, limits.band) & dilated(~inside, limits.band);
        const cv::Mat1b blend = dilated(inside, 1) & dilated(~inside, 1);
        cv::Mat1b soft;
        cv::GaussianBlur(inside, soft, {3, 3}, 0);
        for (int y = 0; y < box.height; ++y)
            for (int x = 0; x < box.width; ++x) {
                if (band(y, x) == 0) {
                    functions(y, x) = {0, 0, 0, inside(y, x) != 0 ? 0.5F : -0.5F};
                    continue;
                }
                functions(y, x) = functionAt({x, y}, overview.rgb(box), blend);
                functions(y, x)[3] += limits.overviewWeight * (static_cast<float>(soft(y, x)) / 127.5F - 1);
            }
    }

    cv::Vec4f functionAt(cv::Point pixel, const cv::Mat3b& colours, const cv::Mat1b& blend) const
    {
        std::array<cv::Vec3f, 2> sums;
        std::array<float, 2> weights{};
        float squares = 0;
        const cv::Rect window = grown({pixel, cv::Size(1, 1)}, limits.reach) & cv::Rect({}, inside.size());
        for (int y = window.y; y < window.br().y; ++y)
            for (int x = window.x; x < window.br().x; ++x) {
                const float weight = blend(y, x) != 0 ? limits.blendWeight : 1;
                sums[inside(y, x) & 1U] += weight * cv::Vec3f(colours(y, x));
                weights[inside(y, x) & 1U] += weight;
                if (inside(y, x) != 0)
                    squares += weight * cv::Vec3f(colours(y, x)).dot(colours(y, x));
            }
        const cv::Vec3f out = sums[0] / weights[0];
        const cv::Vec3f in = sums[1] / weights[1];
        const cv::Vec3f slope = (in - out) / ((in - out).dot(in - out) + limits.leastApart * limits.leastApart +
                                              limits.mottling * (squares / weights[1] - in.dot(in)));
        return {slope[0], slope[1], slope[2], -slope.dot(in + out) / 2};
    }

    uchar of(const cv::Vec3b& colour, const Between& x, const Between& y) const
    {
        if (band(y.before, x.before) == 0 && band(y.after, x.after) == 0)
            return inside(y.before, x.before);
        const cv::Vec4f terms(colour[0], colour[1], colour[2], 1);
        const auto along = [&](int row) {
            return (1 - x.share) * functions(row, x.before).dot(terms) + x.share * functions(row, x.after).dot(terms);
        };
        return (1 - y.share) * along(y.before) + y.share * along(y.after) > 0 ? 255 : 0;
    }

    cv::Mat1b inside;
    cv::Mat1b band;
    cv::Mat4f functions;
};

} // namespace

Region withEdgeFromScan(const Region& region, const Overview& overview, const Scan& scan, const JobContext& job)
{
    const cv::Rect small = grown(region.box, limits.band + 1) & overview.frame();
    const Verdicts verdicts(region, small, overview);
    const cv::Point2d zoom = overview.zoom();
    const cv::Rect box = overview.toScan(small);
    const std::vector<Between> columns = placesAmong(box.x, box.width, zoom.x, small.x, small.width);
    const std::vector<Between> rows = placesAmong(box.y, box.height, zoom.y, small.y, small.height);
    const int blur = cvFloor(limits.blur * zoom.x);

    cv::Mat1b mask(box.size(), 0);
    const std::vector<cv::Rect> tiles = tilesOf({{}, box.size()}, limits.tile);
    parallelFor(tiles.size(), job, [&](size_t index) {
        const cv::Rect tile = tiles[index];
        const cv::Rect under(cv::Point(columns[tile.x].before, rows[tile.y].before),
                             cv::Point(columns[tile.br().x - 1].after + 1, rows[tile.br().y - 1].after + 1));
        if (cv::countNonZero(verdicts.band(under)) == 0) {
            mask(tile) = verdicts.inside(under.tl());
            return;
        }
        cv::Mat3b colours = rgbOf(paddedTile(scan.pixels, tile + box.tl(), blur));
        if (blur > 0)
            cv::blur(colours, colours, {2 * blur + 1, 2 * blur + 1});
        for (int y = 0; y < tile.height; ++y)
            for (int x = 0; x < tile.width; ++x)
                mask(tile.y + y, tile.x + x) =
                    verdicts.of(colours(y + blur, x + blur), columns[tile.x + x], rows[tile.y + y]);
    });

    const int speck = cvCeil(limits.speck * zoom.x * zoom.y);
    removeSmallPieces(mask, speck);
    const RunPieces gaps = RunPieces::between(mask);
    for (const RunPieces::Piece& gap : gaps.list())
        if (gap.area < limits.pinhole * zoom.x * zoom.y)
            gap.fill(mask, 255);
    return Region::around(mask, box.tl());
}

Region enlargedToScan(const Region& region, const Overview& overview)
{
    if (region.area() == overview.frame().area())
        return Region::ofBox({{}, overview.scanSize});
    cv::Mat1b mask;
    cv::resize(region.within(overview.frame()), mask, overview.scanSize);
    cv::threshold(mask, mask, 127, 255, cv::THRESH_BINARY);
    return Region::around(mask);
}

} // namespace nervure

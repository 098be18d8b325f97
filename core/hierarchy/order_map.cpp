#include "core/hierarchy/order_map.h"

#include "core/base/message.h"
#include "core/image/colour_maps.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

/// How edges' values are spread over the mask.
struct PaintingLimits {
    float majorExtraWidth = 1; ///< In pixels, so that a major vein takes the whole of its junctions.
    int tileMargin = 48;       ///< In pixels. Few are further from paint, as wide veins are painted whole.
};
constexpr PaintingLimits limits;

/// Spreads the painted values over the rest of the mask, ring by ring.
void spread(cv::Mat1b& painted, const cv::Mat1b& mask)
{
    std::vector<cv::Point> front;
    cv::findNonZero(painted, front);
    const cv::Rect frame({}, mask.size());
    for (std::vector<cv::Point> next; !front.empty(); front = std::exchange(next, {})) {
        for (const cv::Point pixel : front) {
            for (const cv::Point step : {cv::Point(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (const cv::Point to = pixel + step; frame.contains(to) && mask(to) != 0 && painted(to) == 0) {
                    painted(to) = painted(pixel);
                    next.push_back(to);
                }
            }
        }
    }
}

} // namespace

const std::array<VeinShade, shadeCount>& veinShades()
{
    const cv::Vec3b red(255, 75, 30);
    const cv::Vec3b green(0, 225, 160);
    static const std::array<VeinShade, shadeCount> shades{
        {{},
         {NERVURE_TR("Order 1"), red, 1},
         {NERVURE_TR("Order 2"), colours::yellow, 2},
         {NERVURE_TR("Order 3"), colours::skyBlue, 3},
         {NERVURE_TR("Higher orders"), colours::purple, 4},
         {NERVURE_TR("Intersecondary"), green, 2},
         {NERVURE_TR("Large vein"), red, 1},
         {NERVURE_TR("Small vein"), colours::blue, 1},
         {NERVURE_TR("Cross vein"), green, 2},
         {},
         {},
         {NERVURE_TR("Wide"), red, widthClassOffset + 1},
         {NERVURE_TR("Medium"), colours::yellow, widthClassOffset + 2},
         {NERVURE_TR("Fine"), colours::skyBlue, widthClassOffset + 3}}};
    return shades;
}

int shadeOf(const Venation& venation, const WholeVein& vein)
{
    constexpr std::array kinds{VeinKind::Intersecondary, VeinKind::LargeLongVein, VeinKind::SmallLongVein,
                               VeinKind::CrossVein};
    const auto* const own = std::ranges::find(kinds, vein.kind);
    return own != kinds.end() ? highestOrder + 1 + static_cast<int>(own - kinds.begin())
                              : vein.rank + (venation.hasOrders() ? 0 : widthClassOffset);
}

const std::array<cv::Vec3b, shadeCount>& rankColours()
{
    static const auto table = [] {
        std::array<cv::Vec3b, shadeCount> all{};
        for (size_t rank = 0; rank < all.size(); ++rank)
            all.at(rank) = veinShades().at(rank).rank == rank ? veinShades().at(rank).colour : cv::Vec3b();
        return all;
    }();
    return table;
}

const char* rankName(int rank, bool isOrder)
{
    return veinShades().at(rank + (isOrder ? 0 : widthClassOffset)).name;
}

cv::Mat1b paintedByEdge(const Venation& venation, const std::function<int(int edge)>& valueOf)
{
    const std::vector<Edge>& edges = venation.network.edges;
    const auto& [box, mask] = venation.mask;
    cv::Mat1b painted(box.size(), 0);
    std::vector<int> finestFirst(edges.size());
    std::iota(finestFirst.begin(), finestFirst.end(), 0);
    std::ranges::stable_sort(finestFirst, std::greater(), [&](int edge) { return venation.rankOf(edge); });
    const cv::Point2f origin = box.tl();
    for (const int index : finestFirst) {
        const Centreline& line = edges[index].line;
        if (edges[index].gap)
            continue;
        const int value = valueOf(index);
        if (venation.rankOf(index) <= highestMajorOrder)
            drawCentreline(painted, box.tl(), line, value, limits.majorExtraWidth);
        else
            for (size_t i = 1; i < line.size(); ++i)
                cv::line(painted, line[i - 1].at - origin, line[i].at - origin, value);
    }
    if (edges.empty())
        return painted;
    painted &= mask;
    const std::vector<cv::Rect> tiles = tilesOf({{}, box.size()}, 512);
    cv::Mat1b filled(box.size());
    parallelFor(tiles.size(), {}, [&](size_t index) {
        const cv::Rect padded = grown(tiles[index], limits.tileMargin) & cv::Rect({}, box.size());
        cv::Mat1b part = painted(padded).clone();
        spread(part, venation.mask.mask(padded));
        part(tiles[index] - padded.tl()).copyTo(filled(tiles[index]));
    });
    return filled;
}

cv::Mat1b shadeMapOf(const Venation& venation)
{
    return paintedByEdge(venation,
                         [&](int edge) { return shadeOf(venation, venation.veins[venation.veinOfEdge[edge]]); });
}

cv::Mat1b ranksOfShades(const cv::Mat1b& shades)
{
    cv::Mat1b table(1, 256, uchar{0});
    std::ranges::transform(veinShades(), table.begin(), &VeinShade::rank);
    cv::Mat1b ranks;
    cv::LUT(shades, table, ranks);
    return ranks;
}

} // namespace nervure

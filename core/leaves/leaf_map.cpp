#include "core/leaves/leaf_map.h"

#include "core/image/run_pieces.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

// A row starts at the highest centre, and takes the leaves whose centres lie beside that leaf.
void sortInReadingOrder(std::vector<Leaf>& leaves)
{
    std::ranges::stable_sort(leaves, {}, [](const Leaf& leaf) { return leaf.centre.y; });
    for (auto row = leaves.begin(); row != leaves.end();) {
        const int bottom = row->region.box.br().y;
        const auto next =
            std::find_if(row + 1, leaves.end(), [&](const Leaf& leaf) { return leaf.centre.y >= bottom; });
        std::ranges::stable_sort(row, next, {}, [](const Leaf& leaf) { return leaf.centre.x; });
        row = next;
    }
}

/// The middle of the longest run, among rows spread over the region. The nearer a row is to the centre, the more it
/// counts.
cv::Point pixelWellWithin(const Region& region, cv::Point2d centre)
{
    constexpr int rowsTried = 16;
    cv::Point best;
    double bestScore = -1;
    for (int y = 0; y < region.box.height; y += 1 + region.box.height / rowsTried) {
        const double nearness = 1 - std::abs(region.box.y + y - centre.y) / region.box.height;
        const RunPieces runs = RunPieces::of(region.mask.row(y));
        for (const RunPieces::Piece& run : runs.list())
            if (const double score = nearness * run.area; score > bestScore) {
                bestScore = score;
                best = region.box.tl() + cv::Point(run.box.x + run.box.width / 2, y);
            }
    }
    return best;
}

} // namespace

LeafMap LeafMap::of(cv::Size size, const std::vector<Region>& regions)
{
    LeafMap map{size};
    for (Region region : regions) {
        for (const Leaf& earlier : map.leaves)
            region = region.without(earlier.region);
        if (region.empty())
            continue;
        const cv::Moments moments = cv::moments(region.mask, true);
        const cv::Point2d centre(moments.m10 / moments.m00 + region.box.x, moments.m01 / moments.m00 + region.box.y);
        map.leaves.push_back({0, region, region.area(), centre, pixelWellWithin(region, centre)});
    }
    sortInReadingOrder(map.leaves);
    for (int number = 0; Leaf & leaf : map.leaves)
        leaf.number = ++number;
    return map;
}

LeafMap LeafMap::wholeFrame(cv::Size size)
{
    return of(size, {Region::ofBox({{}, size})});
}

LeafMap LeafMap::cropped(cv::Rect box) const
{
    std::vector<Region> regions;
    for (const Leaf& leaf : leaves)
        if (const cv::Rect shared = leaf.region.box & box; !shared.empty())
            regions.push_back(Region::around(leaf.region.within(shared), shared.tl() - box.tl()));
    return of(box.size(), regions);
}

cv::Mat1b LeafMap::lamina() const
{
    cv::Mat1b mask(size, 0);
    for (const Leaf& leaf : leaves)
        leaf.region.addTo(mask);
    return mask;
}

const Leaf* LeafMap::leafAt(cv::Point pixel) const
{
    const auto leaf = std::ranges::find_if(leaves, [&](const Leaf& each) { return each.region.contains(pixel); });
    return leaf == leaves.end() ? nullptr : &*leaf;
}

const Leaf* LeafMap::find(const LeafId& id, const std::string& pixelHash) const
{
    return id.pixelHash == pixelHash ? leafAt(id.inside) : nullptr;
}

int64_t LeafMap::areaPx() const
{
    int64_t sum = 0;
    for (const Leaf& leaf : leaves)
        sum += leaf.areaPx;
    return sum;
}

} // namespace nervure

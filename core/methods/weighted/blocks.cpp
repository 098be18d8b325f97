#include "core/methods/weighted/blocks.h"

#include "core/image/tiles.h"
#include "core/methods/weighted/image_features.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

constexpr int longestCorePx = 1536;
constexpr int contextPx = 128;
constexpr int rimPx = 8;

/// Cells lie on a grid that is fixed to the image.
cv::Rect onFeatureGrid(cv::Rect area)
{
    const auto widen = [](int& start, int& length) {
        const int whole = (length + cellPx + featureGridPx - 1) / featureGridPx * featureGridPx;
        start = (start - (whole - length - cellPx) / 2) & -cellPx;
        length = whole;
    };
    widen(area.x, area.width);
    widen(area.y, area.height);
    return area;
}

} // namespace

std::vector<Block> blocksOf(const LeafMap& leaves)
{
    std::vector<Block> blocks;
    for (const Leaf& leaf : leaves.leaves) {
        const cv::Rect box = leaf.region.box;
        const int columns = (box.width + longestCorePx - 1) / longestCorePx;
        const int rows = (box.height + longestCorePx - 1) / longestCorePx;
        const auto corner = [&](int column, int row) {
            return cv::Point(column * box.width / columns, row * box.height / rows);
        };
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const cv::Rect share(corner(column, row), corner(column + 1, row + 1));
                const cv::Rect core = cv::boundingRect(leaf.region.mask(share)) + share.tl() + box.tl();
                if (!core.empty())
                    blocks.push_back({&leaf, core, onFeatureGrid(grown(core, contextPx) & grown(box, rimPx))});
            }
        }
    }
    return blocks;
}

} // namespace nervure

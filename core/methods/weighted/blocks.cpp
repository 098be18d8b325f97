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

const LeafLight& SharedLight::of(const Scan& scan, const Leaf& leaf)
{
    std::call_once(m_measured, [&] { m_light.emplace(scan.pixels, leaf.region); });
    return *m_light;
}

cv::Rect onGridOf(cv::Rect whole, cv::Rect part)
{
    part = (part & whole) - whole.tl();
    const auto onGrid = [](cv::Point point) { return cv::Point(point.x & -featureGridPx, point.y & -featureGridPx); };
    return cv::Rect(onGrid(part.tl()), onGrid(part.br() + cv::Point(featureGridPx - 1, featureGridPx - 1))) +
           whole.tl();
}

std::vector<Block> blocksOf(const LeafMap& leaves)
{
    std::vector<Block> blocks;
    for (const Leaf& leaf : leaves.leaves) {
        const cv::Rect box = leaf.region.box;
        const cv::Rect whole = onFeatureGrid(grown(box, rimPx));
        const auto light = std::make_shared<SharedLight>();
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
                    blocks.push_back({&leaf, core, onGridOf(whole, grown(core, contextPx)), light});
            }
        }
    }
    return blocks;
}

} // namespace nervure

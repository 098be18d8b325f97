#include "ui/canvas/scene.h"

#include "core/base/job.h"
#include "core/image/colour_maps.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cstring>

namespace nervure::ui {
namespace {

constexpr size_t mostLonePixelsInTile = 64;

uint32_t blended(uint32_t under, uint32_t over)
{
    return 0xff000000 | blendedPixel(under, over, (over >> 24) + (over >> 31));
}

void blend(cv::Mat frame, const cv::Mat& values, const Palette& palette)
{
    constexpr int run = sizeof(uint64_t);
    for (int y = 0; y < values.rows; ++y) {
        const uchar* from = values.ptr(y);
        auto* to = frame.ptr<uint32_t>(y);
        for (int start = 0, width = values.cols; start < width; start += run) {
            // Layers are mostly empty, so they are skipped eight pixels at a time.
            uint64_t any = 1;
            if (start + run <= width)
                std::memcpy(&any, from + start, run);
            for (int x = start, end = any == 0 ? start : std::min(start + run, width); x < end; ++x)
                to[x] = blended(to[x], palette[from[x]]);
        }
    }
}

std::vector<cv::Point> lonePixelsOf(const LabelTile& tile)
{
    std::vector<cv::Point> pixels;
    if (tile.counts.total() > static_cast<int64_t>(mostLonePixelsInTile))
        return pixels;
    cv::findNonZero(tile.pixels, pixels);
    std::erase_if(pixels, [&](cv::Point pixel) {
        return cv::countNonZero(tile.pixels(grown({pixel, cv::Size(1, 1)}, 1) & cv::Rect(0, 0, tileSide, tileSide))) >
               1;
    });
    return pixels;
}

} // namespace

Palette maskPalette(const cv::Vec3b& colour, double opacity)
{
    Palette palette{};
    // Above a straight line, so that thin veins do not fade away when the view is zoomed out.
    for (size_t value = 0; value < palette.size(); ++value)
        palette[value] = qRgba(colour[0], colour[1], colour[2],
                               cvRound(255 * opacity * std::pow(static_cast<double>(value) / 255, 0.6)));
    return palette;
}

void LabelLayer::setLabels(const LabelMap& labels)
{
    std::erase_if(m_tiles, [&](const auto& tile) { return !labels.tiles().contains(tile.first); });
    for (const auto& [origin, source] : labels.tiles())
        if (Tile& tile = m_tiles[origin]; tile.source != source)
            tile = {source, Pyramid::keepingThinLines(source->pixels), lonePixelsOf(*source)};
}

void LabelLayer::forEachTileIn(cv::Rect area, const std::function<void(cv::Point, const Tile&)>& visit) const
{
    for (auto tile = m_tiles.lower_bound({0, area.y - tileSide + 1});
         tile != m_tiles.end() && tile->first.y < area.br().y; ++tile)
        if (tile->first.x < area.br().x && tile->first.x + tileSide > area.x)
            visit(tile->first, tile->second);
}

QImage Scene::compose(int level, cv::Rect area, std::vector<QRgb>& memory) const
{
    // Bands stay in the cache from one layer to the next, and so does memory that is used again.
    constexpr int bandRows = 32;
    memory.resize(area.area());
    const cv::Mat frame(area.size(), CV_8UC4, memory.data());
    parallelFor((area.height + bandRows - 1) / bandRows, {}, [&](size_t index) {
        const cv::Rect band =
            cv::Rect(area.x, area.y + static_cast<int>(index) * bandRows, area.width, bandRows) & area;
        composeBand(level, band, frame(band - area.tl()));
    });
    return {frame.data, area.width, area.height, QImage::Format_RGB32};
}

void Scene::composeBand(int level, cv::Rect area, cv::Mat frame) const
{
    cv::Mat pixels = picture->levels[level](area);
    if (blackLevel != 0 || whiteLevel != 255) {
        const double gain = 255.0 / std::max(1, whiteLevel - blackLevel);
        cv::Mat stretched;
        pixels.convertTo(stretched, CV_8U, gain, -blackLevel * gain);
        pixels = stretched;
    }
    cv::cvtColor(pixels, frame, pixels.channels() == 1 ? cv::COLOR_GRAY2BGRA : cv::COLOR_RGB2BGRA);
    for (const Layer& layer : layers)
        blend(frame, layer.values->levels[level](area), layer.palette);
    if (labels) {
        const int shrink = 1 << level;
        labels->forEachTileIn({area.tl() * shrink, area.size() * shrink},
                              [&](cv::Point origin, const LabelLayer::Tile& tile) {
                                  const cv::Mat& values = tile.pyramid->levels[level];
                                  const cv::Rect placed({origin.x / shrink, origin.y / shrink}, values.size());
                                  const cv::Rect shown = placed & area;
                                  blend(frame(shown - area.tl()), values(shown - placed.tl()), labels->palette);
                              });
    }
}

} // namespace nervure::ui

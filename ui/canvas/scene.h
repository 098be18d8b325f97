#pragma once

#include "core/image/label_map.h"
#include "ui/canvas/pyramid.h"

#include <QColor>
#include <QImage>

#include "ui/common/theme.h"
#include <array>
#include <functional>

namespace nervure::ui {

/// The colour and opacity of each 8-bit value. That of 0 must be transparent.
using Palette = std::array<QRgb, 256>;

/// For a mask that has been averaged, so that a value is the share of the pixel that the mask covers.
Palette maskPalette(const cv::Vec3b& colour, double opacity);

struct Layer {
    PyramidRef values;
    Palette palette{};
};

/// Labels ready to draw at any zoom. Following an edit costs only the tiles that it changed.
class LabelLayer {
public:
    struct Tile {
        std::shared_ptr<const LabelTile> source;
        PyramidRef pyramid;
        std::vector<cv::Point> lonePixels; ///< Clicks, which need a ring around them to be seen.
    };

    void setLabels(const LabelMap& labels);
    /// Calls `visit` with the position and contents of each tile that meets `area`.
    void forEachTileIn(cv::Rect area, const std::function<void(cv::Point, const Tile&)>& visit) const;

    Palette palette{};

private:
    std::map<cv::Point, Tile, LabelMap::ReadingOrder> m_tiles;
};

/// What a canvas shows, from the bottom up.
struct Scene {
    PyramidRef picture;
    int blackLevel = 0;
    int whiteLevel = 255;
    std::vector<Layer> layers;
    const LabelLayer* labels = nullptr;

    cv::Size size() const { return picture ? picture->levels.front().size() : cv::Size(); }
    /// `area` is in the pixels of that level. The image lives in `memory`.
    QImage compose(int level, cv::Rect area, std::vector<QRgb>& memory) const;
    void composeBand(int level, cv::Rect area, cv::Mat frame) const;
};

} // namespace nervure::ui

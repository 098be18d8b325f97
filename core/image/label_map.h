#pragma once

#include "core/image/tiles.h"

#include <cstdint>
#include <map>
#include <memory>

namespace nervure {

/// The values of a label image, as ilastik exports them.
enum class Label : uint8_t { None = 0, Vein = 1, NotVein = 2 };

struct LabelCounts {
    int64_t vein = 0;
    int64_t notVein = 0;

    bool operator==(const LabelCounts&) const = default;
    int64_t total() const { return vein + notVein; }
    LabelCounts& operator+=(const LabelCounts& other);
};

/// A square of labels, `tileSide` wide, that never changes.
struct LabelTile {
    explicit LabelTile(cv::Mat1b labels);

    cv::Mat1b pixels;
    LabelCounts counts;
    uint64_t checksum = 0;
};

/// The labels of one image. Only tiles with labels exist and copies share them, so a copy is a cheap snapshot.
class LabelMap {
public:
    struct ReadingOrder {
        bool operator()(cv::Point a, cv::Point b) const { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
    };
    /// By the position of their top left pixel.
    using Tiles = std::map<cv::Point, std::shared_ptr<const LabelTile>, ReadingOrder>;

    LabelMap() = default;
    explicit LabelMap(cv::Size size) : m_size(size) {}
    explicit LabelMap(const cv::Mat1b& labels);

    cv::Size size() const { return m_size; }
    bool empty() const { return m_tiles.empty(); }
    const Tiles& tiles() const { return m_tiles; }
    Label at(cv::Point pixel) const;
    LabelCounts counts() const;
    uint64_t checksum() const;
    cv::Mat1b dense() const { return within({{}, m_size}); }
    /// Unlabelled where the area reaches beyond the image.
    cv::Mat1b within(cv::Rect area) const;

    /// Labels the pixels within half of `diameter` of the segment. A diameter of 1 draws single pixels.
    void paint(cv::Point from, cv::Point to, int diameter, Label label);
    /// Takes the other map's labels where this map has none.
    void fillFrom(const LabelMap& other);
    void setTile(cv::Point origin, const cv::Mat1b& labels);

private:
    cv::Mat1b copyOfTile(cv::Point origin) const;

    cv::Size m_size;
    Tiles m_tiles;
};

} // namespace nervure

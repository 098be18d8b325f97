#include "core/image/label_map.h"

#include "core/base/random.h"

#include <algorithm>
#include <cstring>

namespace nervure {
namespace {

cv::Point tileOrigin(cv::Point pixel)
{
    return {pixel.x / tileSide * tileSide, pixel.y / tileSide * tileSide};
}

double distanceToSegment(cv::Point2d point, cv::Point2d from, cv::Point2d to)
{
    const cv::Point2d along = to - from;
    const double share = std::clamp((point - from).dot(along) / std::max(along.dot(along), 1.0), 0.0, 1.0);
    return cv::norm(point - from - share * along);
}

} // namespace

LabelCounts& LabelCounts::operator+=(const LabelCounts& other)
{
    vein += other.vein;
    notVein += other.notVein;
    return *this;
}

LabelTile::LabelTile(cv::Mat1b labels) : pixels(std::move(labels))
{
    counts.vein = cv::countNonZero(pixels == static_cast<int>(Label::Vein));
    counts.notVein = cv::countNonZero(pixels) - counts.vein;
    for (size_t offset = 0; offset < pixels.total(); offset += sizeof(uint64_t)) {
        uint64_t word = 0;
        std::memcpy(&word, pixels.data + offset, sizeof word);
        checksum = mixed(checksum, word);
    }
}

LabelMap::LabelMap(const cv::Mat1b& labels) : m_size(labels.size())
{
    for (const cv::Rect& tile : tilesOf({{}, m_size}))
        setTile(tile.tl(), labels(tile));
}

Label LabelMap::at(cv::Point pixel) const
{
    if (!cv::Rect({}, m_size).contains(pixel))
        return Label::None;
    const auto tile = m_tiles.find(tileOrigin(pixel));
    return tile == m_tiles.end() ? Label::None : static_cast<Label>(tile->second->pixels(pixel - tile->first));
}

LabelCounts LabelMap::counts() const
{
    LabelCounts sum;
    for (const auto& [origin, tile] : m_tiles)
        sum += tile->counts;
    return sum;
}

uint64_t LabelMap::checksum() const
{
    uint64_t sum = 0;
    for (const auto& [origin, tile] : m_tiles)
        sum = mixed(mixed(mixed(sum, origin.x), origin.y), tile->checksum);
    return sum;
}

cv::Mat1b LabelMap::within(cv::Rect area) const
{
    cv::Mat1b labels(area.size(), 0);
    for (const auto& [origin, tile] : m_tiles)
        if (const cv::Rect shared = cv::Rect(origin, tile->pixels.size()) & area; !shared.empty())
            tile->pixels(shared - origin).copyTo(labels(shared - area.tl()));
    return labels;
}

void LabelMap::paint(cv::Point from, cv::Point to, int diameter, Label label)
{
    const double radius = diameter / 2.0;
    const cv::Rect reach = grown(cv::Rect(from, to), diameter / 2 + 1) & cv::Rect({}, m_size);
    for (const cv::Rect& area : tilesOf(reach)) {
        if (distanceToSegment((area.tl() + area.br()) / 2, from, to) > radius + tileSide)
            continue;
        const cv::Point origin = tileOrigin(area.tl());
        cv::Mat1b labels = copyOfTile(origin);
        bool changed = false;
        for (int y = area.y; y < area.br().y; ++y) {
            for (int x = area.x; x < area.br().x; ++x) {
                uchar& value = labels(y - origin.y, x - origin.x);
                if (value != static_cast<uchar>(label) && distanceToSegment(cv::Point(x, y), from, to) <= radius) {
                    value = static_cast<uchar>(label);
                    changed = true;
                }
            }
        }
        if (changed)
            setTile(origin, labels);
    }
}

void LabelMap::fillFrom(const LabelMap& other)
{
    CV_Assert(other.m_size == m_size);
    for (const auto& [origin, tile] : other.m_tiles) {
        if (m_tiles.try_emplace(origin, tile).second)
            continue;
        cv::Mat1b labels = copyOfTile(origin);
        tile->pixels.copyTo(labels, labels == 0);
        setTile(origin, labels);
    }
}

void LabelMap::setTile(cv::Point origin, const cv::Mat1b& labels)
{
    if (cv::countNonZero(labels) == 0) {
        m_tiles.erase(origin);
        return;
    }
    cv::Mat1b square(tileSide, tileSide, uchar{0});
    labels.copyTo(square(cv::Rect({}, labels.size())));
    m_tiles[origin] = std::make_shared<const LabelTile>(square);
}

cv::Mat1b LabelMap::copyOfTile(cv::Point origin) const
{
    const auto tile = m_tiles.find(origin);
    return tile == m_tiles.end() ? cv::Mat1b(tileSide, tileSide, uchar{0}) : tile->second->pixels.clone();
}

} // namespace nervure

#include "core/storage/label_tiles.h"

namespace nervure {

constexpr qsizetype tileArea = qsizetype{tileSide} * tileSide;

QByteArray packed(const LabelTile& tile)
{
    return qCompress(tile.pixels.data, tileArea, 1);
}

bool setPackedTile(LabelMap& labels, cv::Point origin, const QByteArray& bytes)
{
    QByteArray plain = qUncompress(bytes);
    const bool onGrid =
        cv::Rect({}, labels.size()).contains(origin) && origin.x % tileSide == 0 && origin.y % tileSide == 0;
    if (!onGrid || plain.size() != tileArea)
        return false;
    const cv::Mat1b tile(tileSide, tileSide, reinterpret_cast<uchar*>(plain.data()));
    if (cv::countNonZero(tile > static_cast<int>(Label::NotVein)) > 0)
        return false;
    labels.setTile(origin, tile);
    return true;
}

} // namespace nervure

#pragma once

#include "core/image/label_map.h"

#include <QByteArray>

namespace nervure {

QByteArray packed(const LabelTile& tile);
/// False if the bytes are no tile, or the place is not one of the map's.
bool setPackedTile(LabelMap& labels, cv::Point origin, const QByteArray& bytes);

} // namespace nervure

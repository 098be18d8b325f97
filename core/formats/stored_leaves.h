#pragma once

#include "core/traits/leaf_table.h"

#include <QByteArray>

#include <optional>

namespace nervure {

// A table of leaves as the record of results and a finished leaf hold it. Traits go by name, so a later version may
// have more or fewer.

QByteArray packLeaves(const LeafTable& leaves);
/// Empty if the bytes are damaged.
std::optional<LeafTable> unpackLeaves(const QByteArray& bytes, const std::string& pixelHash);

} // namespace nervure

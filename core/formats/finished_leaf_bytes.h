#pragma once

#include "core/analysis/leaf_note.h"

#include <QByteArray>

namespace nervure {

/// Later versions must go on reading what this writes. See docs/file-formats.md.
std::shared_ptr<const StoredLeaf> storedLeafOf(const FinishedLeaf& leaf);

/// Null if the bytes are no such leaf. Damage further in shows when it is unpacked.
std::shared_ptr<const StoredLeaf> storedLeafFrom(const QByteArray& bytes);

} // namespace nervure

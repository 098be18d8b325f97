#pragma once

#include "core/analysis/measure.h"

#include <QByteArray>

namespace nervure {

/// The networks of an image's leaves, as measured: gaps are not edges. See docs/file-formats.md.
QByteArray graphmlOf(const std::string& image, const std::optional<Scale>& scale, const Measurement& measurement,
                     const JobContext& job = {});

} // namespace nervure

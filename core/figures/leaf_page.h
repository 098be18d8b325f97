#pragma once

#include "core/analysis/measure.h"

#include <QByteArray>

namespace nervure {

/// One A4 page of PDF: the leaf with its veins by order, a scale bar, and its traits.
QByteArray leafPagePdf(const std::string& image, const Specimen& specimen, const Scan& scan, const Leaf& leaf,
                       const MeasuredLeaf& measured, const JobContext& job = {});

} // namespace nervure

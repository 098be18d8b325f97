#pragma once

#include "core/traits/columns.h"
#include "ui/common/text.h"

// Traits in the user's language: in millimetres if there is a scale, and otherwise in pixels.
namespace nervure::ui {

/// Such as "Blade area (mm²)".
QString headingText(const ColumnInfo& column, bool inMm);
/// Its meaning, and its name in the exported tables.
QString columnTooltip(const ColumnInfo& column, bool inMm);
/// Without the unit. A dash if it is empty for a reason.
QString valueText(const ColumnInfo& column, const Value& value, const std::optional<Scale>& scale);
QString amountText(const ColumnInfo& column, double inPixels, const std::optional<Scale>& scale, int digits = 3);
/// Empty if there is no reason to give.
QString whyEmptyText(const Value& value);

} // namespace nervure::ui

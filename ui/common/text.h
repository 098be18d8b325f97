#pragma once

#include "core/analysis/settings.h"
#include "core/formats/language.h"

#include <QString>

#include <optional>

// Core's words and numbers in the user's language.
namespace nervure::ui {

/// For a value that comes from a drag or an estimate, and is then shown and saved.
double roundedToDigits(double value, int significantDigits);

/// Takes a comma or a point as the decimal mark, and no grouping. Empty if it is no number, or if it could be read in
/// two ways: "1.200" where the locale groups thousands with a point.
std::optional<double> typedNumber(const QString& text);

QString countText(int64_t count);
/// With no thousands mark, which a reader from another country would take for the decimal one.
QString numberText(double value, int significantDigits = 4);
QString percentText(double share, int decimals = 1);
/// In µm, mm or cm, whichever reads best.
QString lengthText(double um);
/// Such as "12.1 × 7.4 cm", or in pixels if there is no scale.
QString sizeText(double widthPx, double heightPx, const std::optional<Scale>& scale);
/// In seconds, minutes or hours, whichever reads best.
QString durationText(double seconds);
QString methodName(Method method);
QString scaleText(const Scale& scale);
QString scaleSourceText(ScaleSource source);

/// Plain text as a tooltip that wraps, and in which markup stays text.
QString tooltipOf(const QString& text);

} // namespace nervure::ui

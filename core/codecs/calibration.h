#pragma once

#include "core/image/scale.h"

#include <QString>

#include <optional>

namespace nervure {

/// What a file's tags say about the size of its pixels.
struct Calibration {
    double xPerUnit = 0;
    double yPerUnit = 0;
    double umPerUnit = 0; ///< 0 where the file names no unit.
    QString description;  ///< A TIFF's, where ImageJ keeps its unit.
    bool fromCamera = false;
};

/// The scale, unless it is a placeholder, comes from a camera's dpi tag, or differs between x and y.
std::optional<Scale> scaleOf(const Calibration& calibration);

/// The same test, for the sides of a pixel in micrometres.
std::optional<Scale> statedScale(double xUmPerPx, double yUmPerPx, ScaleSource source);

/// For the unit's number in a TIFF or EXIF tag. 0 if it is no unit of length.
double umPerResolutionUnit(int unit);
/// For a symbol or a name, in either spelling. 0 if it is no unit of length.
double umPerNamedUnit(const QString& unit);

/// The value of a line of ImageJ's description. Empty if there is no such line, or the description is another's.
QString imageJField(const QString& description, const QString& key);

} // namespace nervure

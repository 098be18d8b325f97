#pragma once

#include "core/image/scale.h"

#include <QString>

#include <optional>

namespace nervure {

/// What a file says about the size of its pixels.
struct Calibration {
    double xPerUnit = 0;
    double yPerUnit = 0;
    double umPerUnit = 0; ///< 0 where the file names no unit.
    QString description;  ///< A TIFF's, where ImageJ and OME keep their calibration.
    bool fromCamera = false;
};

/// The scale, unless it is a placeholder, comes from a camera's dpi tag, or differs between x and y.
std::optional<Scale> scaleOf(const Calibration& calibration);

} // namespace nervure

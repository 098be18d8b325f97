#pragma once

#include <QPalette>
#include <opencv2/core/matx.hpp>

class QStyle;

namespace nervure::ui {

enum class Theme { System, Light, Dark };

/// For QApplication, which takes it over.
QStyle* makeStyle();
/// Empty for the system's, which leaves every colour to the desktop.
QPalette paletteOf(Theme theme);
/// For words that warn, on this palette's backgrounds.
QColor warningColour(const QPalette& palette);

inline QColor toQColor(const cv::Vec3b& rgb)
{
    return {rgb[0], rgb[1], rgb[2]};
}

} // namespace nervure::ui

#pragma once

// Tables 1 and 2 of Palaniswamy, Thacker and Klingenberg (2005).

#include "core/methods/ridge_canny/ridge_canny.h"

namespace nervure {

constexpr int widestTestRidge = 6;

/// Upright dark ridges 1 to 6 px wide and 12 px apart, 100 grey levels deep, under noise of 2 grey levels.
Scan ridgeTestImage();

enum class RidgeVerdict {
    Found,     ///< Once, within half a pixel of its middle.
    Displaced, ///< Once, but further off.
    Doubled,   ///< As two lines.
    Partly,    ///< Along less than nine tenths of its length.
    Missed
};

const char* verdictKey(RidgeVerdict verdict);

/// What one scale of the published method makes of each ridge of the test image, from the thinnest.
std::array<RidgeVerdict, widestTestRidge> judgeScale(double sigmaPx, bool upInterpolate);

} // namespace nervure

#pragma once

#include "core/analysis/measure.h"

// From clicks on an image to what was measured there, and to corrections. `slack` is how far a click may miss.
namespace nervure {

/// A row of the table of veins or of areoles.
struct Pick {
    enum class Kind : uint8_t { Vein, Areole };

    Kind kind;
    size_t leaf;   ///< In the measurement.
    size_t row;    ///< In that leaf.
    int edge = -1; ///< Of a vein, where it was clicked.

    bool operator==(const Pick&) const = default;
};

std::optional<Pick> pickVein(const Measurement& measurement, cv::Point place, float slack);
std::optional<Pick> pickAreole(const Measurement& measurement, cv::Point place);

/// A click near a vein is moved onto it, so that the two are joined. The new vein is as wide as those that it
/// continues.
VeinEdit tracedBetween(std::array<cv::Point, 2> clicks, float slack, const Scan& scan, const Analysis& analysis,
                       const Measurement& measurement, const JobContext& job = {});

} // namespace nervure

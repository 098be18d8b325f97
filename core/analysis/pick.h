#pragma once

#include <cstddef>
#include <cstdint>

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

} // namespace nervure

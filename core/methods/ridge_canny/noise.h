#pragma once

#include "core/methods/channel.h"

namespace nervure {

/// The deviation of rounding to whole grey levels. No image has less noise, a 1-bit one included.
constexpr double roundingNoise = 0.2887;

/// The deviation, in grey levels, of the white noise that would explain the leaves' quieter parts.
double estimateNoise(const Scan& scan, const LeafMap& leaves, Channel channel);

} // namespace nervure

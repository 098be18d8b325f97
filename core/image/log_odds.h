#pragma once

#include <cmath>

namespace nervure {

/// Of a probability that is stored from 0 to 255.
inline float logOddsOf(int level)
{
    return std::log((static_cast<float>(level) + 0.5F) / (255.5F - static_cast<float>(level)));
}

} // namespace nervure

#pragma once

#include "core/base/random.h"

#include <cmath>

namespace nervure {

/// The draws that studies are made of.
struct Dice : Random {
    using Random::Random;

    /// Every doubling is as likely as any other.
    double size(double from, double to) { return from * std::pow(to / from, uniform()); }
    double sign() { return chance(0.5) ? 1 : -1; }
    double angle() { return uniform(0, 6.283185307179586); }
    int count(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
};

} // namespace nervure

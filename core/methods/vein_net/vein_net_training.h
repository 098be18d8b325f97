#pragma once

#include "core/neural/layer.h"

#include <functional>

namespace nervure {

struct VeinNetCourse {
    int steps = 14'500;
    int sidePx = 256;
    int batch = 6;
    double rate = 0.006;
    uint64_t seed = 1;
    std::vector<Layer> start; ///< Empty to start from nothing.
};

/// Trains on generated studies. `report` gets the step and its loss.
std::vector<Layer> trainVeinNet(const VeinNetCourse& course, const std::function<void(int, double)>& report);

} // namespace nervure

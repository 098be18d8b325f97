#pragma once

#include "core/methods/rules/rule.h"

namespace nervure {

/// A bound that rules something out. Testing values, not ranks, saves a search for each pixel and feature.
struct FeatureTest {
    size_t feature;
    ValueBounds bounds;
};

/// The pixels of a tile that pass every test of at least one list, with the widest vectors that the processor has.
cv::Mat1b pixelsInAnyBox(const FeatureTile& planes, const std::vector<std::vector<FeatureTest>>& boxes);

} // namespace nervure

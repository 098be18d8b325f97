#pragma once

// The nine features of Cope, Remagnino, Barman and Wilkin (2010), section 3.2.

#include "core/base/message.h"
#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"

#include <array>

namespace nervure {

constexpr size_t featureCount = 9;

struct FeatureInfo {
    const char* key;
    const char* label;
    const char* help;
};

/// In the paper's order. All are in grey levels (0 to 255), and the gradient in grey levels per pixel.
inline constexpr std::array<FeatureInfo, featureCount> featureInfos{{
    {"grey", NERVURE_TR("Grey"), NERVURE_TR("The pixel's grey level, from 0 (black) to 255 (white).")},
    {"gradient", NERVURE_TR("Edge strength"), NERVURE_TR("The Sobel gradient, in grey levels per pixel.")},
    {"local_mean", NERVURE_TR("Local mean"), NERVURE_TR("The mean grey level of the 7 x 7 pixels around it.")},
    {"above_local", NERVURE_TR("Above local"), NERVURE_TR("The grey level less the local mean.")},
    {"above_lamina", NERVURE_TR("Above leaf"), NERVURE_TR("The grey level less the mean of the whole leaf.")},
    {"across_difference", NERVURE_TR("Across difference"),
     NERVURE_TR("How much the two points 5 pixels to either side of the vein differ, in grey levels.")},
    {"along_difference", NERVURE_TR("Along difference"),
     NERVURE_TR("How much the two points 5 pixels up and down the vein differ, in grey levels.")},
    {"above_across", NERVURE_TR("Above sides"),
     NERVURE_TR("The grey level less the mean of the two points to either side of the vein.")},
    {"above_along", NERVURE_TR("Above along"),
     NERVURE_TR("The grey level less the mean of the two points up and down the vein.")},
}};

using FeatureVector = std::array<float, featureCount>;

/// One continuous plane for each feature.
using FeatureTile = std::array<cv::Mat1f, featureCount>;

float meanGreyOf(const Scan& scan, const Region& region);

/// Sums are in integers, so a pixel's features are the same whichever tile it is in.
FeatureTile featuresOf(const Scan& scan, cv::Rect tile, float laminaMean);

/// A tile that holds part of a leaf.
struct LeafTile {
    const Leaf* leaf;
    cv::Rect area;
    float laminaMean;

    cv::Mat1b mask() const { return leaf->region.mask(area - leaf->region.box.tl()); }
};

std::vector<LeafTile> leafTilesOf(const Scan& scan, const LeafMap& leaves);

} // namespace nervure

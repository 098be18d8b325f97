#pragma once

#include "core/leaves/background.h"
#include "core/leaves/region.h"
#include "core/leaves/scene.h"

namespace nervure {

/// Something that stands out from the background, in the overview's pixels.
struct SceneObject {
    Region region;
    ObjectKind kind = ObjectKind::Indistinct;
    int area = 0;
    float contrast = 0;
    cv::Vec3f lab;
    float tint = 0; ///< How far its hue and saturation are from the background's.

    float chroma() const { return std::hypot(lab[1], lab[2]); }
    bool green() const;
};

SceneObject examineObject(const Region& region, const Overview& overview, const Background& background);

/// Pixels with the greens, yellows, browns and reds of leaves.
cv::Mat1b leafColoured(const cv::Mat3f& lab);

} // namespace nervure

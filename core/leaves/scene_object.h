#pragma once

#include "core/leaves/background.h"
#include "core/leaves/scene.h"

namespace nervure {

/// Something that stands out from a background, in the overview's pixels.
struct SceneObject {
    Region region;
    bool mesh = false; ///< The background shows between its veins.
    ObjectKind kind = ObjectKind::Indistinct;
    int area = 0;
    cv::Vec3f lab;
    float tint = 0; ///< How far its colour is from a shadow's.
    float texture = 0;
    double solidity = 0;
    double clear = 0;   ///< The share of its surroundings that is background.
    double onFrame = 0; ///< The share of its outline.
    double ruled = 0;   ///< Likewise.

    /// How much it speaks for there being leaves on this background.
    double evidence() const;
};

SceneObject examineObject(const Region& region, bool mesh, const Overview& overview, const Background& background);

/// Whether something with that share of its outline on the frame is a frame or a shadow, and no leaf that is cut.
bool isSurround(const Region& region, double onFrame, const Overview& overview);

bool isGreen(const cv::Vec3f& lab);
bool isPaperColoured(const cv::Vec3f& lab);

} // namespace nervure

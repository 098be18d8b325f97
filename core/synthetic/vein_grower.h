#pragma once

#include "core/synthetic/dice.h"
#include "core/synthetic/leaf_plan.h"

#include <functional>

namespace nervure {

inline cv::Point2d towards(double heading)
{
    return {std::cos(heading), std::sin(heading)};
}

/// How a vein grows. Angles are in radians.
struct Gait {
    double step = 3;
    double length = 1e9;
    double wiggle = 0;    ///< Of each step about the heading.
    double turn = 0;      ///< Of the heading, for each pixel.
    double headStart = 0; ///< It passes through whatever lies this near its start.
};

/// One order of a mesh.
struct MeshOrder {
    int order = 3;
    double pitch = 0; ///< No areole is left that would hold a circle this wide.
    double width = 0;
    double wiggle = 0;
    double ladders = 0; ///< The share of veins that run straight across their areole. The others fork in its middle.
};

/// Grows veins until they meet another, as each order of a real leaf divides the areoles of the one before.
class VeinGrower {
public:
    /// Veins stop at the frame, and at the outline if there is one.
    VeinGrower(cv::Rect frame, const Curve& outline, Dice& dice);

    Curve walk(cv::Point2d from, double heading, const Gait& gait);
    void add(PlannedVein vein);
    void addMesh(cv::Rect area, const MeshOrder& mesh);
    /// Veinlets that end freely in the areoles of that order.
    void addFreeEndings(cv::Rect area, const MeshOrder& mesh);

    const std::vector<PlannedVein>& veins() const { return m_veins; }

private:
    struct Room {
        cv::Point2d middle;
        double toNearest; ///< The heading.
    };

    bool isTaken(cv::Point2d place) const;
    /// Visits places in random order, while they are at least `radius` from every vein.
    void forEachRoom(cv::Rect area, double radius, const std::function<void(const Room&)>& visit);

    cv::Point2d m_origin;
    cv::Mat1b m_taken;
    Dice& m_dice;
    std::vector<PlannedVein> m_veins;
};

} // namespace nervure

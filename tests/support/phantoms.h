#pragma once

#include "core/analysis/measure.h"
#include "core/analysis/settings.h"

#include <ostream>

// Masks whose traits are known from geometry. They are drawn without any of the code that measures them.
namespace nervure::test {

struct Pose {
    double degrees = 0;
    bool mirrored = false;
    double zoom = 1;
};

std::ostream& operator<<(std::ostream& stream, const Pose& pose);

inline const std::array poses{Pose{}, Pose{13}, Pose{45}, Pose{200, true}, Pose{90, true}, Pose{31, false, 2}};

/// The origin is at the centre, and y points up.
class Phantom {
public:
    Phantom(int side, const Pose& pose = {});

    cv::Point2d place(cv::Point2d point) const;
    void vein(cv::Point2d from, cv::Point2d to, double width, double endWidth = 0);
    /// Through the points, tapering evenly.
    void vein(const std::vector<cv::Point2d>& points, double width, double endWidth);
    void erase(cv::Point2d at, double radius);
    /// A part of the blade with round ends.
    void lobe(cv::Point2d from, cv::Point2d to, double width);
    void ellipticBlade(double halfWidth, double halfLength);
    void petiole(cv::Point2d from, cv::Point2d to, double width);

    /// With no blade, the whole frame is the leaf.
    Analysis analysis() const;
    MeasuredLeaf measured(const ImageEdits& edits = {}, const Settings& settings = {}) const;

    cv::Mat1b veins;
    cv::Mat1b lamina;

private:
    void stroke(cv::Mat1b& canvas, cv::Point2d from, cv::Point2d to, double width, double endWidth) const;

    Pose m_pose;
};

/// From the upright, clockwise.
cv::Point2d bearing(double degrees);

/// A blade 440 by 800 on a petiole of 120. The midrib tapers from 14 to 4 over 770. Ten secondaries, 150 long and 6
/// wide, alternate at 50 degrees, 110 apart on each side. Each has a tertiary 36 long, and that has a veinlet 20 long.
Phantom pinnateLeaf(const Pose& pose = {}, bool withPetiole = true);
/// Where a secondary of that leaf is, at a distance from the midrib.
cv::Point2d onSecondary(int index, double distance);

/// Of the vein at a place, or 0 if there is none.
int orderAt(const MeasuredLeaf& leaf, cv::Point2d place);
const WholeVein& veinOf(const MeasuredLeaf& leaf, cv::Point2d place);

/// Hexagons with sides of this length, running off the frame.
Phantom honeycomb(int side, double edge, double width, const Pose& pose = {});

} // namespace nervure::test

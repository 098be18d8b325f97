#pragma once

#include "core/base/random.h"
#include "core/synthetic/leaf_plan.h"

// What generated leaves are painted with.
namespace nervure::drawing {

/// Shapes are drawn larger and averaged, which gives each pixel the share of it that they cover.
class Stencil {
public:
    explicit Stencil(cv::Size size);

    void fill(const Curve& outline, int value = 255);
    void draw(const PlannedVein& vein);
    cv::Mat1f coverage() const;

private:
    cv::Size m_size;
    cv::Mat1b m_large;
};

/// The petiole counts as order 1.
cv::Mat1f veinCoverage(const LeafPlan& plan, cv::Size size, int lowestOrder, int highestOrder);
Curve blob(cv::Point2d centre, double radius, Random& random);
cv::Mat1f blurred(const cv::Mat1f& values, double sigma);
/// Smooth noise from about -1 to 1, with blotches of the given size.
cv::Mat1f noise(cv::Size size, double blotch, Random& random);
void tint(cv::Mat3f& picture, const cv::Vec3f& colour, const cv::Mat1f& amount);
void shade(cv::Mat3f& picture, const cv::Mat1f& gain);

} // namespace nervure::drawing

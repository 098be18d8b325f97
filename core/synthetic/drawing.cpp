#include "core/synthetic/drawing.h"

#include <opencv2/imgproc.hpp>

namespace nervure::drawing {

constexpr int oversampling = 3;

Stencil::Stencil(cv::Size size) : m_size(size), m_large(size * oversampling, 0) {}

void Stencil::fill(const Curve& outline, int value)
{
    std::vector<cv::Point> corners;
    for (const cv::Point2d& point : outline)
        corners.emplace_back(point * oversampling);
    cv::fillPoly(m_large, corners, value);
}

void Stencil::draw(const PlannedVein& vein)
{
    const auto steps = static_cast<double>(vein.path.size());
    for (size_t i = 1; i < vein.path.size(); ++i) {
        const double width = std::lerp(vein.startWidth, vein.endWidth, static_cast<double>(i) / steps);
        cv::line(m_large, vein.path[i - 1] * oversampling, vein.path[i] * oversampling, 255,
                 std::max(1, cvRound(width * oversampling)));
    }
}

cv::Mat1f Stencil::coverage() const
{
    cv::Mat1b small;
    cv::resize(m_large, small, m_size, 0, 0, cv::INTER_AREA);
    return cv::Mat1f(small) / 255;
}

cv::Mat1f veinCoverage(const LeafPlan& plan, cv::Size size, int lowestOrder, int highestOrder)
{
    Stencil stencil(size);
    for (const PlannedVein& vein : plan.veins)
        if (vein.order >= lowestOrder && vein.order <= highestOrder)
            stencil.draw(vein);
    if (lowestOrder == 1)
        stencil.draw(plan.petiole);
    return stencil.coverage();
}

Curve blob(cv::Point2d centre, double radius, Random& random)
{
    const double phase = random.uniform(0, 6);
    Curve outline;
    for (int i = 0; i < 40; ++i) {
        const double angle = i * CV_2PI / 40;
        const double reach = radius * (1 + 0.2 * std::sin(2 * angle + phase) + 0.12 * std::sin(5 * angle + 3 * phase));
        outline.push_back(centre + reach * cv::Point2d(std::cos(angle), std::sin(angle)));
    }
    return outline;
}

cv::Mat1f blurred(const cv::Mat1f& values, double sigma)
{
    cv::Mat1f result;
    cv::GaussianBlur(values, result, {}, sigma);
    return result;
}

cv::Mat1f noise(cv::Size size, double blotch, Random& random)
{
    cv::Mat1f coarse(cvCeil(size.height / blotch), cvCeil(size.width / blotch));
    for (float& value : coarse)
        value = static_cast<float>(random.uniform(-1, 1));
    cv::Mat1f result;
    cv::resize(coarse, result, size, 0, 0, cv::INTER_CUBIC);
    return result;
}

void tint(cv::Mat3f& picture, const cv::Vec3f& colour, const cv::Mat1f& amount)
{
    for (int y = 0; y < picture.rows; ++y)
        for (int x = 0; x < picture.cols; ++x)
            picture(y, x) += std::clamp(amount(y, x), 0.F, 1.F) * (colour - picture(y, x));
}

void shade(cv::Mat3f& picture, const cv::Mat1f& gain)
{
    cv::Mat3f gains;
    cv::cvtColor(gain, gains, cv::COLOR_GRAY2RGB);
    picture = picture.mul(gains);
}

} // namespace nervure::drawing

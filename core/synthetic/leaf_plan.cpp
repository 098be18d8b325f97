#include "core/synthetic/leaf_plan.h"

#include "core/base/random.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace nervure {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double petioleShare = 0.13;

/// Places on a blade: `along` is 0 at its base and 1 at its tip, and `across` is -1 to 1 between its margins.
class Blade {
public:
    Blade(Random& random, cv::Point2d centre, double leafLength)
        : m_centre(centre), m_length(leafLength / (1 + petioleShare)), m_halfWidth(random.uniform(0.25, 0.31)),
          m_basePower(random.uniform(0.5, 0.68)), m_tipPower(random.uniform(0.95, 1.2)),
          m_bend(random.uniform(-0.13, 0.13)), m_lean(random.uniform(-0.08, 0.08))
    {
    }

    double length() const { return m_length; }

    cv::Point2d at(double along, double across) const
    {
        const double widest = m_basePower / (m_basePower + m_tipPower);
        const double t = std::clamp(along, 0.0, 1.0);
        const double width =
            m_halfWidth * std::pow(t / widest, m_basePower) * std::pow((1 - t) / (1 - widest), m_tipPower);
        const double height = along - (1 - petioleShare) / 2;
        const double x = across * width * (1 + 0.4 * m_bend * across) + m_bend * height * height + m_lean * height;
        return m_centre + m_length * cv::Point2d(x, -height);
    }

private:
    cv::Point2d m_centre;
    double m_length;
    double m_halfWidth;
    double m_basePower;
    double m_tipPower;
    double m_bend;
    double m_lean;
};

template <class PointAt>
Curve traced(int steps, const PointAt& pointAt)
{
    Curve curve;
    for (int i = 0; i <= steps; ++i)
        curve.push_back(pointAt(static_cast<double>(i) / steps));
    return curve;
}

Curve toothedOutline(const Blade& blade, Random& random)
{
    Curve outline;
    for (const double side : {1.0, -1.0}) {
        const double teeth = random.uniform(26, 32);
        const Curve half = traced(900, [&](double s) {
            const double along = side > 0 ? s : 1 - s;
            const double phase = std::fmod(teeth * along * (0.7 + 0.3 * along), 1.0);
            const double tooth = std::sin(phase * pi / 2) * std::min(1.0, 6 * (1 - phase));
            const double size = std::clamp(6 * along - 0.4, 0.0, 1.0) * (0.035 + 0.1 * along * along);
            return blade.at(along + 0.25 * size * tooth * (1 - along), side * (1 + size * tooth));
        });
        outline.insert(outline.end(), half.begin(), half.end());
    }
    return outline;
}

Curve bowed(cv::Point2d from, cv::Point2d to, Random& random)
{
    const cv::Point2d sideways(to.y - from.y, from.x - to.x);
    const double bow = random.normal(0, 0.06);
    const double wave = random.normal(0, 0.035);
    return traced(10, [&](double s) {
        return from + s * (to - from) + (bow * std::sin(pi * s) + wave * std::sin(2 * pi * s)) * sideways;
    });
}

/// Rungs from a secondary to the nearest points of the next. The last closes the loop inside the margin.
void addRungs(LeafPlan& plan, const Curve& lower, const Curve& upper, double unit, Random& random)
{
    const auto link = [&](cv::Point2d from, double width) {
        const cv::Point2d to = std::ranges::min(upper, {}, [&](cv::Point2d point) { return cv::norm(point - from); });
        plan.veins.push_back({bowed(from, to, random), width * unit, width * unit, 3});
    };
    double untilNext = random.uniform(35, 55) * unit;
    for (size_t i = 1; i + 5 < lower.size(); ++i) {
        untilNext -= cv::norm(lower[i] - lower[i - 1]);
        if (untilNext < 0) {
            link(lower[i], 1.6);
            untilNext = random.uniform(26, 42) * unit;
        }
    }
    link(lower.back(), 1.8);
}

void addSecondaries(LeafPlan& plan, const Blade& blade, double side, Random& random)
{
    const double unit = blade.length() / 1000;
    Curve previous;
    double start = random.uniform(0.02, 0.06);
    while (start < 0.86) {
        const double rise =
            random.uniform(0.97, 1.03) * (0.1 + 0.75 * start * (1 - start)) * std::min(1.0, 1.45 - start);
        const double wobble = random.uniform(0, 2 * pi);
        const Curve path = traced(60, [&](double s) {
            const double along = start + rise * (0.8 * s + 0.2 * s * s * s) + 0.0012 * s * std::sin(17 * s + wobble);
            return blade.at(along, side * 0.92 * (0.45 * s + 0.55 * std::sin(s * pi / 2)));
        });
        plan.veins.push_back({path, (5.6 - 3.2 * start) * unit, 1.8 * unit, 2});
        if (!previous.empty())
            addRungs(plan, previous, path, unit, random);
        previous = path;
        start += random.uniform(0.085, 0.115);
    }
}

/// The edges of a Voronoi diagram, which close around every areole.
void addMesh(LeafPlan& plan, double unit, Random& random)
{
    const double pitch = 19 * unit;
    const cv::Rect box = cv::boundingRect(std::vector<cv::Point2f>(plan.outline.begin(), plan.outline.end()));
    const int margin = cvCeil(4 * pitch);
    cv::Subdiv2D diagram({box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin});
    for (int row = -2; row * pitch < box.height + 2 * pitch; ++row) {
        for (int column = -2; column * pitch < box.width + 2 * pitch; ++column) {
            const cv::Point2d cell{column + random.uniform(-0.48, 0.48), row + random.uniform(-0.48, 0.48)};
            diagram.insert(cv::Point2d(box.tl()) + pitch * cell);
        }
    }
    std::vector<std::vector<cv::Point2f>> areoles;
    std::vector<cv::Point2f> centres;
    diagram.getVoronoiFacetList({}, areoles, centres);
    for (const auto& corners : areoles) {
        for (size_t i = 0; i < corners.size(); ++i) {
            const cv::Point2d from = corners[i];
            const cv::Point2d to = corners[(i + 1) % corners.size()];
            const bool firstOfItsTwoAreoles = std::pair(from.x, from.y) < std::pair(to.x, to.y);
            if (firstOfItsTwoAreoles && cv::norm(to - from) < 3 * pitch)
                plan.veins.push_back({bowed(from, to, random), 1.1 * unit, 1.1 * unit, 4});
        }
    }
}

} // namespace

LeafPlan planLeaf(uint64_t seed, cv::Point2d centre, double length)
{
    Random random{seed};
    const Blade blade(random, centre, length);
    const double unit = blade.length() / 1000;
    LeafPlan plan{toothedOutline(blade, random)};
    plan.petiole = {traced(30, [&](double s) { return blade.at(petioleShare * (s - 1), 0); }), 17 * unit, 12 * unit, 1};
    plan.veins.push_back({traced(120, [&](double s) { return blade.at(0.99 * s, 0); }), 12 * unit, 1.8 * unit, 1});
    addSecondaries(plan, blade, 1, random);
    addSecondaries(plan, blade, -1, random);
    addMesh(plan, unit, random);
    for (int i = 0; i < 9; ++i) {
        const double along = random.uniform(0.15, 0.8);
        plan.blemishes.push_back(blade.at(along, (i % 2 == 0 ? 1 : -1) * random.uniform(0.25, 0.75)));
    }
    return plan;
}

} // namespace nervure

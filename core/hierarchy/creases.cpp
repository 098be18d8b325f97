#include "core/hierarchy/creases.h"

#include "core/base/statistics.h"

#include <algorithm>

namespace nervure {
namespace {

/// When a line across the midvein is a crease. Lengths are in cells, and angles in degrees.
struct CreaseLimits {
    int basalCells = 25; ///< Nearer to the base, veins do fan out in all directions.
    int leastAngle = 36; ///< To the midvein, whose own evidence a steeper line would share.
    int degreesPerTry = 2;
    float pieceCells = 6;   ///< An arm is followed in pieces of this length,
    float leastGain = 0.2F; ///< for as long as each has this gain.
    float leastArm = 24;
    float leastOddness = 25; ///< Between the blunter arm's angle and that of the secondaries.
    float nearness = 50;     ///< The sigma by which a secondary counts less with distance.
};
constexpr CreaseLimits limits;

struct Crease {
    Centreline line;
    float gain;
    float position;
};

struct Arm {
    float length = 0;
    float gain = 0;
};

Arm armOf(cv::Point2f from, cv::Point2f direction, const VeinEvidence& evidence)
{
    Arm arm;
    for (const cv::Point2f piece = limits.pieceCells * direction; evidence.inside(cv::Point(from)) != 0;
         from += piece) {
        const float gain = evidence.gainBetween(from, from + piece);
        if (gain < limits.leastGain || !cv::Rect({}, evidence.inside.size()).contains(from + piece))
            break;
        arm = {arm.length + limits.pieceCells, arm.gain + gain};
    }
    return arm;
}

/// A right angle if there are no secondaries.
double usualAngleAt(float position, const std::vector<Course>& courses)
{
    std::vector<Weighted> angles{{90, 1e-3}};
    for (const Course& course : courses)
        if (const float apart = (course.position - position) / limits.nearness; course.parent == 0)
            angles.push_back(
                {outsetAngleOf(course, courses), std::max(1.F, course.score) * std::exp(-apart * apart / 2)});
    return quantileOf(angles, 0.5);
}

} // namespace

std::vector<Centreline> creasesAcross(const std::vector<Course>& courses, const VeinEvidence& evidence)
{
    const Centreline& midvein = courses.front().line;
    std::vector<Crease> creases;
    for (int along = limits.basalCells; along < cvFloor(lengthOf(midvein)); ++along) {
        const auto position = static_cast<float>(along);
        const cv::Point2f at = placeAlong(midvein, position);
        const cv::Point2f onward = directionOf(placeAlong(midvein, position + limits.pieceCells) -
                                               placeAlong(midvein, position - limits.pieceCells));

        for (int degrees = limits.leastAngle; degrees <= 180 - limits.leastAngle; degrees += limits.degreesPerTry) {
            const double angle = degrees * CV_PI / 180;
            const cv::Point2f direction = std::cos(angle) * onward + std::sin(angle) * cv::Point2f(-onward.y, onward.x);

            const std::array arms{armOf(at, direction, evidence), armOf(at, -direction, evidence)};
            if (std::min(arms[0].length, arms[1].length) >= limits.leastArm &&
                std::max(degrees, 180 - degrees) > usualAngleAt(position, courses) + limits.leastOddness)
                creases.push_back({{{at + arms[0].length * direction}, {at - arms[1].length * direction}},
                                   arms[0].gain + arms[1].gain,
                                   position});
        }
    }
    std::ranges::stable_sort(creases, std::greater(), &Crease::gain);
    std::vector<Centreline> lines;
    for (auto crease = creases.begin(); crease != creases.end(); ++crease)
        if (std::none_of(creases.begin(), crease, [&](const Crease& plainer) {
                return std::abs(plainer.position - crease->position) < limits.pieceCells;
            }))
            lines.push_back(crease->line);
    return lines;
}

} // namespace nervure

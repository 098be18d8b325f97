#include "core/hierarchy/hub.h"

#include "core/hierarchy/outline.h"
#include "core/image/spread_points.h"

#include <algorithm>

namespace nervure {
namespace {

/// How veins vote for the hub.
struct HubLimits {
    int voters = 500;
    int places = 1000; ///< That are tried. Time grows with voters times places.
    int directions = 16;
    float reach = 4;       ///< In cells, to each side of a voter.
    float voteSine = 0.2F; ///< A vein that misses a place by 12 degrees gives it half a vote.
};
constexpr HubLimits limits;

cv::Point2f ridgeDirectionAt(cv::Point2f cell, const VeinEvidence& evidence)
{
    const auto along = [](int index) {
        const double angle = CV_PI * index / limits.directions;
        return cv::Point2f(cv::Point2d(std::cos(angle), std::sin(angle)));
    };
    // Angles are doubled, so that the two ends of a line agree.
    cv::Point2f sum;
    for (int index = 0; index < limits.directions; ++index)
        sum += along(2 * index) *
               evidence.gainBetween(cell - (limits.reach + 1) * along(index), cell + limits.reach * along(index));
    const float angle = std::atan2(sum.y, sum.x) / 2;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

cv::Point2f hubOf(const VeinEvidence& evidence, const cv::Mat1b& blade)
{
    const cv::Mat1b onVeins = (evidence.gains > 0) & blade;
    std::vector<std::pair<cv::Point2f, cv::Point2f>> tangents;
    for (const cv::Point cell : someOfTheSet(onVeins, limits.voters))
        tangents.emplace_back(cell, ridgeDirectionAt(cell, evidence));
    const std::vector<cv::Point> places = someOfTheSet(onVeins, limits.places);
    if (places.empty())
        return centreOf(Region::around(evidence.inside));
    std::vector<float> votes(places.size());
    std::ranges::transform(places, votes.begin(), [&](cv::Point2f place) {
        float sum = 0;
        for (const auto& [at, direction] : tangents) {
            const cv::Point2f step = at - place;
            const float miss = (step.x * direction.y - step.y * direction.x) / limits.voteSine;
            sum += step.dot(step) / (1 + step.dot(step) + miss * miss);
        }
        return sum;
    });
    return places[std::ranges::max_element(votes) - votes.begin()];
}

} // namespace nervure

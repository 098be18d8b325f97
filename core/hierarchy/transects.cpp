#include "core/hierarchy/transects.h"

#include <algorithm>
#include <map>

namespace nervure {
namespace {

struct TransectLimits {
    double stepInSpacings = 0.25; ///< From one to the next.
    double mostTransects = 4000;
    float wholeInWidths = 0.6F; ///< To each side of a vein, that must be blade.
    size_t headingPoints = 4;   ///< To each side of a crossing, over which its vein's direction is taken.
};
constexpr TransectLimits limits;

} // namespace

std::vector<Transect> transectsOf(const Venation& venation)
{
    double length = 0;
    for (const WholeVein& vein : venation.veins)
        length += isLong(vein.kind) ? vein.length : 0;
    if (length == 0)
        return {};
    const cv::Point2f axis = venation.axis;
    const cv::Point2f across(-axis.y, axis.x);
    const cv::Point2f centre = centreOf(venation.blade);
    const auto step = static_cast<float>(std::max(limits.stepInSpacings * venation.blade.area() / length,
                                                  venation.outline.spanAlong(axis) / limits.mostTransects));
    std::map<int, Transect> byStation;
    for (int index = 0; index < std::ssize(venation.veins); ++index) {
        const WholeVein& vein = venation.veins[index];
        for (size_t i = 1; isLong(vein.kind) && i < vein.line.size(); ++i) {
            const VeinPoint& start = vein.line[i - 1];
            const cv::Point2f chord = vein.line[i].at - start.at;
            const float from = (start.at - centre).dot(axis) / step;
            const float to = (vein.line[i].at - centre).dot(axis) / step;
            const cv::Point2f heading =
                directionOf(vein.line[std::min(i + limits.headingPoints, vein.line.size() - 1)].at -
                            vein.line[i - std::min(i, limits.headingPoints + 1)].at);
            // Until they are sorted, the distance holds the cosine.
            for (int station = cvCeil(std::min(from, to)); static_cast<float>(station) < std::max(from, to); ++station)
                byStation[station].push_back({start.at + (static_cast<float>(station) - from) / (to - from) * chord,
                                              start.width, index, std::abs(heading.dot(axis))});
        }
    }
    // The centreline of a vein that the frame cuts lengthwise is not its centre.
    const auto isWhole = [&](const Crossing& crossing) {
        const cv::Point2f aside = (limits.wholeInWidths * crossing.width + 1) * across;
        return venation.blade.contains(crossing.at + aside) && venation.blade.contains(crossing.at - aside);
    };
    std::vector<Transect> transects;
    for (auto& [station, crossings] : byStation) {
        std::ranges::sort(crossings, {}, [&](const Crossing& crossing) { return crossing.at.dot(across); });
        for (size_t i = crossings.size() - 1; i > 0; --i) {
            Crossing& own = crossings[i];
            const Crossing& before = crossings[i - 1];
            const bool areNeighbours = own.vein != before.vein && isWhole(own) && isWhole(before) &&
                                       venation.blade.contains((own.at + before.at) / 2);
            own.distance = areNeighbours ? lengthOf(own.at - before.at) * (own.distance + before.distance) / 2 : 0;
        }
        crossings.front().distance = 0;
        transects.push_back(std::move(crossings));
    }
    return transects;
}

} // namespace nervure

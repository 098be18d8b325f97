#include "core/hierarchy/lateral_primaries.h"

#include "core/base/statistics.h"

#include <algorithm>

namespace nervure {
namespace {

/// When a branch of the midvein is a lateral primary. Lengths are shares of the midvein's reach, and widths of its
/// width.
struct PrimaryLimits {
    float farthestStart = 0.15F;  ///< From the base. Further up, it is a secondary.
    float farthestMarked = 0.33F; ///< The same for one that the user has given order 1.
    float leastReach = 0.45F;
    float leastWidth = 0.68F;      ///< The Manual has 0.75, less the error of a width on the grid.
    float leastSize = 0.4F;        ///< Width times reach, for one that rivals the midvein,
    float leastFurtherSize = 0.3F; ///< and for any other once the leaf is known to be palmate.
    int leastOnOneSide = 3;        ///< Rivals that make it so, if the other side is stunted.
    float fanStart = 0.05F;        ///< Two veins that start this low are as good as a rival, however thin they are,
    float leastInFan = 0.3F;       ///< if each reaches this far
    float leastFanReach = 0.55F;   ///< and one this far.
};
constexpr PrimaryLimits limits;

struct Side {
    int rivals = 0;
    int inFan = 0;
    float fanReach = 0;
};

float reachOf(const Centreline& line)
{
    return lengthOf(line.back().at - line.front().at);
}

/// Over the first half of the branch, against the stretch of the midvein beside that.
float widthBeside(const Course& branch, const Course& midvein)
{
    const float half = lengthOf(branch.line) / 2;
    const auto widthOf = [&](const Centreline& line, float from) {
        const auto indexAt = [&](float along) { return footOn(line, placeAlong(line, along)).index; };
        std::vector<Weighted> widths;
        for (size_t i = indexAt(from) + 1, last = indexAt(from + half); i <= last; ++i)
            widths.push_back({line[i].width});
        return static_cast<float>(quantileOf(widths, 0.5));
    };
    return widthOf(branch.line, 0) /
           std::max(widthOf(midvein.line, branch.position), std::numeric_limits<float>::epsilon());
}

} // namespace

bool couldBeLateral(const Centreline& line, const Centreline& midvein)
{
    return lengthOf(line.front().at - midvein.front().at) < limits.farthestMarked * reachOf(midvein);
}

std::vector<int> lateralPrimariesAmong(const std::vector<Course>& courses, const std::vector<VeinEdit>& edits)
{
    const Course& midvein = courses.front();
    std::vector<int> marked;
    std::vector<int> all;
    std::array<Side, 2> sides{};
    for (int index = 1; index < std::ssize(courses); ++index) {
        const Course& course = courses[index];
        int order = 0;
        for (const VeinEdit& edit : edits)
            order = edit.order > 0 && liesAlong(edit.line, course.line) ? edit.order : order;
        const float reach = course.parent == 0 && course.position < limits.farthestStart * reachOf(midvein.line)
                                ? reachOf(course.line) / reachOf(midvein.line)
                                : 0;
        const float width = reach > limits.leastReach ? std::min(1.F, widthBeside(course, midvein)) : 0;
        const bool fansOut = reach > limits.leastInFan && course.position < limits.fanStart * reachOf(midvein.line);
        Side& side = sides.at(course.onRight ? 1 : 0);
        side.rivals += order == 1 || (width > limits.leastWidth && reach * width > limits.leastSize) ? 1 : 0;
        side.inFan += fansOut ? 1 : 0;
        side.fanReach = std::max(side.fanReach, fansOut ? reach : 0);
        if (order == 1)
            marked.push_back(index);
        if (order == 1 ||
            (order == 0 && (reach * width > limits.leastFurtherSize || (fansOut && reach > limits.leastReach))))
            all.push_back(index);
    }
    const bool isPalmate =
        std::ranges::all_of(sides,
                            [](const Side& side) {
                                return side.rivals > 0 || (side.inFan > 1 && side.fanReach > limits.leastFanReach);
                            }) ||
        std::ranges::max(sides, {}, &Side::rivals).rivals >= limits.leastOnOneSide;
    return isPalmate ? all : marked;
}

} // namespace nervure

#include "core/hierarchy/intersecondaries.h"

#include <algorithm>

namespace nervure {
namespace {

/// When a branch is small beside its neighbours. Its size is its chord times the root of its width.
struct IntersecondaryLimits {
    float nearness = 0.3F;      ///< Of the leaf's size: the sigma by which a neighbour counts less with distance.
    float leastOfBoth = 0.85F;  ///< Of the neighbours above and below it. Secondaries change in size steadily.
    float leastOfEither = 0.6F; ///< Of those in one direction, since they do shrink towards the base and the tip.
};
constexpr IntersecondaryLimits limits;

struct Branch {
    int vein;
    int parent;
    bool onRight;
    float along;
    float size;
};

} // namespace

std::set<int> intersecondariesAmong(const std::vector<int>& branches, const std::vector<WholeVein>& veins, int midvein,
                                    float leafSize)
{
    const float near = limits.nearness * leafSize;
    std::vector<Branch> all;
    for (const int index : branches) {
        const WholeVein& vein = veins[index];
        const int parent = vein.parent < 0 ? midvein : vein.parent;
        const cv::Point2f chord = vein.line.back().at - vein.line.front().at;
        const float along = footOn(veins[parent].line, vein.line.front().at).along;
        all.push_back({index, parent, veins[parent].directionBetween(along - near, along + near).cross(chord) > 0,
                       along, lengthOf(chord) * std::sqrt(vein.width)});
    }
    std::set<int> small;
    for (const Branch& own : all) {
        // The largest towards the base, and towards the tip.
        std::array<float, 2> rivals{};
        for (const Branch& other : all) {
            if (&other == &own || other.parent != own.parent || other.onRight != own.onRight)
                continue;
            const float apart = (other.along - own.along) / near;
            float& rival = rivals.at(apart > 0 ? 1 : 0);
            rival = std::max(rival, other.size * std::exp(-apart * apart / 2));
        }
        const auto [lesser, greater] = std::ranges::minmax(rivals);
        if (own.size < std::max(limits.leastOfBoth * lesser, limits.leastOfEither * greater))
            small.insert(own.vein);
    }
    return small;
}

} // namespace nervure

#include "core/hierarchy/confidence.h"

#include "core/base/statistics.h"
#include "core/hierarchy/leaf_axis.h"

#include <algorithm>

namespace nervure {
namespace {

/// A sign that the orders are right: the value at which it alone makes that even odds, and the one that gives 9 to 1.
struct Sign {
    float even;
    float sure;

    float trustIn(float value) const { return 1 / (1 + std::pow(9.F, (even - value) / (sure - even))); }
};

struct ConfidenceLimits {
    Sign baseLead{0.07F, 0.14F};
    Sign tipLead{0.05F, 0.12F};
    Sign shownMidvein{0.55F, 0.67F}; ///< The share of the way to the apex that has evidence.
    Sign branchScore{2.8F, 3.8F};    ///< Of all the branches, over the leaf's size.
    Sign evenness{0.55F, 0.65F};     ///< The lesser side's score and number of branches, as shares of the greater's.
    Sign misjudgedLobes{2.8F, 2.3F};
};
constexpr ConfidenceLimits limits;

} // namespace

Confidence Confidence::of(const Axis& axis, const std::vector<Course>& courses, float misjudgedLobes,
                          const VeinEvidence& evidence)
{
    const Centreline& midvein = courses.front().line;
    Mean shown;
    for (size_t i = 1; i < midvein.size(); ++i)
        shown.add(evidence.gainBetween(midvein[i - 1].at, midvein[i].at) > 0 ? 1 : 0,
                  lengthOf(midvein[i].at - midvein[i - 1].at));
    shown.add(0, lengthOf(axis.apex - midvein.back().at));
    float total = 0;
    std::array<float, 2> scores{};
    std::array<float, 2> counts{};
    for (const Course& course : courses) {
        if (course.parent < 0 || course.kind == VeinKind::Other)
            continue;
        const float score = std::max(0.F, course.score);
        total += score;
        scores.at(course.onRight ? 1 : 0) += course.parent == 0 ? score : 0;
        counts.at(course.onRight ? 1 : 0) += course.parent == 0 ? 1 : 0;
    }
    const auto evennessOf = [](const std::array<float, 2>& sides) {
        return std::ranges::min(sides) / std::max(1.F, std::ranges::max(sides));
    };
    const std::array trusts{limits.baseLead.trustIn(axis.baseLead),
                            limits.tipLead.trustIn(axis.tipLead),
                            limits.shownMidvein.trustIn(static_cast<float>(shown.value())),
                            limits.branchScore.trustIn(total / LeafGrid::leafSize),
                            limits.evenness.trustIn((evennessOf(scores) + evennessOf(counts)) / 2),
                            limits.misjudgedLobes.trustIn(misjudgedLobes)};
    Confidence confidence{.chiefDoubt = static_cast<Doubt>(std::ranges::min_element(trusts) - trusts.begin())};
    for (const float trust : trusts)
        confidence.value *= trust;
    return confidence;
}

} // namespace nervure

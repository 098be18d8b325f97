#include "core/evaluation/steadiness.h"

#include "core/analysis/measure.h"

#include <algorithm>

namespace nervure {

MainTraits openTraitsOf(const Analysis& analysis, const ImageEdits& edits, const JobContext& job)
{
    Measurement open;
    for (size_t index = 0; MeasuredLeaf & leaf : measure(analysis, edits, job))
        if (!analysis.finishedLeaf(index++))
            open.push_back(std::move(leaf));
    return mainTraitsOf(open);
}

std::vector<MainTraits> traitsAtOtherThresholds(const Scan& scan, const Analysis& analysis, Recipe recipe,
                                                const ImageEdits& edits, const JobContext& job)
{
    if (!analysis.found.hasProbability())
        return {};
    const Param own = findParam(recipe.settings, "veins.threshold");
    std::vector<MainTraits> traits;
    for (const double change : {-thresholdStep, thresholdStep}) {
        const JobContext step = job.step(traits.size(), 2);
        recipe.settings.veins.thresholdPercent = std::clamp(own.value + change, own.info.min, own.info.max);
        traits.push_back(
            openTraitsOf(findVeins(scan, analysis.leaves, recipe, edits, step.part(0, 0.8), {analysis.found}), edits,
                         step.part(0.8, 1)));
    }
    return traits;
}

} // namespace nervure

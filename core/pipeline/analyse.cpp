#include "core/pipeline/analyse.h"

#include "core/base/error.h"
#include "core/methods/rules/classifier.h"

namespace nervure {

bool findsSameVeins(const Recipe& a, const Recipe& b)
{
    return a.settings.method == b.settings.method && a.model == b.model && a.settings.cleanup == b.settings.cleanup;
}

LeafMap findLeaves(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits,
                   const JobContext& job)
{
    return editedLeaves(LeafFinder(scan, params, job), edits, job);
}

Analysis findVeins(const Scan& scan, const LeafMap& leaves, const Recipe& recipe, const JobContext& job)
{
    Analysis analysis{leaves};
    if (recipe.settings.method == Method::None)
        return analysis;
    if (!recipe.model)
        throw Error(NERVURE_TR("There is no model yet. Train one first."));
    analysis.rawVeins = classify(scan, leaves, recipe.model->ruleSet, job.part(0, 0.8));
    analysis.veins = cleanedUp(analysis.rawVeins, leaves, recipe.settings.cleanup, job);
    return analysis;
}

Analysis analyse(const Scan& scan, const Recipe& recipe, const std::vector<LeafEdit>& edits, const JobContext& job)
{
    return findVeins(scan, findLeaves(scan, recipe.settings.leaves, edits, job.part(0, 0.3)), recipe, job.part(0.3, 1));
}

} // namespace nervure

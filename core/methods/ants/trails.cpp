#include "core/methods/ants/trails.h"

#include "core/learning/model.h"
#include "core/methods/weighted/weighted_classifier.h"

namespace nervure {

ColonyPlan ColonyPlan::of(const ColonyParams& params, const MethodContext& context)
{
    if (params.guide == AntGuide::Edges)
        return {params, context.seed};
    const bool isTrained = context.trained && context.trained->classifier->givesProbability();
    return {params, context.seed, isTrained ? context.trained->classifier : WeightedClassifier::automatic()};
}

Key ColonyPlan::key() const
{
    return Key().with(listParams(AntParams{params})).with("seed", seed).with("guide", guide ? guide->key() : Key());
}

Colony ColonyPlan::start(const Scan& scan, const LeafMap& leaves, std::span<const AntRelease> releases,
                         const JobContext& job) const
{
    Colony colony(guide ? Terrain::ofProbability(guide->predict(scan, leaves, {}, job))
                        : Terrain::ofEdges(scan, leaves, params, job),
                  params, seed);
    colony.scatterAnts();
    for (const AntRelease& release : releases)
        colony.release(release);
    return colony;
}

Trails ColonyPlan::run(const Scan& scan, const LeafMap& leaves, std::span<const AntRelease> releases,
                       const JobContext& job) const
{
    const double starting = guide ? 0.5 : 0.1;
    Colony colony = start(scan, leaves, releases, job.part(0, starting));
    colony.run(job.part(starting, 1));
    return {{}, colony.pheromoneShares(), colony.coverage(), colony.terrain().whyEmpty, colony.terrain().zoom};
}

} // namespace nervure

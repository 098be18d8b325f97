#include "core/methods/ants/trails.h"

namespace nervure {

Colony startColony(const Scan& scan, const LeafMap& leaves, const ColonyParams& params, int seed,
                   const std::vector<AntRelease>& releases, const JobContext& job)
{
    Colony colony(Terrain::ofEdges(scan, leaves, params, job), params, seed);
    colony.scatterAnts();
    for (const AntRelease& release : releases)
        colony.release(release);
    return colony;
}

Trails runColony(const Scan& scan, const LeafMap& leaves, const ColonyParams& params, int seed,
                 const std::vector<AntRelease>& releases, const JobContext& job)
{
    Colony colony = startColony(scan, leaves, params, seed, releases, job.part(0, 0.1));
    colony.run(job.part(0.1, 1));
    return {params, seed, releases, colony.pheromoneShares(), colony.coverage(), colony.terrain().whyEmpty};
}

} // namespace nervure

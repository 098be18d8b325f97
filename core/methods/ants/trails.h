#pragma once

#include "core/methods/ants/colony.h"

namespace nervure {

/// What a colony leaves when it has finished, and what it was run with.
struct Trails {
    ColonyParams params;
    int seed = 0;
    std::vector<AntRelease> releases;
    cv::Mat1f pheromone; ///< As a share of the most.
    std::vector<double> coverage;
    Message whyEmpty;
};

/// A colony on a scan's edges that has not yet taken a step.
Colony startColony(const Scan& scan, const LeafMap& leaves, const ColonyParams& params, int seed,
                   const std::vector<AntRelease>& releases, const JobContext& job = {});

Trails runColony(const Scan& scan, const LeafMap& leaves, const ColonyParams& params, int seed,
                 const std::vector<AntRelease>& releases, const JobContext& job = {});

} // namespace nervure

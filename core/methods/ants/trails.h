#pragma once

#include "core/methods/ants/colony.h"
#include "core/methods/vein_method.h"

namespace nervure {

/// What a colony leaves when it has finished, and what it was run with.
struct Trails {
    Key inputs;
    cv::Mat1f pheromone; ///< As a share of the most.
    std::vector<double> coverage;
    Message whyEmpty;
    double zoom = 1; ///< That of the probability, if they followed one.
};

/// All that a colony's walk depends on, besides the picture and the ants that are released.
struct ColonyPlan {
    ColonyParams params;
    int seed = 1;
    std::shared_ptr<const PixelClassifier> guide; ///< Null if they follow edges.

    /// They follow the model if it gives a probability, and else the automatic method.
    static ColonyPlan of(const ColonyParams& params, const MethodContext& context);

    bool operator==(const ColonyPlan& other) const { return key() == other.key(); }
    Key key() const;
    /// Before its first step.
    Colony start(const Scan& scan, const LeafMap& leaves, std::span<const AntRelease> releases = {},
                 const JobContext& job = {}) const;
    Trails run(const Scan& scan, const LeafMap& leaves, std::span<const AntRelease> releases = {},
               const JobContext& job = {}) const;
};

} // namespace nervure

#pragma once

#include "core/leaves/leaf_edits.h"
#include "core/pipeline/model.h"
#include "core/pipeline/settings.h"

#include <memory>

namespace nervure {

/// All that is needed to repeat a run.
struct Recipe {
    Settings settings;
    std::shared_ptr<const Model> model;
    std::optional<double> umPerPx; ///< Overrides what the files say.

    bool canFindVeins() const { return settings.method != Method::None && (settings.method != Method::Rules || model); }
};

/// Whether two recipes give the same veins on the same leaves.
bool findsSameVeins(const Recipe& a, const Recipe& b);

struct Analysis {
    LeafMap leaves;
    cv::Mat1b rawVeins; ///< Before clean-up.
    cv::Mat1b veins;
};

LeafMap findLeaves(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits,
                   const JobContext& job = {});

/// The one route from leaves to veins, for the window and the command line alike.
Analysis findVeins(const Scan& scan, const LeafMap& leaves, const Recipe& recipe, const JobContext& job = {});

Analysis analyse(const Scan& scan, const Recipe& recipe, const std::vector<LeafEdit>& edits = {},
                 const JobContext& job = {});

} // namespace nervure

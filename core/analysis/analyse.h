#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/recipe.h"
#include "core/leaves/edited_scene.h"

namespace nervure {

/// What makes a second analysis of the same scan and leaves quick. It changes no result.
struct Reuse {
    FoundVeins earlier;
    FeatureCache* cache = nullptr;
};

/// Those that are found and corrected, and those that are stored.
LeafMap leavesOf(const Scan& scan, const LeafParams& params, const ImageEdits& edits, const JobContext& job = {});

/// The one route from leaves to veins, for the window and the command line alike.
Analysis findVeins(const Scan& scan, const LeafMap& leaves, const Recipe& recipe, const ImageEdits& edits = {},
                   const JobContext& job = {}, const Reuse& reuse = {});
/// The last step of findVeins, which can be taken again with other corrections.
Analysis corrected(Analysis analysis, const Settings& settings, const ImageEdits& edits, const JobContext& job = {});

Analysis analyse(const Scan& scan, const Recipe& recipe, const JobContext& job = {});

} // namespace nervure

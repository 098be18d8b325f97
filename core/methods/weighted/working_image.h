#pragma once

#include "core/base/job.h"
#include "core/learning/feature_cache.h"
#include "core/learning/resampling.h"

namespace nervure {

/// The zoom that suits the image's own veins. The cache spares a stroke the search.
double ownZoomOf(const Scan& scan, const LeafMap& leaves, FeatureCache* cache, const JobContext& job);
/// The image as rules with that scale see it.
Resampled workingImageOf(const Scan& scan, const LeafMap& leaves, const WorkingScale& scale, double zoom,
                         FeatureCache* cache);

} // namespace nervure

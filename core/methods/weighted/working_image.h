#pragma once

#include "core/base/job.h"
#include "core/learning/feature_cache.h"
#include "core/learning/resampling.h"

namespace nervure {

/// The image as rules at that scale see it, and by how much it was enlarged.
struct WorkingImage {
    Resampled image;
    double zoom;
};

/// The zoom that suits the image's own veins. The cache spares a stroke the search.
double ownZoomOf(const Scan& scan, const LeafMap& leaves, FeatureCache* cache, const JobContext& job);
WorkingImage workingImageOf(const Scan& scan, const LeafMap& leaves, const WorkingScale& scale, FeatureCache* cache,
                            const JobContext& job);

} // namespace nervure

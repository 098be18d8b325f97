#pragma once

#include "core/base/job.h"
#include "core/methods/rules/rule.h"

namespace nervure {

/// The mask of the leaves' pixels that any rule accepts.
cv::Mat1b classify(const Scan& scan, const LeafMap& leaves, const RuleSet& rules, const JobContext& job = {});

/// One feature over the leaves as grey levels, stretched for viewing.
cv::Mat1b featurePicture(const Scan& scan, const LeafMap& leaves, size_t feature, const JobContext& job = {});

} // namespace nervure

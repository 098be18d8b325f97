#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/image_edits.h"
#include "core/traits/leaf_table.h"
#include "core/traits/leaf_traits.h"

namespace nervure {

using Measurement = std::vector<MeasuredLeaf>;

/// The one route from veins to traits, for the window and the command line alike.
Measurement measure(const Analysis& analysis, const ImageEdits& edits = {}, const JobContext& job = {});

/// `leaves` are those that were measured, in the picture with that hash.
LeafTable tableOf(Measurement measurement, const LeafMap& leaves, const std::string& pixelHash,
                  const ImageEdits& edits = {});
/// The same with no rows of veins, areoles or regions.
LeafTable briefTableOf(const Measurement& measurement, const LeafMap& leaves, const std::string& pixelHash,
                       const ImageEdits& edits = {});

/// Each vein pixel in a blade has its place in `veinShades`. Other pixels are 0.
cv::Mat1b shadeMapOf(const Measurement& measurement, cv::Size size);

} // namespace nervure

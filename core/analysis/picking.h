#pragma once

#include "core/analysis/measure.h"
#include "core/analysis/pick.h"
#include "core/image/label_map.h"

// From clicks on an image to what was measured there, and to corrections. `slack` is how far a click may miss.
namespace nervure {

std::optional<Pick> pickVein(const Measurement& measurement, cv::Point place, float slack);
std::optional<Pick> pickAreole(const Measurement& measurement, cv::Point place);

/// The nearest pixel of any leaf. A tip is too fine to be hit exactly.
std::optional<cv::Point> leafPixelNear(const LeafMap& leaves, cv::Point place, float slack);

/// A click near a vein is moved onto it, so that the two are joined. The new vein is as wide as those that it
/// continues.
VeinEdit tracedBetween(std::array<cv::Point, 2> clicks, float slack, const Scan& scan, const Analysis& analysis,
                       const Measurement& measurement, const JobContext& job = {});

/// Labels as non-vein what an edit is about to take out, but for the junctions, which other veins share.
void labelAsFalse(const VeinEdit& edit, const Measurement& measurement, LabelMap& labels);

/// What a click does to a leaf's count of secondaries. On one that counts, it stops that counting. On another branch of
/// the midvein, it makes that count. Anywhere else, it traces a new one from the midvein. The leaf must have a midvein.
VeinEdit secondaryToggledAt(cv::Point click, float slack, const Scan& scan, const Analysis& analysis,
                            const MeasuredLeaf& leaf, const JobContext& job = {});

} // namespace nervure

#pragma once

#include "core/base/job.h"
#include "core/hierarchy/confidence.h"
#include "core/hierarchy/outline.h"
#include "core/hierarchy/petiole.h"
#include "core/hierarchy/vein_edit.h"
#include "core/hierarchy/vein_source.h"
#include "core/hierarchy/whole_vein.h"
#include "core/leaves/leaf_map.h"

namespace nervure {

enum class Pattern : uint8_t { NoVeins, NoBase, Pinnate, Palmate, Parallel };

constexpr int highestOrder = 4; ///< It stands for all those above 3.
constexpr int highestMajorOrder = 2;
constexpr int widthClassCount = 3;

/// One leaf's veins, from pixels to orders.
struct Venation {
    Region blade;
    Outline outline; ///< Of the blade.
    Region mask;     ///< The veins in the blade, in its box.
    std::optional<Petiole> petiole;
    std::optional<cv::Point2f> base;
    cv::Point2f apex;      ///< Where the midvein meets the margin, or would.
    cv::Point2f axis;      ///< The direction of parallel veins.
    Confidence confidence; ///< In the orders, if there is a midvein.
    Pattern pattern = Pattern::NoVeins;
    Network network;
    std::vector<WholeVein> veins;
    std::vector<int> veinOfEdge;
    int midvein = -1;
    bool majorOnly = false;
    bool isField = false; ///< Its outline is that of a micrograph, and no margin.

    /// If not, the ranks are width classes.
    bool hasOrders() const { return pattern > Pattern::NoBase; }
    int rankOf(int edge) const { return veinOfEdge[edge] < 0 ? 0 : veins[veinOfEdge[edge]].rank; }
};

/// Whether the frame or the edge of a microscope's field, and not its own margin, bounds much of a leaf.
bool isBoundedByFrame(const Leaf& leaf, cv::Size frame);

/// Of the edits, those on this leaf apply. The source's mask has had its traces and deletions. See docs/methods.md.
Venation venationOf(const VeinSource& source, const Leaf& leaf, cv::Size frame, const std::vector<VeinEdit>& edits = {},
                    const JobContext& job = {});

/// The index of the vein that passes within `slack` of a place, counted from its edge, or -1. With it, the edge there.
struct VeinHit {
    int vein = -1;
    int edge = -1;
};
VeinHit veinAt(const Venation& venation, cv::Point2f place, float slack);
/// The vein that most of a line lies on, or -1.
int veinAlong(const Venation& venation, const Centreline& line, int ignored = -1);

} // namespace nervure

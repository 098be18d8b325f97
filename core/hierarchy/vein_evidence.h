#pragma once

#include "core/hierarchy/leaf_grid.h"
#include "core/hierarchy/vein_source.h"

namespace nervure {

/// What speaks for a main vein in each cell of a leaf's grid.
struct VeinEvidence {
    static constexpr float none = -1;
    static constexpr float most = 2;

    cv::Mat1b inside; ///< The leaf, with its holes filled.
    cv::Mat1f gains;  ///< For each cell of a vein's length. They are above 0 where there more likely is one than not.
    cv::Mat1b cover;  ///< How much of the cell is vein beyond the mesh around it, from 0 to 255.

    static VeinEvidence of(const LeafGrid& grid, const Region& leaf, const VeinSource& source);

    /// A copy with that gain along the line, and in `extraWidth` more cells across it.
    VeinEvidence with(const Centreline& line, float gain, float extraWidth) const;
    /// The mean between two places.
    float gainBetween(cv::Point2f from, cv::Point2f to) const;
    /// In cells, of a vein that passes the place in that direction.
    float widthAt(cv::Point2f place, cv::Point2f direction) const;
};

} // namespace nervure

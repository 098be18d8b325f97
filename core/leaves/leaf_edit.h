#pragma once

#include "core/leaves/specimen_kind.h"

#include <opencv2/core/types.hpp>

#include <vector>

namespace nervure {

using Polygon = std::vector<cv::Point>;

enum class LeafEditKind {
    Drop,           ///< The leaf at a point is not one.
    Add,            ///< The object at a point is a leaf.
    Split,          ///< Cuts the leaves along a line.
    Join,           ///< The leaves that a line touches are one.
    Outline,        ///< The inside of a polygon is a leaf, in place of those that lie mostly within it or all round it.
    Exclude,        ///< The inside of a polygon is left out. A leaf that it crosses stays one leaf.
    MarkLeaf,       ///< What a line lies on is leaf, as far as it looks the same.
    MarkBackground, ///< Likewise, it is background.
    SetKind,        ///< The specimen is of another kind than was recognised. It has no points.
    Renumber        ///< From 1 in reading order, as the leaves now are. It has no points.
};

/// A user's correction. It holds places, not leaf numbers, so it still applies if the leaves are found otherwise.
struct LeafEdit {
    LeafEditKind kind;
    std::vector<cv::Point> points;
    SpecimenKind specimen = SpecimenKind::Unknown;

    bool isStroke() const { return kind == LeafEditKind::MarkLeaf || kind == LeafEditKind::MarkBackground; }
    bool operator==(const LeafEdit&) const = default;
};

} // namespace nervure

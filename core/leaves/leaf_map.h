#pragma once

#include "core/leaves/region.h"
#include "core/leaves/specimen_kind.h"

#include <string>

namespace nervure {

struct Leaf {
    int number = 0; ///< From 1, in reading order as the leaves were found. Corrections to its neighbours leave it.
    Region region;
    int areaPx = 0;
    cv::Point2d centre;
    cv::Point inside;     ///< A pixel well within it, which the centre of a lobed or torn leaf may not be.
    bool isField = false; ///< Tissue in a micrograph. Its outline is no margin, so it has no base.
};

/// Names a leaf whatever becomes of its neighbours, and whatever its image is called.
struct LeafId {
    std::string pixelHash;
    cv::Point inside;

    bool operator==(const LeafId&) const = default;
};

/// The leaves of one image, by rising number. No two share a pixel.
struct LeafMap {
    cv::Size size;
    std::vector<Leaf> leaves;
    SpecimenKind kind = SpecimenKind::Unknown;

    /// Numbers the regions in reading order. Where two overlap, the earlier keeps the pixels.
    static LeafMap of(cv::Size size, const std::vector<Region>& regions);
    static LeafMap wholeFrame(cv::Size size);

    /// The part within a box, as the map of an image that is cut to it.
    LeafMap cropped(cv::Rect box) const;
    cv::Mat1b lamina() const;
    const Leaf* leafAt(cv::Point pixel) const;
    /// A leaf's position in the list.
    size_t indexOf(const Leaf& leaf) const { return &leaf - leaves.data(); }
    /// Null if the leaf has gone, or is not of the picture with that hash, which is this map's.
    const Leaf* find(const LeafId& id, const std::string& pixelHash) const;
    int64_t areaPx() const;
};

} // namespace nervure

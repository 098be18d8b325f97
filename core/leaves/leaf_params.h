#pragma once

#include "core/leaves/specimen_kind.h"

#include <opencv2/core/matx.hpp>

namespace nervure {

/// How a small patch looks: its colour in Lab, and its texture.
using Look = cv::Vec4f;

/// The looks that strokes on one picture marked as leaf and as background.
struct OutlineExample {
    std::vector<Look> leaf;
    std::vector<Look> background;

    bool empty() const { return leaf.empty() && background.empty(); }
    bool operator==(const OutlineExample&) const = default;
};

struct LeafParams {
    bool wholeFrame = false;
    SpecimenKind kind = SpecimenKind::Unknown;
    std::vector<OutlineExample> examples; ///< Each corrects the outlines of the pictures that are like its own.
    bool imageIsMask = false;             ///< It follows from the method. A mask shows no leaf to find.
    bool operator==(const LeafParams&) const = default;

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.wholeFrame, ParamInfo{.key = "leaves.whole_frame",
                                         .label = NERVURE_TR("Every image is all leaf"),
                                         .help = NERVURE_TR("Do not look for a background, a caption or a scale bar. "
                                                            "Every pixel counts.")});
        visit(self.kind, ParamInfo{.key = "leaves.kind",
                                   .label = NERVURE_TR("All images"),
                                   .help = NERVURE_TR("The kind of specimen in every image that has not been given "
                                                      "one of its own."),
                                   .choices = specimenKindChoices});
    }
};

} // namespace nervure

#pragma once

#include "core/base/param.h"

namespace nervure {

struct LeafParams {
    bool wholeFrame = false;
    bool operator==(const LeafParams&) const = default;

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.wholeFrame, ParamInfo{.key = "leaves.whole_frame",
                                         .label = NERVURE_TR("Every image is all leaf"),
                                         .help = NERVURE_TR("Do not look for a background. Use this if a micrograph is "
                                                            "mistaken for leaves on a sheet.")});
    }
};

} // namespace nervure

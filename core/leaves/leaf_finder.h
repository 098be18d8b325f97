#pragma once

#include "core/base/job.h"
#include "core/base/param.h"
#include "core/leaves/object_kind.h"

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

/// Finds a scan's leaves and leaves out rulers, labels, coins and frames. See docs/methods.md.
class LeafFinder {
public:
    LeafFinder(Scan scan, const LeafParams& params, const JobContext& job = {});

    cv::Rect frame() const { return m_scan.frame(); }
    const std::vector<Region>& leaves() const { return m_leaves; }
    /// Whatever stands out at a pixel, for a user who says that it is a leaf. Empty on plain background.
    Region objectAt(cv::Point pixel) const;

private:
    Region atFullSize(const SceneObject& object, const JobContext& job) const;

    Scan m_scan;
    Overview m_overview;
    Background m_background;
    std::vector<Region> m_leaves;
};

Message noLeafFound(const std::string& imageName);

} // namespace nervure

#pragma once

#include "core/base/job.h"
#include "core/leaves/leaf_params.h"
#include "core/leaves/object_kind.h"

namespace nervure {

/// Tells a scan's leaves from its rulers, labels, coins and frames. See docs/methods.md.
class LeafFinder {
public:
    LeafFinder(Scan scan, const LeafParams& params, const JobContext& job = {});

    cv::Rect frame() const { return m_scan.frame(); }
    SpecimenKind kind() const { return m_kind; }
    const std::vector<Region>& leaves() const { return m_leaves; }
    const std::vector<OtherObject>& others() const { return m_others; }
    /// Whatever stands out at a pixel, for a user who says that it is a leaf. Empty on plain background.
    Region objectAt(cv::Point pixel) const;

private:
    cv::Rect atFullSize(cv::Rect small) const;
    Region atFullSize(const SceneObject& object, const JobContext& job) const;

    Scan m_scan;
    Overview m_overview;
    Background m_background;
    SpecimenKind m_kind = SpecimenKind::Leaves;
    std::vector<Region> m_leaves;
    std::vector<OtherObject> m_others;
};

} // namespace nervure

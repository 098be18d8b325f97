#pragma once

#include "core/base/job.h"
#include "core/leaves/background.h"
#include "core/leaves/leaf_params.h"
#include "core/leaves/scene.h"

namespace nervure {

struct SortedObjects;

/// Tells a scan's leaves from its rulers, labels, coins and frames. See docs/methods.md.
class LeafFinder {
public:
    LeafFinder(Scan scan, const LeafParams& params, const JobContext& job = {});

    const Scan& scan() const { return m_scan; }
    const Overview& overview() const { return m_overview; }
    const LeafParams& params() const { return m_params; }
    /// The one that was recognised, unless the parameters name one.
    SpecimenKind kind() const { return m_kind; }
    /// Whether it shows tissue with no margin, as a micrograph does.
    bool showsField() const { return m_showsField; }
    const std::vector<Region>& leaves() const { return m_leaves; }
    const std::vector<OtherObject>& others() const { return m_others; }
    /// Whatever stands out at a pixel, for a user who says that it is a leaf. Empty on plain background.
    Region objectAt(cv::Point pixel) const;

private:
    SortedObjects chooseBackground(const JobContext& job);
    void takeField(const Region& field);
    void takeLeaves(const SortedObjects& objects, const JobContext& job);

    Scan m_scan;
    Overview m_overview;
    LeafParams m_params;
    Background m_background;
    SpecimenKind m_kind;
    bool m_showsField = false;
    std::vector<Region> m_leaves;
    std::vector<OtherObject> m_others;
};

} // namespace nervure

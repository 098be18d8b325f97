#pragma once

#include "core/hierarchy/leaf_model.h"
#include "core/hierarchy/orders.h"

namespace nervure {

/// Which way a long vein would run at each place of a blade.
class Lengthwise {
public:
    /// Empty unless the network is many long veins side by side, and little else. They are straight, or else run from
    /// the model's base and along its midvein.
    static std::optional<Lengthwise> of(const Venation& venation, const LeafModel* model);

    bool holds(cv::Point2f place, cv::Point2f direction) const;
    bool isStraight() const { return m_midline.empty(); }
    cv::Point2f axis() const { return m_axis; }

private:
    cv::Point2f m_axis;
    Centreline m_midline; ///< From base to apex. Empty if the veins are straight.
};

/// Two long veins that a cross vein joins just short of the frame are traced as one that turns back. This parts them.
void partAtTurns(Network& network, cv::Point2f axis);

/// The long veins become order 1, and those that join them order 2. None is a midvein.
void assignParallelOrders(Venation& venation, const Lengthwise& lengthwise, const FixedRoles& fixed);

/// One for each strip between two long veins that a vein crosses.
int crossVeinsOf(const Venation& venation);

/// A stained large vein can be pale along its middle, and so show as two that are unusually close. This fills the mask
/// between such pairs, and says whether there were any.
bool fillPaleCores(Venation& venation);

/// Tells the large long veins from the small, once their widths are the picture's.
void assignLongVeinSizes(Venation& venation);

} // namespace nervure

#pragma once

#include "core/methods/ridge_canny/ridge_canny.h"

namespace nervure {

/// Ridge-Canny on as much of a view as can be done while a slider moves. Noise and thresholds are the whole image's,
/// so only ridges that leave the part can differ from the full result.
class RidgePreview {
public:
    struct Part {
        cv::Rect box; ///< Empty if no leaf is in view.
        Scan scan;
        LeafMap leaves;
        Ridges ridges;
    };

    RidgePreview(Scan scan, LeafMap leaves) : m_scan(std::move(scan)), m_leaves(std::move(leaves)) {}

    /// Reuses whatever the change from the last call leaves valid.
    const Part& update(const RidgeParams& params, cv::Rect view, const JobContext& job = {});

private:
    Scan m_scan;
    LeafMap m_leaves;
    Part m_part;
};

} // namespace nervure

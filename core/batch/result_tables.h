#pragma once

#include "core/pipeline/analyse.h"

#include <QByteArray>

namespace nervure {

struct LeafResult {
    int number = 0;
    cv::Point2d centre;
    int laminaAreaPx = 0;
    std::optional<int> veinAreaPx; ///< Empty if no veins were looked for.
};

struct ImageResult {
    std::string name;
    Message failure; ///< Empty if the image was done.
    Message remark;  ///< Why an image that was done has no veins.
    std::optional<Scale> scale;
    std::vector<LeafResult> leaves;
};

std::vector<LeafResult> leafResultsOf(const Analysis& analysis);

QByteArray imagesCsv(const std::vector<ImageResult>& results);
QByteArray leavesCsv(const std::vector<ImageResult>& results);

} // namespace nervure

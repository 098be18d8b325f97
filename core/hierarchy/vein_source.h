#pragma once

#include <opencv2/core.hpp>

#include <optional>

namespace nervure {

/// What a venation is made from. Both pictures are the whole image's.
struct VeinSource {
    cv::Mat1b mask; ///< Empty if no veins were looked for.
    cv::Mat pixels; ///< That they were found in, which give their widths. Empty if the mask is all that there is.
    bool maskIsLines = false; ///< It says nothing of how wide they are.
    /// Set if the mask is only the course of the veins, by how much the image was enlarged to find that. The network
    /// is traced at that size, so that it does not depend on the file's pixels, and is centred on the picture.
    std::optional<double> courseZoom;
};

} // namespace nervure

#pragma once

#include <opencv2/core.hpp>

namespace nervure {

/// The veins in a mask or a tracing.
struct DrawnLines {
    cv::Mat1b lines;              ///< Empty if the picture is no such drawing.
    bool looksLikeLabels = false; ///< Its colours are no one network, so one of them may mean non-vein.

    /// Of a drawing on a plain ground, in either polarity, in one colour or in one for each order.
    static DrawnLines of(const cv::Mat& pixels);
    /// The same where it is known what was drawn, as on a transparent layer.
    static DrawnLines of(const cv::Mat& pixels, const cv::Mat1b& drawn);
    /// Of a copy of a photograph that has been drawn on.
    static DrawnLines on(const cv::Mat& photograph, const cv::Mat& copy);
};

} // namespace nervure

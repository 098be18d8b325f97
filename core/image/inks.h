#pragma once

#include <opencv2/core.hpp>

#include <optional>
#include <vector>

namespace nervure {

/// A drawing in a few flat colours.
struct Inks {
    enum class Layout {
        Lines,   ///< One network, as with a colour for each order.
        Strokes, ///< Two colours that keep apart, as vein and non-vein labels do.
        Filled   ///< Colours that lie on each other more than on the ground, as veins on a painted blade do.
    };

    cv::Vec3b ground; ///< The commonest colour along the frame.
    cv::Mat1b drawn;
    std::vector<cv::Vec3b> colours; ///< The most used first, without the shades of soft edges.
    cv::Mat1b map;                  ///< Each pixel's colour, from 1. It is 0 on the ground and on soft edges.

    /// Empty unless a few exact colours make up what is drawn. That is all but the ground, if `drawn` is empty.
    static std::optional<Inks> of(const cv::Mat& pixels, const cv::Mat1b& drawn = {});

    Layout layout() const;
};

bool hasAtMostColours(const cv::Mat& pixels, size_t count);

/// What has been drawn on a copy of a photograph. Empty if it is not such a copy.
cv::Mat1b inkOn(const cv::Mat& photograph, const cv::Mat& copy);

} // namespace nervure

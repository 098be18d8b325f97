#pragma once

#include <opencv2/core.hpp>

#include <optional>
#include <vector>

namespace nervure {

/// A drawing in a few flat colours.
struct Inks {
    enum class Layout {
        Lines,   ///< One network, as with a colour for each order.
        Strokes, ///< Strokes, or two colours that keep apart, as with vein and non-vein labels.
        Filled   ///< Colours that lie on each other more than on the ground, as veins on a painted blade do.
    };

    cv::Vec3b ground; ///< The commonest colour along the frame.
    cv::Mat1b drawn;
    bool exact = false;             ///< Whether the picture has no other shades at all.
    std::vector<cv::Vec3b> colours; ///< The most used first, without the shades of soft edges.
    cv::Mat1b map;                  ///< Each pixel's colour, from 1. It is 0 on the ground and on soft edges.

    /// Empty unless a few exact colours make up what is drawn. That is all but the ground, if `drawn` is empty.
    static std::optional<Inks> of(const cv::Mat& pixels, const cv::Mat1b& drawn = {});

    Layout layout() const;
};

bool hasAtMostColours(const cv::Mat& pixels, size_t count);

/// Whether most of what is drawn lies in pieces that branch.
bool isBranching(const cv::Mat1b& drawn);

/// What has been drawn on a copy of a photograph. Empty if it is not such a copy.
cv::Mat1b inkOn(const cv::Mat& photograph, const cv::Mat& copy);
/// Red, green or blue, whichever the pen has added most of. A translucent pen or a JPEG leaves no exact colour.
cv::Mat3b primariesOn(const cv::Mat& photograph, const cv::Mat& copy);

/// Lines in strong colours on a plain ground, which a JPEG has blurred. Empty for any other picture.
cv::Mat1b strongInkOf(const cv::Mat& pixels);

} // namespace nervure

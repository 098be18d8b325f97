#pragma once

#include "core/leaves/overview.h"

namespace nervure {

/// What leaves may lie on: a colour that varies smoothly, as uneven lighting makes it.
struct Background {
    Background() = default;
    /// `shown` is where it is seen, at half the overview's size. A patterned one is judged without its fine lines.
    Background(const Overview& overview, const cv::Mat1b& shown, bool isPatterned);

    cv::Mat3f surface;   ///< Its colour in Lab, under the leaves too, at half the overview's size.
    cv::Mat1f contrast;  ///< How far each pixel of the overview is from that colour.
    float threshold = 0; ///< The contrast above which a pixel belongs to an object.
    float texture = 0;
    double plainShare = 0;  ///< Of the frame: where it is seen, if it has no pattern.
    bool patterned = false; ///< As graph paper, cloth and wood are.

    const cv::Vec3f& colourAt(cv::Point pixel) const { return surface(pixel.y / 2, pixel.x / 2); }
    /// How far a colour is from any that a shadow at that pixel could have.
    float tintOf(const cv::Vec3f& lab, cv::Point pixel) const;

private:
    void measure(const cv::Mat3b& lab, const cv::Mat1b& shown, const Overview& overview);
};

/// Stretches of one colour, at half the overview's size.
struct PlainStretch {
    cv::Mat1b mask;
    int area = 0;
    bool patterned = false;
};

/// Each could be the background. The largest comes first, and one with a pattern last.
std::vector<PlainStretch> plainStretchesOf(const Overview& overview);

} // namespace nervure

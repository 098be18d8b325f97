#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace nervure {

/// A set of an image's pixels: a mask within a box. Copies share the mask, so no operation changes it in place.
struct Region {
    cv::Rect box;
    cv::Mat1b mask;

    /// The mask's pixels, with the box shrunk to fit them. `origin` is where the mask's corner lies.
    static Region around(const cv::Mat1b& mask, cv::Point origin = {});
    static Region ofBox(cv::Rect box) { return {box, cv::Mat1b(box.size(), 255)}; }
    static Region ofPolygon(const std::vector<cv::Point>& corners, cv::Rect frame);
    static Region ofLine(const std::vector<cv::Point>& points, int width, cv::Rect frame);

    bool empty() const { return box.empty(); }
    int area() const { return empty() ? 0 : cv::countNonZero(mask); }
    bool contains(cv::Point pixel) const { return box.contains(pixel) && mask(pixel - box.tl()) != 0; }
    /// A new mask of the given box.
    cv::Mat1b within(cv::Rect other) const;

    /// Sets its pixels in a mask of the whole image.
    void addTo(cv::Mat1b& image) const;

    Region united(const Region& other) const;
    Region without(const Region& other) const;
    std::vector<Region> pieces(int leastArea = 1) const;
    Region largestPiece() const;
    /// The gaps that it encloses.
    std::vector<Region> holes() const;
    /// With a mask of its own, in the same box.
    Region withHolesFilledUpTo(double area) const;
    Region intersected(const Region& other) const;
};

} // namespace nervure

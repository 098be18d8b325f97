#pragma once

#include "core/synthetic/dice.h"

#include <opencv2/core.hpp>

#include <array>

namespace nervure {

/// A picture as the logarithms of red, green and blue, in which stains and shading simply add.
struct Densities {
    std::array<cv::Mat1f, 3> planes;

    /// `colour` is from 0 to 255.
    Densities(int sidePx, const cv::Vec3d& colour);

    void add(const cv::Mat1f& amount, const cv::Vec3d& change);
    void add(const cv::Mat1f& amount, double change) { add(amount, cv::Vec3d::all(change)); }
    /// Lays a colour over it, opaque where `share` is 1.
    void cover(const cv::Mat1f& share, const cv::Vec3d& colour);
};

/// Random planes of one size.
class Textures {
public:
    Textures(int sidePx, Dice& dice) : m_side(sidePx), m_dice(dice) {}

    /// Smooth, with a mean of 0 and a spread of 1.
    cv::Mat1f clouds(double blotchPx) const;
    /// Sharp-edged islands from 0 to 1. The higher `rarity`, the fewer.
    cv::Mat1f patches(double blotchPx, double rarity) const;
    /// Clouds that are drawn out in one direction.
    cv::Mat1f streaks(double widthPx, double heading) const;
    /// Walls, and a shade for each cell, with a mean of 0 and a spread of 1.
    cv::Mat1f cells(double pitchPx) const;
    /// Discs or rings from 0 to 1.
    cv::Mat1f spots(int count, double radiusPx, bool hollow) const;
    /// Short straight lines from 0 to 1.
    cv::Mat1f hairs(int count, double lengthPx, double widthPx) const;
    /// A fold: a step in brightness along a line, which fades to one side or both.
    cv::Mat1f fold() const;

private:
    cv::Point somewhere() const;

    int m_side;
    Dice& m_dice;
};

cv::Mat1f withUnitSpread(const cv::Mat1f& values);
cv::Mat1f clamped(const cv::Mat1f& values);
/// The slope of a relief towards a light.
cv::Mat1f litFrom(double heading, const cv::Mat1f& heights);

} // namespace nervure

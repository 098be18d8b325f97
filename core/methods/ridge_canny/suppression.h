#pragma once

#include "core/methods/ridge_canny/ridge_statistics.h"

#include <ranges>

namespace nervure {

/// A working pixel at which the response is greatest across its ridge.
struct RidgePoint {
    cv::Point pixel;
    cv::Point2f normal;
    float offset = 0;   ///< How far along the normal the peak really is, in working pixels.
    float strength = 0; ///< In multiples of the noise.
    int scale = 0;
};

/// The result of non-maximal suppression. It serves for any low threshold from `weakest` up.
struct RidgeField {
    RidgeStatistics statistics;
    float weakest = 0;
    cv::Size size; ///< In working pixels.
    std::vector<std::vector<RidgePoint>> tiles;

    /// For 32 pixels of a row: which are points, and where the first of those is kept.
    struct Run {
        uint32_t present = 0;
        int tile = 0;
        int first = 0;
    };
    std::vector<Run> runs;

    bool serves(const RidgeParams& params) const { return statistics.thresholds(params).low >= weakest; }
    auto points() const { return std::views::join(tiles); }
    const Run& runAt(cv::Point pixel) const
    {
        return runs[static_cast<size_t>(pixel.y) * (size.width / 32 + 1) + pixel.x / 32];
    }
    const RidgePoint* pointAt(cv::Point pixel) const;
    /// From working pixels to the image's, in which whole numbers are the centres of pixels.
    cv::Point2f inImage(cv::Point2f working) const;
};

/// The tiles that hold any of a leaf.
std::vector<cv::Rect> ridgeTilesOf(const LeafMap& leaves);

RidgeField suppressNonMaxima(const Scan& scan, const LeafMap& leaves, const RidgeStatistics& statistics,
                             const RidgeParams& params, const JobContext& job = {});

/// The scale with the strongest response at a pixel of a tile's planes.
int strongestScale(const FilteredTile& tile, const RidgeStatistics& statistics, int x, int y);

} // namespace nervure

#pragma once

#include "core/image/scale.h"

#include <optional>
#include <vector>

namespace nervure {

/// The magnification that a classifier works at.
struct WorkingScale {
    std::optional<double> umPerPx; ///< Of the images that it was trained on, if that was known.
    double zoom = 1;               ///< By how much those were enlarged.

    /// Whether each image is taken at the zoom that suits its own veins, as far as its scale allows.
    bool followsPicture = false;

    bool operator==(const WorkingScale&) const = default;
    /// The middle one of the known scales, and the middle zoom of the images at that scale.
    static WorkingScale commonTo(std::vector<WorkingScale> images);
    /// By how much an image is enlarged. A scale that is unknown, or hardly differs, counts as the same.
    /// Throws an Error if the scales are too far apart, which a wrong one is the likeliest cause of.
    double zoomFor(std::optional<double> imageUmPerPx) const;
    /// The same for an image whose veins ask for `own.zoom`.
    double zoomFor(const WorkingScale& own) const;
};

inline std::optional<double> umPerPxOf(const std::optional<Scale>& scale)
{
    return scale ? std::optional(scale->umPerPx) : std::nullopt;
}

} // namespace nervure

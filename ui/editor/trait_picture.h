#pragma once

#include "ui/canvas/scene.h"
#include "ui/document/current_traits.h"

namespace nervure::ui {

/// Veins or areoles coloured by a trait.
struct TraitPicture {
    Colouring colouring;
    PyramidRef values;
    /// The widths or areas at the two ends of the colours, which are spread by ratio.
    double least = 0;
    double most = 0;

    static TraitPicture of(const ShownTraits& traits, Colouring colouring, const JobContext& job);
    /// From 0 at `least` to 1 at `most`.
    static cv::Vec3b shadeAt(double share);

    Palette palette(double opacity) const;
};

} // namespace nervure::ui

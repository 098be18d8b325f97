#pragma once

#include "core/leaves/leaf_objects.h"

namespace nervure {

/// How the lines in a region run.
struct Grain {
    double parallel = 0;    ///< From 0 to 1, as they all run one way.
    double rectilinear = 0; ///< Likewise, as they run two ways at right angles, or one.

    bool isParallel() const;
    bool isRectilinear() const;
};

Grain grainOf(const Region& region, const Overview& overview);

/// Whether `field` is all leaf, so that the "background" is areoles or veins, and the `leaves` on it are patches.
bool showsOnlyTissue(const Region& field, const Overview& overview, const Background& background,
                     const std::vector<SceneObject>& leaves);

/// A micrograph, or one of a grass.
SpecimenKind kindOfField(const Region& field, const Overview& overview);
/// `mesh` is whether the background shows between its veins.
SpecimenKind kindOfLeaf(const Region& leaf, bool mesh, const Overview& overview);

/// Whether the rest of `field` lies around `part` and looks like something else.
bool standsApart(const Region& part, const Region& field, const Overview& overview);

} // namespace nervure

#pragma once

#include "core/leaves/leaf_edit.h"
#include "core/leaves/leaf_finder.h"

#include <span>

namespace nervure {

/// What the strokes among `edits` lie on.
OutlineExample exampleOf(std::span<const LeafEdit> edits, const Overview& overview);

/// The leaves once each stroke has been spread over what looks like it, as far as the next edge in the picture.
std::vector<Region> withStrokes(std::vector<Region> leaves, std::span<const LeafEdit> strokes, const LeafFinder& finder,
                                const JobContext& job);

/// The same for all that looks like the example, wherever it is. A picture that lacks its looks is left alone.
std::vector<Region> withExample(std::vector<Region> leaves, const OutlineExample& example, const LeafFinder& finder,
                                const JobContext& job);

} // namespace nervure

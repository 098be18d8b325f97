#pragma once

#include "core/analysis/leaf_note.h"
#include "core/hierarchy/vein_edit.h"
#include "core/leaves/leaf_edit.h"
#include "core/leaves/leaf_map.h"
#include "core/methods/ant_release.h"

#include <string>

namespace nervure {

/// What a user has done to one image that changes its result.
struct ImageEdits {
    std::vector<LeafEdit> leaves;
    std::vector<AntRelease> antReleases;
    std::vector<VeinEdit> veins;
    std::vector<Polygon> regions; ///< To be measured apart.
    std::vector<LeafNote> notes;
    /// How many corrections the outlines had when the last of the leaves was stored.
    std::optional<size_t> finishedAt;

    bool operator==(const ImageEdits&) const = default;

    /// Whether its stored leaves are all that there is, so that neither leaves nor veins are looked for.
    bool isFinished() const { return finishedAt == leaves.size() && hasStoredLeaves(); }
    bool hasStoredLeaves() const;
    bool isCorrected() const { return !leaves.empty() || !veins.empty(); }
    /// Null if the leaf has none.
    const LeafNote* noteOn(const Leaf& leaf) const;
    bool isStored(const Leaf& leaf) const;
    /// A new one if the leaf has none.
    LeafNote& noteFor(const Leaf& leaf);
    /// `all` are the image's leaves.
    void store(const Leaf& leaf, std::shared_ptr<const StoredLeaf> stored, const LeafMap& all);
    /// With no leaf, all of them.
    void reopen(const Leaf* leaf = nullptr);
    /// What a method gives with no help: only the outlines are corrected.
    ImageEdits outlinesOnly() const { return {leaves}; }
};

} // namespace nervure

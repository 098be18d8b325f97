#include "core/analysis/image_edits.h"

#include <algorithm>

namespace nervure {

bool ImageEdits::hasStoredLeaves() const
{
    return std::ranges::any_of(notes, [](const LeafNote& note) { return note.stored != nullptr; });
}

const LeafNote* ImageEdits::noteOn(const Leaf& leaf) const
{
    // Leaves that were joined bring a note each.
    const auto standing = [&](const LeafNote& note) {
        return !leaf.region.contains(note.inside) ? 0 : note.stored ? 2 : 1;
    };
    const auto best = std::ranges::max_element(notes, {}, standing);
    return best == notes.end() || standing(*best) == 0 ? nullptr : &*best;
}

bool ImageEdits::isStored(const Leaf& leaf) const
{
    const LeafNote* note = noteOn(leaf);
    return note && note->stored;
}

LeafNote& ImageEdits::noteFor(const Leaf& leaf)
{
    const LeafNote* note = noteOn(leaf);
    return note ? notes[note - notes.data()] : notes.emplace_back(leaf.inside);
}

void ImageEdits::store(const Leaf& leaf, std::shared_ptr<const StoredLeaf> stored, const LeafMap& all)
{
    LeafNote& note = noteFor(leaf);
    note.inside = leaf.inside;
    note.stored = std::move(stored);
    if (std::ranges::all_of(all.leaves, [this](const Leaf& each) { return isStored(each); }))
        finishedAt = leaves.size();
}

void ImageEdits::reopen(const Leaf* leaf)
{
    for (LeafNote& note : notes)
        if (!leaf || leaf->region.contains(note.inside))
            note = {note.inside, note.specimen};
    std::erase_if(notes, [](const LeafNote& note) { return !note.stored && note.specimen.empty(); });
    finishedAt.reset();
}

} // namespace nervure

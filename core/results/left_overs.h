#pragma once

#include "core/analysis/recipe.h"
#include "core/results/image_result.h"

namespace nervure {

/// What becomes of a folder's finished results of images that a run does not have, or cannot read.
enum class OtherResults {
    KeepMissing, ///< If an image is still where it was, the folder is for other work, and the run is refused.
    Keep,
    Delete
};

/// What is known of one of a run's images before its results are written.
struct Incoming {
    ImageSource source;
    std::string pixelHash; ///< These two are empty if they are not known.
    std::string fileHash;
    bool unread = false; ///< Known to be unreadable.
    bool ofOtherShard = false;
    /// The folder is this shard's own, and one more image in the list moves most of the others to another.
    bool handedOver = false;
};

/// The finished results in a folder that a run would not make again.
struct LeftOvers {
    std::vector<ImageResult> keepable;  ///< Accepted, or made as the run makes its own. Sorted by name.
    std::vector<std::string> outdated;  ///< Made in another way, so that one table cannot hold both.
    std::vector<std::string> namesakes; ///< Of another picture than the run's image of that name.
    std::string stillThere;             ///< One of those whose image is where it was, if there is any.

    /// `images` are sorted by name. The recipe is given the records with which the keepable ones were made.
    static LeftOvers in(const Path& folder, const std::vector<Incoming>& images, Recipe& recipe,
                        const JobContext& job = {});

    bool canAllStay() const { return outdated.empty() && namesakes.empty(); }
    std::vector<std::string> names() const;
    bool keeps(const std::string& name) const;
};

/// What a run keeps. Throws, having changed nothing, if results would be lost that `others` does not give up.
LeftOvers leftOversToKeep(const Path& folder, const std::vector<Incoming>& images, Recipe& recipe, OtherResults others,
                          const JobContext& job = {});

} // namespace nervure

#pragma once

#include "core/results/left_overs.h"
#include "core/results/output_folder.h"
#include "core/run/image_task.h"

namespace nervure {

struct BatchOptions {
    Path folder;
    FileWriter writer;
    OtherResults others = OtherResults::KeepMissing;
    Shard shard;
    int64_t memoryBytes = 0; ///< 0 for all that is usable.
    /// Told of each image that is done in this run, as it ends. It is called from any thread, by one at a time.
    std::function<void(const ImageResult&)> onImage;
};

struct BatchOutcome {
    std::vector<ImageResult> results; ///< Sorted by name.
    size_t unchanged = 0;
    size_t correctedInReview = 0;
    std::vector<Message> unread;  ///< Why each image failed whose earlier results were kept.
    std::vector<Message> notices; ///< About what was kept under new names.
};

/// Fills the folder, passing over the images that it already holds as they and the recipe now are. An image that cannot
/// be read, has no leaf or would not fit in memory fails alone. Trouble with the disk ends the run with an Error.
/// Corrections that were made in review are kept, except for images that a project or the recipe speaks for. So are
/// accepted results.
BatchOutcome extractAll(std::vector<ImageTask> tasks, Recipe recipe, const BatchOptions& options,
                        const JobContext& job = {});

/// What a run could take out of a folder that holds results.
struct Losses {
    std::vector<std::string> otherImages;
    bool canKeepOthers = true;
    std::vector<std::string> corrections; ///< Made in review, to images that the project has without them.
};
Losses lossesOf(std::vector<ImageTask> tasks, Recipe recipe, const Path& folder, const JobContext& job = {});

/// Does some images of a finished folder again, with these records in place of those in its own recipe. The rest are
/// not read.
BatchOutcome redoImages(const Path& folder, const std::vector<ImageTask>& tasks, const ImageRecords& records,
                        const JobContext& job = {});

} // namespace nervure

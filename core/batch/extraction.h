#pragma once

#include "core/batch/output_folder.h"
#include "core/batch/result_tables.h"
#include "core/io/image_source.h"

namespace nervure {

struct ImageTask {
    std::string name;
    std::function<Scan(const JobContext&)> read;

    static ImageTask ofFile(const ImageSource& source);
};

/// Analyses each image and fills `folder`. An image that cannot be read, or has no leaf, fails alone.
/// A result that cannot be written ends the run with an Error. `onImage` is told of each image as it ends.
std::vector<ImageResult> extractAll(std::vector<ImageTask> tasks, const Recipe& recipe, const Path& folder,
                                    const FileWriter& writer, OtherResults others, const JobContext& job = {},
                                    const std::function<void(const ImageResult&)>& onImage = {});

Message noLeafFound(const std::string& imageName);

} // namespace nervure

#pragma once

#include "core/codecs/image_source.h"

#include <vector>

namespace nervure {

/// Every image in the files and folders, a page at a time, sorted by name. Names may repeat.
/// In folders it passes over hidden files, other files, earlier results and `skippedFolders`.
std::vector<ImageSource> listImages(const std::vector<Path>& inputs, const std::vector<Path>& skippedFolders = {},
                                    const JobContext& job = {});

/// Throws if the list is empty.
void requireAnyImage(const std::vector<ImageSource>& images);

/// The files below a folder that are not hidden and have an image's extension. It follows links, and enters no folder
/// twice. A link that leads nowhere is listed unless its name is another kind of file's, so that reading it reports it.
std::vector<Path> imageFilesBelow(const Path& folder, const JobContext& job = {});

} // namespace nervure

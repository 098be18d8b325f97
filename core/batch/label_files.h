#pragma once

#include "core/image/label_map.h"
#include "core/io/image_source.h"
#include "core/leaves/leaf_map.h"

namespace nervure {

enum class LabelKind { Labels, Tracing };

/// The files that label one image.
struct LabelFiles {
    LabelKind kind = LabelKind::Labels;
    Path file;   ///< Empty if the image has none.
    Path region; ///< The part that was traced. Empty if whole leaves were.
};

LabelMap readLabelFiles(const LabelFiles& files, const LeafMap& leaves, const JobContext& job = {});

/// For each image, the file that is named after it, or an empty path. Files are named relative to `folder`.
/// Throws if a file could belong to two images, or an image has two files.
std::vector<Path> filesNamedAfter(const std::vector<ImageSource>& images, const std::vector<Path>& files,
                                  const Path& folder);

/// Pairs each image with its files. With a folder of regions, every tracing must have one.
std::vector<LabelFiles> findLabelFiles(const std::vector<ImageSource>& images, LabelKind kind, const Path& folder,
                                       const Path& regionsFolder = {});

Message missingRegionMask(const std::string& imageName);

/// The name under which `filesNamedAfter` will find each image's labels again: its stem, if no other shares that.
std::vector<std::string> labelFileNames(const std::vector<ImageSource>& images);

} // namespace nervure

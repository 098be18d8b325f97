#pragma once

#include "core/codecs/image_source.h"

#include <opencv2/core/types.hpp>

#include <optional>
#include <vector>

namespace nervure {

enum class LabelKind { Labels, Tracing };

/// What was drawn on, where a photograph has an orientation tag.
enum class LabelFrame { Upright, Stored };

/// What the user has said of the files. Whatever is not said is worked out from the picture.
struct LabelConventions {
    std::optional<int> veinClass; ///< 1 or 2.
    std::optional<LabelFrame> frame;
};

/// The files that label one image.
struct LabelFiles {
    LabelKind kind = LabelKind::Labels;
    Path file;                          ///< Empty if the image has none.
    Path region;                        ///< The part that was traced. Empty if whole leaves were.
    std::vector<cv::Point> drawnRegion; ///< The same, as the corners of a polygon.
    LabelConventions conventions;
};

/// For each image, the file that is named after it, or an empty path. Files are named relative to `folder`.
/// Names may differ in their letter case, and by an ending such as _seg. Throws if a file could belong to two images,
/// or an image has two files.
std::vector<Path> filesNamedAfter(const std::vector<ImageSource>& images, const std::vector<Path>& files,
                                  const Path& folder);

/// Pairs each image with its files. With a folder of regions, every tracing must have one.
std::vector<LabelFiles> findLabelFiles(const std::vector<ImageSource>& images, LabelKind kind, const Path& folder,
                                       const Path& regionsFolder = {});

Message missingRegionMask(const std::string& imageName);

/// The name under which `filesNamedAfter` will find each image's labels again: its stem, if no other shares that.
std::vector<std::string> labelFileNames(const std::vector<ImageSource>& images);

} // namespace nervure

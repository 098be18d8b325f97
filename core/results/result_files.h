#pragma once

#include "core/analysis/measure.h"
#include "core/analysis/recipe.h"
#include "core/storage/files.h"

// The files of one image in a folder of results. See docs/file-formats.md.
namespace nervure {

/// The folders that hold them.
const std::vector<std::string>& resultLayers();

/// The image that a file below the folder is a result of. Empty for any other file.
std::string imageOfResultFile(const Path& file);

/// Takes a file's name below the folder, and its contents.
using FileSink = std::function<void(const std::string& name, const QByteArray& bytes)>;

/// Returns the thumbnail. It takes the analysis, so as to let go of each part once that is written.
QByteArray writeResultFiles(const std::string& name, const Scan& scan, Analysis analysis,
                            const Measurement& measurement, const Recipe& recipe, const FileSink& write,
                            const JobContext& job);

/// A small JPEG.
QByteArray thumbnailOf(const cv::Mat& picture);

} // namespace nervure

#pragma once

#include "core/codecs/image_source.h"
#include "core/image/scale.h"

#include <opencv2/core.hpp>

#include <optional>

namespace nervure {

/// An image with the file's own sample values.
struct DecodedImage {
    cv::Mat samples; ///< Upright. Grey or RGB, perhaps followed by alpha; 8 or 16 bits, or float.
    std::optional<Scale> scale;
    int orientation = 1; ///< The tag that has been applied.
};

/// What a source's page counts in a TIFF. Projects up to format 3 count each channel and pyramid level as a page.
enum class PageCounting { Pictures, Directories };

/// Decodes the whole image, or throws an Error that names the file and the cause.
DecodedImage decodeImage(const ImageSource& source, const JobContext& job = {},
                         PageCounting counting = PageCounting::Pictures);

/// The numbers that a PNG or TIFF stores, if it shows them through a palette or an inverted table. Empty if it does
/// not. They have the orientation that they are stored in.
cv::Mat decodeIndices(const ImageSource& source, const JobContext& job = {});

/// What can be known of an image without decoding it.
struct ImageHeader {
    int64_t pixels = 0;
    int channels = 3;
    int bytesPerSample = 1;
    std::optional<Scale> scale;
};

/// It has no pixels if the file cannot be read, so that decoding it reports why.
ImageHeader headerOf(const ImageSource& source);

/// How many images a file holds. An unreadable file counts as one, so that decoding it reports why.
int countPages(const Path& path);
/// Whether the two ways of counting them differ for a file.
bool hasDirectoriesThatAreNoPages(const Path& path);

} // namespace nervure

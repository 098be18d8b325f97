#pragma once

#include "core/codecs/image_source.h"
#include "core/codecs/tiff_plane.h"
#include "core/image/scale.h"

#include <vector>

namespace nervure {

/// One picture.
struct TiffPage {
    std::vector<TiffPlane> planes; ///< One, or one for each channel.
    std::optional<Scale> scale;
};

struct TiffContents {
    std::vector<TiffPage> pages;       ///< Without thumbnails and pyramid levels.
    std::vector<TiffPage> directories; ///< The same, but with each channel and unmarked level as a page of its own.
    int64_t missingSlices = 0;         ///< Those that ImageJ's description promises, and the file has no room for.
};

/// It has no pages if their list is cut off or damaged. The last few files are remembered, so that reading every page
/// of a long stack goes through its list once.
std::shared_ptr<const TiffContents> tiffContentsOf(const Path& path);

} // namespace nervure

#pragma once

#include "core/storage/files.h"

namespace nervure {

/// Where one image is, and what results and messages call it.
struct ImageSource {
    Path path;
    std::string name; ///< Such as "site/a.tif", or "site/a.tif#2" for the second page.
    int page = 0;     ///< Counts a TIFF's full pages, from 0.

    bool operator==(const ImageSource&) const = default;

    static ImageSource ofFile(const Path& file) { return {file, displayName(file)}; }
};

inline QString pageSuffix(int page)
{
    return page == 0 ? QString() : "#" + QString::number(page + 1);
}

} // namespace nervure

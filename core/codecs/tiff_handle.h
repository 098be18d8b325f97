#pragma once

#include "core/storage/files.h"

#include <tiffio.h>

#include <fstream>
#include <memory>
#include <vector>

namespace nervure {

/// An open TIFF. It prints no warnings.
class TiffHandle {
public:
    explicit TiffHandle(const Path& path);
    TiffHandle(const TiffHandle&) = delete;
    TiffHandle& operator=(const TiffHandle&) = delete;

    /// Null if the file is not a readable TIFF.
    TIFF* get() const { return m_tiff.get(); }
    /// Goes straight to a directory, however many lie before it. False if it cannot be read.
    bool goTo(uint64_t offset) const;
    /// Whether libjpeg has had anything to say of the pixels that were read.
    bool jpegWarned() const { return m_jpegWarned; }

    template <class Value>
    Value field(uint32_t tag, Value absent = {}) const
    {
        TIFFGetField(get(), tag, &absent);
        return absent;
    }

    /// The tags that a directory really has. libtiff makes up some, and drops others.
    std::vector<uint16_t> tagsAt(uint64_t offset) const;
    /// For a tag that libtiff gives as a count and then the bytes.
    QByteArray block(uint32_t tag) const;

private:
    std::ifstream m_file; ///< It takes any path on any system, and none of libtiff's own ways to open a file does.
    bool m_jpegWarned = false;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, TIFFClose};
};

} // namespace nervure

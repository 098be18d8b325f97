#pragma once

#include "core/io/files.h"

#include <tiffio.h>

#include <memory>

namespace nervure {

/// An open TIFF, for what libvips does not tell or cannot read. It prints no warnings.
class TiffHandle {
public:
    explicit TiffHandle(const Path& path);

    /// Null if the file is not a readable TIFF.
    TIFF* get() const { return m_tiff.get(); }

    template <class Value>
    Value field(uint32_t tag, Value absent = {}) const
    {
        TIFFGetField(get(), tag, &absent);
        return absent;
    }

private:
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, TIFFClose};
};

} // namespace nervure

#pragma once

#include "core/codecs/tiff_handle.h"

namespace nervure {

/// One directory's picture in a TIFF, and how it is stored.
struct TiffPlane {
    int directory = 0;
    uint64_t offset = 0; ///< Of the directory.
    int64_t slice = 0;   ///< ImageJ may put a whole stack behind one directory.
    int64_t width = 0;
    int64_t height = 0;
    int samples = 1;
    int bits = 8;
    int sampleFormat = SAMPLEFORMAT_UINT;
    int photometric = PHOTOMETRIC_MINISBLACK;
    int compression = COMPRESSION_NONE;
    int orientation = 1;
    bool tiled = false;
    bool separate = false; ///< Whether each sample has a plane of its own.
    int alpha = -1;        ///< The sample that is marked as opacity. Others beyond the colours are saved selections.
    bool premultiplied = false;

    static TiffPlane ofCurrentDirectory(const TiffHandle& tiff);

    bool isUnsigned() const { return sampleFormat == SAMPLEFORMAT_UINT || sampleFormat == SAMPLEFORMAT_VOID; }
    int64_t rowBytes() const { return (width * samples * bits + 7) / 8; }
    /// Whether its values stand for other shades than they usually do: by a palette, or with 0 as white.
    bool hasTable() const { return photometric == PHOTOMETRIC_PALETTE || photometric == PHOTOMETRIC_MINISWHITE; }
};

} // namespace nervure

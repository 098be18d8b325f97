#include "core/codecs/tiff_writer.h"

#include <tiffio.h>

#include <algorithm>
#include <memory>

namespace nervure {
namespace {

/// What libtiff writes to in place of a file.
struct MemoryFile {
    QByteArray bytes;
    toff_t position = 0;

    static tmsize_t read(thandle_t /*handle*/, void* /*data*/, tmsize_t /*count*/) { return 0; }

    static tmsize_t write(thandle_t handle, void* data, tmsize_t count)
    {
        auto& [bytes, position] = *static_cast<MemoryFile*>(handle);
        try {
            bytes.resize(std::max(bytes.size(), static_cast<qsizetype>(position + count)), '\0');
        } catch (const std::bad_alloc&) {
            return -1;
        }
        std::copy_n(static_cast<const char*>(data), count, bytes.data() + position);
        position += count;
        return count;
    }

    static toff_t seek(thandle_t handle, toff_t offset, int origin)
    {
        toff_t& position = static_cast<MemoryFile*>(handle)->position;
        return position = offset + (origin == SEEK_END ? size(handle) : origin == SEEK_CUR ? position : 0);
    }

    static int close(thandle_t /*handle*/) { return 0; }
    static toff_t size(thandle_t handle) { return static_cast<MemoryFile*>(handle)->bytes.size(); }
};

void describe(TIFF* tiff, const cv::Mat& pixels, std::optional<Scale> scale)
{
    constexpr int rowsPerStrip = 128;
    constexpr double mostPxPerCm = 1e6;
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, pixels.cols);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, pixels.rows);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, pixels.channels());
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, pixels.depth() == CV_16U ? 16 : 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, pixels.channels() == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_PACKBITS);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, rowsPerStrip);
    // One pixel to no unit is how a TIFF says that it has no scale.
    const double pxPerUnit = scale ? std::min(1 / scale->mmPerPx() * 10, mostPxPerCm) : 1;
    TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, scale ? RESUNIT_CENTIMETER : RESUNIT_NONE);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, pxPerUnit);
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, pxPerUnit);
}

bool writeRows(TIFF* tiff, const cv::Mat& pixels)
{
    // libtiff may change the row that it is given.
    cv::Mat row;
    for (int y = 0; y < pixels.rows; ++y) {
        pixels.row(y).copyTo(row);
        if (TIFFWriteScanline(tiff, row.data, y) < 0)
            return false;
    }
    return TIFFFlush(tiff) != 0;
}

} // namespace

QByteArray encodeTiff(const cv::Mat& pixels, std::optional<Scale> scale)
{
    CV_Assert(pixels.channels() == 1 || pixels.channels() == 3);
    MemoryFile file;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFClientOpen("", "w", &file, MemoryFile::read, MemoryFile::write,
                                                                    MemoryFile::seek, MemoryFile::close,
                                                                    MemoryFile::size, nullptr, nullptr),
                                                     TIFFClose);
    if (tiff)
        describe(tiff.get(), pixels, scale);
    // With no disk and no choice of tags, only memory can fail.
    if (!tiff || !writeRows(tiff.get(), pixels))
        throw std::bad_alloc();
    tiff.reset();
    return file.bytes;
}

} // namespace nervure

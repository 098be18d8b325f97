#include "core/io/tiff_unpacker.h"

#include "core/io/image_decoder.h"
#include "core/io/tiff_handle.h"

#include <bit>

namespace nervure {
namespace {

/// Samples run from the high bit of each byte. They are widened so that full scale stays full scale.
void unpackRow(const uchar* packed, int bits, cv::Mat1w row)
{
    uint32_t pending = 0;
    int pendingBits = 0;
    for (ushort& sample : row) {
        for (; pendingBits < bits; pendingBits += 8)
            pending = pending << 8 | *packed++;
        pendingBits -= bits;
        sample = static_cast<ushort>(pending >> pendingBits << (16 - bits));
    }
}

} // namespace

bool needsUnpacking(const TiffPage& page)
{
    return page.isFloat ? page.bitsPerSample != 32
                        : page.bitsPerSample > 32 || !std::has_single_bit(page.bitsPerSample);
}

cv::Mat unpackTiff(const ImageSource& source, const TiffPage& page, const JobContext& job)
{
    const TiffHandle tiff(source.path);
    if (!tiff.get() || TIFFSetDirectory(tiff.get(), page.directory) == 0)
        refuseDamagedImage(source);
    const int bits = page.bitsPerSample;
    const int channels = tiff.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1);
    const auto colours = tiff.field<uint16_t>(TIFFTAG_PHOTOMETRIC);
    const bool interleaved = channels == 1 || tiff.field<uint16_t>(TIFFTAG_PLANARCONFIG) != PLANARCONFIG_SEPARATE;
    const bool knownDepth = page.isFloat ? bits == 16 || bits == 64 : bits > 0 && bits < 16;
    if (!knownDepth || !interleaved || channels > 4 || TIFFIsTiled(tiff.get()) != 0 ||
        (colours != PHOTOMETRIC_MINISBLACK && colours != PHOTOMETRIC_RGB))
        refuseUnsupportedImage(source);

    cv::Mat samples(static_cast<int>(page.height), static_cast<int>(page.width) * channels,
                    page.isFloat ? CV_32F : CV_16U);
    cv::Mat1b packed(1, static_cast<int>(TIFFScanlineSize(tiff.get())));
    for (int y = 0; y < samples.rows; ++y) {
        job.throwIfCancelled();
        if (TIFFReadScanline(tiff.get(), packed.data, y) < 0)
            refuseDamagedImage(source);
        if (page.isFloat)
            cv::Mat(1, samples.cols, bits == 16 ? CV_16F : CV_64F, packed.data).convertTo(samples.row(y), CV_32F);
        else
            unpackRow(packed.data, bits, samples.row(y));
    }
    return samples.reshape(channels);
}

} // namespace nervure

#include "core/codecs/image_decoder.h"

#include "core/codecs/cut_off.h"
#include "core/codecs/image_format.h"
#include "core/codecs/image_refusals.h"
#include "core/codecs/jpeg_reader.h"
#include "core/codecs/png_reader.h"
#include "core/codecs/stored_scale.h"
#include "core/codecs/tiff_pages.h"
#include "core/codecs/tiff_reader.h"
#include "core/codecs/vips_handle.h"
#include "core/image/scan.h"

#include <QtEndian>

#include <algorithm>
#include <cstring>

namespace nervure {
namespace {

using Image = VipsHandle<VipsImage>;

/// libvips has failed. It says why only in prose, in one buffer for all threads, so the cause is sought in the file.
struct DecoderFailure {
    bool inHeader = false;
};

/// The header's own word on the size, for decoders that give up on a huge image without saying why.
void requireBearableHeader(const ImageSource& source, ImageFormat format, const QByteArray& header)
{
    if (header.size() < 26)
        refuseDamagedImage(source);
    const char* bytes = header.data();
    if (format == ImageFormat::Png)
        requireBearableSize(source, qFromBigEndian<uint32_t>(bytes + 16), qFromBigEndian<uint32_t>(bytes + 20));
    if (format == ImageFormat::Bmp && bytes[14] >= 40)
        requireBearableSize(source, qFromLittleEndian<int32_t>(bytes + 18),
                            std::abs(int64_t{qFromLittleEndian<int32_t>(bytes + 22)}));
}

TiffPage tiffPageOf(const ImageSource& source, PageCounting counting)
{
    const auto contents = tiffContentsOf(source.path);
    const bool asPictures = counting == PageCounting::Pictures;
    if (asPictures && contents->missingSlices > 0)
        throw Error(NERVURE_TR("%1 is an ImageJ stack that lacks %2 of its slices. Copy it again from the original, or "
                               "save the slice that you want as a PNG."),
                    {source.name, std::to_string(contents->missingSlices)});
    const std::vector<TiffPage>& pages = asPictures ? contents->pages : contents->directories;
    if (source.page >= std::ssize(pages))
        refuseDamagedImage(source);
    const TiffPage& page = pages[source.page];
    requireBearableSize(source, page.planes.front().width, page.planes.front().height);
    return page;
}

/// What a file's first bytes and tags say, before libvips has seen it.
struct ImageFile {
    ImageFormat format;
    TiffPage page; ///< Of a TIFF.

    bool isForLibtiff() const { return format == ImageFormat::Tiff && libtiffReads(page.planes.front()); }
};

ImageFile identify(const ImageSource& source, PageCounting counting = PageCounting::Pictures)
{
    const QByteArray header = readBytes(source.path, source.name, imageHeaderBytes);
    if (header.isEmpty())
        throw Error(NERVURE_TR("%1 is empty (0 bytes). Copy or save it again from the original."), {source.name});
    const std::optional<ImageFormat> format = formatOfHeader(header);
    if (!format)
        throw Error(NERVURE_TR("%1 is not a TIFF, PNG, JPEG, WebP, HEIC, BMP or JPEG 2000 image."), {source.name});
    requireBearableHeader(source, *format, header);
    return {*format, format == ImageFormat::Tiff ? tiffPageOf(source, counting) : TiffPage{}};
}

const char* loaderOf(ImageFormat format)
{
    constexpr std::array loaders{"tiffload_source", "pngload_source",    "jpegload_source", "webpload_source",
                                 "heifload_source", "magickload_buffer", "jp2kload_source"};
    return loaders.at(static_cast<size_t>(format));
}

Image openImage(const ImageSource& source, const ImageFile& known, VipsFailOn failOn)
{
    const ImageFormat format = known.format;
    // A source takes the name as it is, where a plain load would read options from its brackets.
    const VipsHandle<VipsSource> file(
        vips_source_new_from_file(reinterpret_cast<const char*>(source.path.u8string().c_str())));
    if (!file)
        throw DecoderFailure();
    VipsImage* image = nullptr;
    const auto load = [&](auto input, auto... options) {
        return vips_call(loaderOf(format), input, &image, "access", VIPS_ACCESS_SEQUENTIAL, "fail_on", failOn,
                         options..., nullptr);
    };
    int status = -1;
    if (format == ImageFormat::Tiff) {
        status = load(file.get(), "page", known.page.planes.front().directory);
    } else if (format != ImageFormat::Bmp) {
        status = load(file.get());
    } else if (VipsBlob* bytes = vips_source_map_blob(file.get())) {
        status = load(bytes);
        vips_area_unref(VIPS_AREA(bytes));
    }
    if (status != 0)
        throw DecoderFailure{.inHeader = true};
    Image opened(image);
    requireBearableSize(source, opened->Xsize, opened->Ysize);
    return opened;
}

/// Grey or RGB, in a sample type that OpenCV has.
Image inPlainColours(const ImageSource& source, const ImageFile& file, Image image)
{
    VipsImage* converted = nullptr;
    const auto adopt = [&](int status) {
        if (status != 0)
            throw DecoderFailure();
        image.reset(converted);
    };
    const VipsInterpretation space = image->Type;
    if (space == VIPS_INTERPRETATION_CMYK || space == VIPS_INTERPRETATION_LAB || space == VIPS_INTERPRETATION_LABQ ||
        space == VIPS_INTERPRETATION_LABS)
        adopt(vips_colourspace(image.get(), &converted, VIPS_INTERPRETATION_sRGB, nullptr));
    if (file.format == ImageFormat::Tiff && file.page.planes.front().alpha < 0 && image->Bands > 3)
        adopt(vips_extract_band(image.get(), &converted, 0, "n", 3, nullptr));
    if (image->Bands > 4)
        refuseChannels(source, image->Bands);
    if (image->BandFmt != VIPS_FORMAT_UCHAR && image->BandFmt != VIPS_FORMAT_USHORT)
        adopt(vips_cast_float(image.get(), &converted, nullptr));
    return image;
}

cv::Mat samplesOf(const Image& image, const JobContext& job)
{
    const int depth = image->BandFmt == VIPS_FORMAT_UCHAR    ? CV_8U
                      : image->BandFmt == VIPS_FORMAT_USHORT ? CV_16U
                                                             : CV_32F;
    struct Target {
        cv::Mat samples;
        const JobContext* job;
    } target{cv::Mat(image->Ysize, image->Xsize, CV_MAKETYPE(depth, image->Bands)), &job};

    const auto copyRows = [](VipsRegion* region, VipsRect* rows, void* data) {
        auto& [samples, context] = *static_cast<Target*>(data);
        for (int y = rows->top; y < VIPS_RECT_BOTTOM(rows); ++y)
            std::memcpy(samples.ptr(y), VIPS_REGION_ADDR(region, 0, y), samples.step);
        context->report(static_cast<double>(VIPS_RECT_BOTTOM(rows)) / samples.rows);
        return context->cancelled() ? -1 : 0;
    };
    const int status = vips_sink_disc(image.get(), copyRows, &target);
    job.throwIfCancelled();
    if (status != 0)
        throw DecoderFailure();
    return target.samples;
}

std::optional<Scale> scaleOf(const ImageSource& source, const ImageFile& file, const Image& image)
{
    const auto blockOf = [&](const char* name) {
        const void* bytes = nullptr;
        size_t count = 0;
        return vips_image_get_typeof(image.get(), name) != 0 &&
                       vips_image_get_blob(image.get(), name, &bytes, &count) == 0
                   ? QByteArray(static_cast<const char*>(bytes), static_cast<qsizetype>(count))
                   : QByteArray();
    };
    if (file.format == ImageFormat::Tiff)
        return file.page.scale;
    return storedScaleOf(source, file.format, {blockOf(VIPS_META_EXIF_NAME), blockOf(VIPS_META_XMP_NAME)});
}

DecodedImage decodeThroughVips(const ImageSource& source, const ImageFile& file, const JobContext& job)
{
    Image image = openImage(source, file, VIPS_FAIL_ON_ERROR);
    DecodedImage decoded{{}, scaleOf(source, file, image), vips_image_get_orientation(image.get())};
    if (file.format == ImageFormat::Jpeg) {
        decoded.samples = decodeJpeg(readBytes(source.path, source.name), job);
        if (decoded.samples.empty())
            refuseDamagedImage(source);
    }
    // Inks need their colour profile.
    if (decoded.samples.empty() || image->Type == VIPS_INTERPRETATION_CMYK)
        decoded.samples = samplesOf(inPlainColours(source, file, std::move(image)), job);
    return decoded;
}

[[noreturn]] void refuseUndecoded(const ImageSource& source, const ImageFile& file, DecoderFailure failure)
{
    // Some loaders are modules, which may not be installed.
    if (vips_type_find("VipsOperation", loaderOf(file.format)) == 0)
        refuseUnsupportedImage(source);
    switch (file.format) {
    case ImageFormat::Tiff:
        // libtiff has found the header sound already.
        if (failure.inHeader || !hasDecompressor(file.page.planes.front()))
            refuseUnsupportedImage(source);
        break;
    case ImageFormat::Jpeg:
        if (isUnsupportedJpeg(readBytes(source.path, source.name)))
            refuseUnsupportedImage(source);
        break;
    case ImageFormat::Heif:
    case ImageFormat::Bmp:
    case ImageFormat::Jpeg2000:
        if (!isCutOff(source.path, file.format))
            refuseDamagedOrUnsupportedImage(source);
        break;
    case ImageFormat::Png:
    case ImageFormat::WebP:
        // Their libraries read every variant.
        break;
    }
    refuseDamagedImage(source);
}

DecodedImage decodeAsStored(const ImageSource& source, const ImageFile& file, const JobContext& job)
{
    if (const TiffPage& page = file.page; file.isForLibtiff())
        return {readTiffPicture(source, page.planes, job), page.scale, page.planes.front().orientation};
    startVips();
    try {
        return decodeThroughVips(source, file, job);
    } catch (const DecoderFailure& failure) {
        vips_error_clear();
        job.throwIfCancelled();
        refuseUndecoded(source, file, failure);
    }
}

} // namespace

DecodedImage decodeImage(const ImageSource& source, const JobContext& job, PageCounting counting)
{
    DecodedImage decoded = decodeAsStored(source, identify(source, counting), job);
    decoded.samples = upright(std::move(decoded.samples), decoded.orientation);
    return decoded;
}

cv::Mat decodeIndices(const ImageSource& source, const JobContext& job)
{
    const ImageFile file = identify(source);
    if (file.format == ImageFormat::Png)
        return pngIndicesOf(source);
    const std::vector<TiffPlane>& planes = file.page.planes;
    // With one bit, 0 as white is the usual way to store black and white.
    const bool hasTable = file.isForLibtiff() && planes.size() == 1 && planes[0].hasTable() && planes[0].bits > 1;
    return hasTable ? readTiffIndices(source, planes.front(), job) : cv::Mat();
}

ImageHeader headerOf(const ImageSource& source)
{
    try {
        const ImageFile file = identify(source);
        if (const TiffPage& page = file.page; file.isForLibtiff()) {
            const TiffPlane& plane = page.planes.front();
            const bool inColour = page.planes.size() > 1 || plane.photometric == PHOTOMETRIC_PALETTE;
            const int bytes = !plane.isUnsigned() || plane.bits > 16 ? 4 : 8 % std::max(1, plane.bits) == 0 ? 1 : 2;
            return {plane.width * plane.height, inColour ? 3 : plane.samples, bytes, page.scale};
        }
        startVips();
        const Image image = openImage(source, file, VIPS_FAIL_ON_NONE);
        return {int64_t{image->Xsize} * image->Ysize, image->Bands, static_cast<int>(VIPS_IMAGE_SIZEOF_ELEMENT(image)),
                scaleOf(source, file, image)};
    } catch (const DecoderFailure&) {
        vips_error_clear();
        return {};
    } catch (const Error&) {
        return {};
    }
}

int countPages(const Path& path)
{
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored))
        return 1;
    return std::max(1, static_cast<int>(tiffContentsOf(path)->pages.size()));
}

bool hasDirectoriesThatAreNoPages(const Path& path)
{
    const auto contents = tiffContentsOf(path);
    return contents->missingSlices > 0 || contents->pages.size() != contents->directories.size() ||
           std::ranges::any_of(contents->pages, [](const TiffPage& page) { return page.planes.size() > 1; });
}

} // namespace nervure

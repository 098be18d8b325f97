#include "core/io/image_decoder.h"

#include "core/io/image_format.h"
#include "core/io/tiff_unpacker.h"
#include "core/io/vips_handle.h"

#include <QtEndian>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <shared_mutex>

namespace nervure {
namespace {

using Image = VipsHandle<VipsImage>;

/// The decoder's own words, which are too technical to show.
struct DecoderFailure {
    QString report =
        QString::fromUtf8(std::unique_ptr<char, decltype(&g_free)>(vips_error_buffer_copy(), g_free).get());

    bool mentions(std::initializer_list<const char*> phrases) const
    {
        return std::ranges::any_of(phrases,
                                   [&](const char* phrase) { return report.contains(phrase, Qt::CaseInsensitive); });
    }
};

/// libvips has one error buffer. So that two images never take each other's blame, one that fails is tried again alone.
std::shared_mutex& decoding()
{
    static std::shared_mutex mutex;
    return mutex;
}

void requireBearableSize(const ImageSource& source, int64_t width, int64_t height)
{
    constexpr double mostPixels = 1e9;
    const double pixels = static_cast<double>(width) * static_cast<double>(height);
    if (pixels > mostPixels)
        throw Error(NERVURE_TR("%1 is %2 x %3 pixels, which is more than the limit of 1,000 megapixels. Crop it or "
                               "scan it at a lower resolution."),
                    {source.name, std::to_string(width), std::to_string(height)});
}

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

TiffPage tiffPageOf(const ImageSource& source)
{
    const std::vector<TiffPage> pages = fullTiffPages(source.path);
    if (source.page >= std::ssize(pages))
        refuseDamagedImage(source);
    const TiffPage& page = pages[source.page];
    requireBearableSize(source, page.width, page.height);
    return page;
}

/// What a file's first bytes and tags say, before libvips has seen it.
struct ImageFile {
    ImageFormat format;
    QByteArray header;
    TiffPage page; ///< Of a TIFF.
};

ImageFile identify(const ImageSource& source)
{
    const QByteArray header = readBytes(source.path, source.name, imageHeaderBytes);
    if (header.isEmpty())
        throw Error(NERVURE_TR("%1 is empty (0 bytes). Copy or save it again from the original."), {source.name});
    const std::optional<ImageFormat> format = formatOfHeader(header);
    if (!format)
        throw Error(NERVURE_TR("%1 is not a TIFF, PNG, JPEG, WebP, HEIC, BMP or JPEG 2000 image."), {source.name});
    requireBearableHeader(source, *format, header);
    return {*format, header, format == ImageFormat::Tiff ? tiffPageOf(source) : TiffPage{}};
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
        status = load(file.get(), "page", known.page.directory);
    } else if (format != ImageFormat::Bmp) {
        status = load(file.get());
    } else if (VipsBlob* bytes = vips_source_map_blob(file.get())) {
        status = load(bytes);
        vips_area_unref(VIPS_AREA(bytes));
    }
    if (status != 0)
        throw DecoderFailure();
    Image opened(image);
    requireBearableSize(source, opened->Xsize, opened->Ysize);
    return opened;
}

/// Grey or RGB, in a sample type that OpenCV has.
Image inPlainColours(const ImageSource& source, Image image)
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
    if (image->Bands > 4)
        throw Error(NERVURE_TR("%1 has %2 channels. Save it as a grey or RGB image."),
                    {source.name, std::to_string(image->Bands)});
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

cv::Mat upright(cv::Mat samples, int exifOrientation)
{
    if (exifOrientation >= 5)
        samples = samples.t();
    const int turn = (exifOrientation - 1) % 4;
    if (turn > 0)
        cv::flip(samples, samples, turn == 1 ? 1 : turn == 2 ? -1 : 0);
    return samples;
}

std::optional<Scale> storedScale(const ImageFile& file, const Image& image)
{
    const auto& [format, header, page] = file;
    if (format == ImageFormat::Tiff)
        return scaleOf(page.calibration);

    // Scanners name a make and model too, but only cameras record an exposure.
    const bool fromCamera =
        std::ranges::any_of(std::array{"exif-ifd2-ExposureTime", "exif-ifd2-FNumber", "exif-ifd2-FocalLength"},
                            [&](const char* tag) { return vips_image_get_typeof(image.get(), tag) != 0; });
    const auto scale = [&](double x, double y, double umPerUnit) {
        return scaleOf({.xPerUnit = x, .yPerUnit = y, .umPerUnit = umPerUnit, .fromCamera = fromCamera});
    };
    const char* bytes = header.data();
    if (format == ImageFormat::Bmp)
        return header.size() >= 46 && bytes[14] >= 40
                   ? scale(qFromLittleEndian<int32_t>(bytes + 38), qFromLittleEndian<int32_t>(bytes + 42), 1e6)
                   : std::nullopt;

    const std::optional<Scale> reported = scale(image->Xres, image->Yres, 1000);
    if (format != ImageFormat::Jpeg || header.mid(6, 4) != "JFIF")
        return reported;
    // libvips prefers EXIF's resolution, even where that is a placeholder and JFIF's is real.
    const std::optional<Scale> jfif = scale(qFromBigEndian<uint16_t>(bytes + 14), qFromBigEndian<uint16_t>(bytes + 16),
                                            bytes[13] == 1   ? Scale::umPerInch
                                            : bytes[13] == 2 ? 1e4
                                                             : 0);
    if (jfif && reported && std::abs(jfif->umPerPx / reported->umPerPx - 1) > 0.01)
        return std::nullopt;
    return jfif ? jfif : reported;
}

} // namespace

DecodedImage decodeImage(const ImageSource& source, const JobContext& job)
{
    const ImageFile file = identify(source);
    if (const TiffPage& page = file.page; needsUnpacking(page))
        return {upright(unpackTiff(source, page, job), page.orientation), scaleOf(page.calibration)};

    startVips();
    // The JPEG decoder only warns of damaged data, and fills the rest of the picture with grey.
    VipsFailOn failOn = file.format == ImageFormat::Jpeg ? VIPS_FAIL_ON_WARNING : VIPS_FAIL_ON_ERROR;
    const auto decode = [&]() -> DecodedImage {
        Image image = openImage(source, file, failOn);
        const std::optional<Scale> scale = storedScale(file, image);
        const int orientation = vips_image_get_orientation(image.get());
        return {upright(samplesOf(inPlainColours(source, std::move(image)), job), orientation), scale};
    };
    try {
        const std::shared_lock together(decoding());
        return decode();
    } catch (const DecoderFailure&) {
        job.throwIfCancelled();
    }
    const std::unique_lock alone(decoding());
    while (true) {
        try {
            vips_error_clear();
            return decode();
        } catch (const DecoderFailure& failure) {
            // Some phones and scanners earn these warnings with every picture, and the pixels are sound.
            if (failOn == VIPS_FAIL_ON_WARNING &&
                failure.mentions({"Invalid SOS parameters", "JFIF revision", "Adobe color", "extraneous bytes"}))
                failOn = VIPS_FAIL_ON_ERROR;
            else if (failure.mentions(
                         {"not configured", "not implemented", "unsupported", "not supported", "exceeds limit"}))
                refuseUnsupportedImage(source);
            else
                refuseDamagedImage(source);
        }
    }
}

ImageHeader headerOf(const ImageSource& source)
{
    try {
        const ImageFile file = identify(source);
        if (const TiffPage& page = file.page; needsUnpacking(page))
            return {page.width * page.height, 3, page.isFloat ? 4 : 2, scaleOf(page.calibration)};
        startVips();
        const std::shared_lock together(decoding());
        const Image image = openImage(source, file, VIPS_FAIL_ON_NONE);
        return {int64_t{image->Xsize} * image->Ysize, image->Bands, static_cast<int>(VIPS_IMAGE_SIZEOF_ELEMENT(image)),
                storedScale(file, image)};
    } catch (const DecoderFailure&) {
        return {};
    } catch (const Error&) {
        return {};
    }
}

void refuseDamagedImage(const ImageSource& source)
{
    throw Error(NERVURE_TR("%1 is cut off or damaged. Copy or save it again from the original."), {source.name});
}

void refuseUnsupportedImage(const ImageSource& source)
{
    throw Error(NERVURE_TR("%1 uses a compression or layout that Nervure cannot read. Save it as a plain 8-bit or "
                           "16-bit TIFF, or as a PNG."),
                {source.name});
}

int countPages(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) ? std::max(1, static_cast<int>(fullTiffPages(path).size()))
                                                           : 1;
}

} // namespace nervure

#include "core/codecs/image_encoder.h"

#include "core/codecs/image_refusals.h"
#include "core/codecs/png_writer.h"
#include "core/codecs/tiff_writer.h"
#include "core/codecs/vips_handle.h"

#include <png.h>

namespace nervure {
namespace {

/// `pixels` are continuous, and of 8 bits.
VipsHandle<VipsImage> viewOf(const cv::Mat& pixels)
{
    startVips();
    VipsHandle<VipsImage> image(vips_image_new_from_memory(pixels.data, pixels.total() * pixels.elemSize(), pixels.cols,
                                                           pixels.rows, pixels.channels(), VIPS_FORMAT_UCHAR));
    image->Type = pixels.channels() == 1 ? VIPS_INTERPRETATION_B_W : VIPS_INTERPRETATION_sRGB;
    return image;
}

QByteArray adoptEncoded(int status, void* buffer, size_t size)
{
    const std::unique_ptr<void, decltype(&g_free)> owner(buffer, g_free);
    if (status != 0)
        refuseToEncode(vips_error_buffer());
    return {static_cast<const char*>(buffer), static_cast<qsizetype>(size)};
}

QByteArray encodeJpeg(const cv::Mat& pixels)
{
    const cv::Mat packed = pixels.isContinuous() ? pixels : pixels.clone();
    void* buffer = nullptr;
    size_t size = 0;
    const int status = vips_jpegsave_buffer(viewOf(packed).get(), &buffer, &size, "Q", 90, "strip", TRUE, nullptr);
    return adoptEncoded(status, buffer, size);
}

} // namespace

QByteArray encodeImage(const cv::Mat& pixels, ImageFormat format, std::optional<Scale> scale)
{
    if (format == ImageFormat::Jpeg)
        return encodeJpeg(pixels);
    if (format == ImageFormat::Tiff)
        return encodeTiff(pixels, scale);
    CV_Assert(format == ImageFormat::Png);
    return encodePng(pixels, {.zlibLevel = 3, .scale = scale});
}

QByteArray encodeMarkedPng(const cv::Mat1b& pixels, const char* mark)
{
    return encodePng(pixels, {.software = mark});
}

QByteArray encodePalettePng(const cv::Mat1b& indices, std::span<const cv::Vec3b> colours)
{
    // libvips would choose its own indices.
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(indices.cols),
                    .height = static_cast<png_uint_32>(indices.rows),
                    .format = PNG_FORMAT_RGB_COLORMAP,
                    .flags = PNG_IMAGE_FLAG_FAST,
                    .colormap_entries = static_cast<png_uint_32>(colours.size())};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    const auto buffer = std::make_unique_for_overwrite<char[]>(size);
    if (png_image_write_to_memory(&image, buffer.get(), &size, 0, indices.data,
                                  static_cast<png_int_32>(indices.step1()), colours.data()) == 0)
        refuseToEncode(image.message);
    return {buffer.get(), static_cast<qsizetype>(size)};
}

AnimationFormat animationFormatOf(const Path& path)
{
    const QString extension = toQString(path.extension()).toLower();
    if (extension != ".gif" && extension != ".webp")
        throw Error(NERVURE_TR("The name of an animation must end in .gif or .webp, and %1 does not."),
                    {displayName(path)});
    return extension == ".gif" ? AnimationFormat::Gif : AnimationFormat::WebP;
}

QByteArray encodeAnimation(const std::vector<cv::Mat3b>& frames, AnimationFormat format)
{
    constexpr int frameMs = 60;
    constexpr int lastFrameMs = 2000;
    cv::Mat strip;
    cv::vconcat(frames, strip);
    const VipsHandle<VipsImage> image = viewOf(strip);
    std::vector<int> delays(frames.size(), frameMs);
    delays.back() = lastFrameMs;
    vips_image_set_int(image.get(), VIPS_META_PAGE_HEIGHT, frames.front().rows);
    vips_image_set_array_int(image.get(), "delay", delays.data(), static_cast<int>(delays.size()));
    vips_image_set_int(image.get(), "loop", 0);
    void* buffer = nullptr;
    size_t size = 0;
    const int status =
        format == AnimationFormat::Gif
            ? vips_gifsave_buffer(image.get(), &buffer, &size, "effort", 1, "dither", 0.0, "interpalette_maxerror",
                                  12.0, nullptr)
            : vips_webpsave_buffer(image.get(), &buffer, &size, "Q", 80, "effort", 0, "strip", TRUE, nullptr);
    return adoptEncoded(status, buffer, size);
}

} // namespace nervure

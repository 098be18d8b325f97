#include "core/codecs/image_encoder.h"

#include "core/codecs/vips_handle.h"

#include <QScopeGuard>
#include <png.h>

namespace nervure {
namespace {

// libvips may write this chunk, and other programs would measure by it.
void removePngResolution(QByteArray& png)
{
    constexpr int lengthFieldBytes = 4;
    constexpr int chunkBytes = 21;
    const qsizetype chunk = png.indexOf("pHYs");
    if (chunk >= 0 && chunk < png.indexOf("IDAT"))
        png.remove(chunk - lengthFieldBytes, chunkBytes);
}

// One pixel to no unit is how a TIFF says that it has no scale, and libvips has no option for it.
void removeTiffUnit(QByteArray& tiff)
{
    const auto entry = [](uint16_t unit) {
        struct {
            uint16_t tag = 296, type = 3;
            uint32_t count = 1;
            uint16_t value;
        } const fields{.value = unit};
        return QByteArray(reinterpret_cast<const char*>(&fields), 10);
    };
    const QByteArray centimetres = entry(3);
    tiff.replace(tiff.lastIndexOf(centimetres), centimetres.size(), entry(1));
}

VipsHandle<VipsImage> viewOf(const cv::Mat& pixels, double pxPerMm)
{
    startVips();
    const bool deep = pixels.depth() == CV_16U;
    const VipsBandFormat format = deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR;
    const VipsInterpretation space = deep                     ? VIPS_INTERPRETATION_GREY16
                                     : pixels.channels() == 1 ? VIPS_INTERPRETATION_B_W
                                                              : VIPS_INTERPRETATION_sRGB;
    VipsHandle<VipsImage> image(vips_image_new_from_memory(pixels.data, pixels.total() * pixels.elemSize(), pixels.cols,
                                                           pixels.rows, pixels.channels(), format));
    vips_image_init_fields(image.get(), pixels.cols, pixels.rows, pixels.channels(), format, VIPS_CODING_NONE, space,
                           pxPerMm, pxPerMm);
    return image;
}

QByteArray adoptEncoded(int status, void* buffer, size_t size)
{
    const std::unique_ptr<void, decltype(&g_free)> owner(buffer, g_free);
    if (status != 0)
        throw Error(NERVURE_TR("The image could not be encoded: %1"), {vips_error_buffer()});
    return {static_cast<const char*>(buffer), static_cast<qsizetype>(size)};
}

} // namespace

QByteArray encodeImage(const cv::Mat& pixels, ImageFormat format, std::optional<Scale> scale)
{
    const cv::Mat packed = pixels.isContinuous() ? pixels : pixels.clone();
    const VipsHandle<VipsImage> image = viewOf(packed, scale ? 1 / scale->mmPerPx() : 0.1);
    void* buffer = nullptr;
    size_t size = 0;
    int status = -1;
    if (format == ImageFormat::Png)
        status = vips_pngsave_buffer(image.get(), &buffer, &size, "compression", 3, "strip", TRUE, nullptr);
    else if (format == ImageFormat::Tiff)
        status =
            vips_tiffsave_buffer(image.get(), &buffer, &size, "compression", VIPS_FOREIGN_TIFF_COMPRESSION_PACKBITS,
                                 "resunit", VIPS_FOREIGN_TIFF_RESUNIT_CM, nullptr);
    else if (format == ImageFormat::Jpeg)
        status = vips_jpegsave_buffer(image.get(), &buffer, &size, "Q", 90, "strip", TRUE, nullptr);
    QByteArray bytes = adoptEncoded(status, buffer, size);
    if (format == ImageFormat::Png && !scale)
        removePngResolution(bytes);
    if (format == ImageFormat::Tiff && !scale)
        removeTiffUnit(bytes);
    return bytes;
}

QByteArray encodeMarkedPng(const cv::Mat1b& pixels, const char* mark)
{
    const auto refuse = [](png_structp, png_const_charp cause) {
        throw Error(NERVURE_TR("The image could not be encoded: %1"), {cause});
    };
    const auto append = [](png_structp writer, png_bytep data, size_t count) {
        static_cast<QByteArray*>(png_get_io_ptr(writer))
            ->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(count));
    };
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, nullptr);
    png_infop header = png_create_info_struct(writer);
    const QScopeGuard release([&] { png_destroy_write_struct(&writer, &header); });
    QByteArray bytes;
    png_set_write_fn(writer, &bytes, append, [](png_structp) {});
    png_set_filter(writer, 0, PNG_FILTER_NONE);
    png_set_IHDR(writer, header, pixels.cols, pixels.rows, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    std::string keyword = "Software";
    std::string words = mark;
    const png_text text{.compression = PNG_TEXT_COMPRESSION_NONE, .key = keyword.data(), .text = words.data()};
    png_set_text(writer, header, &text, 1);
    png_write_info(writer, header);
    for (int y = 0; y < pixels.rows; ++y)
        png_write_row(writer, pixels[y]);
    png_write_end(writer, nullptr);
    return bytes;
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
        throw Error(NERVURE_TR("The image could not be encoded: %1"), {image.message});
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
    const VipsHandle<VipsImage> image = viewOf(strip, 1);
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

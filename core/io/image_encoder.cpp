#include "core/io/image_encoder.h"

#include "core/io/vips_handle.h"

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

} // namespace

QByteArray encodeImage(const cv::Mat& pixels, ImageFormat format, std::optional<Scale> scale)
{
    startVips();
    const cv::Mat packed = pixels.isContinuous() ? pixels : pixels.clone();
    const VipsHandle<VipsImage> image(vips_image_new_from_memory(packed.data, packed.total() * packed.elemSize(),
                                                                 packed.cols, packed.rows, packed.channels(),
                                                                 VIPS_FORMAT_UCHAR));
    const double pxPerMm = scale ? 1 / scale->mmPerPx() : 0.1;
    vips_image_init_fields(
        image.get(), packed.cols, packed.rows, packed.channels(), VIPS_FORMAT_UCHAR, VIPS_CODING_NONE,
        packed.channels() == 1 ? VIPS_INTERPRETATION_B_W : VIPS_INTERPRETATION_sRGB, pxPerMm, pxPerMm);

    g_autofree void* buffer = nullptr;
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
    if (status != 0)
        throw Error(NERVURE_TR("The image could not be encoded: %1"), {vips_error_buffer()});

    QByteArray bytes(static_cast<const char*>(buffer), static_cast<qsizetype>(size));
    if (format == ImageFormat::Png && !scale)
        removePngResolution(bytes);
    if (format == ImageFormat::Tiff && !scale)
        removeTiffUnit(bytes);
    return bytes;
}

} // namespace nervure

#include "core/codecs/png_writer.h"

#include "core/codecs/image_refusals.h"

#include <QScopeGuard>
#include <png.h>

#include <array>
#include <bit>
#include <cmath>

namespace nervure {

QByteArray encodePng(const cv::Mat& pixels, PngOptions options)
{
    constexpr std::array colourTypes{PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB,
                                     PNG_COLOR_TYPE_RGB_ALPHA};
    const auto refuse = [](png_structp, png_const_charp cause) { refuseToEncode(cause); };
    const auto append = [](png_structp writer, png_bytep data, size_t count) {
        static_cast<QByteArray*>(png_get_io_ptr(writer))
            ->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(count));
    };
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, nullptr);
    png_infop header = png_create_info_struct(writer);
    const QScopeGuard release([&] { png_destroy_write_struct(&writer, &header); });
    if (!header)
        throw std::bad_alloc();
    QByteArray bytes;
    png_set_write_fn(writer, &bytes, append, [](png_structp) {});
    png_set_user_limits(writer, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_compression_level(writer, options.zlibLevel);
    png_set_filter(writer, 0, PNG_FILTER_NONE);
    png_set_IHDR(writer, header, pixels.cols, pixels.rows, pixels.depth() == CV_16U ? 16 : 8,
                 colourTypes.at(pixels.channels() - 1), PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    if (options.scale) {
        const auto pxPerMetre = static_cast<png_uint_32>(std::llrint(1 / options.scale->mmPerPx() * 1000));
        png_set_pHYs(writer, header, pxPerMetre, pxPerMetre, PNG_RESOLUTION_METER);
    }
    if (!options.software.empty()) {
        std::string keyword = "Software";
        const png_text text{
            .compression = PNG_TEXT_COMPRESSION_NONE, .key = keyword.data(), .text = options.software.data()};
        png_set_text(writer, header, &text, 1);
    }
    png_write_info(writer, header);
    if constexpr (std::endian::native == std::endian::little)
        png_set_swap(writer);
    for (int y = 0; y < pixels.rows; ++y)
        png_write_row(writer, pixels.ptr(y));
    png_write_end(writer, nullptr);
    return bytes;
}

} // namespace nervure

#include "core/codecs/image_format.h"

#include <algorithm>

namespace nervure {

std::optional<ImageFormat> formatOfHeader(QByteArrayView header)
{
    using namespace std::string_view_literals;
    const std::string_view bytes(header.data(), header.size());
    const auto has = [&](size_t offset, std::string_view mark) {
        return bytes.size() >= offset && bytes.substr(offset).starts_with(mark);
    };
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv) || has(0, "II+\0"sv) || has(0, "MM\0+"sv))
        return ImageFormat::Tiff;
    if (has(0, "\x89PNG"))
        return ImageFormat::Png;
    if (has(0, "\xff\xd8"))
        return ImageFormat::Jpeg;
    if (has(0, "RIFF") && has(8, "WEBP"))
        return ImageFormat::WebP;
    if (has(4, "ftyphe") || has(4, "ftypmif1") || has(4, "ftypmsf1"))
        return ImageFormat::Heif;
    if (has(0, "BM") && has(15, "\0\0\0"sv))
        return ImageFormat::Bmp;
    if (has(4, "jP  ") || has(0, "\xff\x4f\xff\x51"))
        return ImageFormat::Jpeg2000;
    return std::nullopt;
}

bool hasImageExtension(const Path& path)
{
    return std::ranges::count(imageExtensions, toQString(path.extension()).toLower().toStdString()) > 0;
}

} // namespace nervure

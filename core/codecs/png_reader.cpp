#include "core/codecs/png_reader.h"

#include "core/codecs/image_refusals.h"

#include <QScopeGuard>
#include <QtEndian>
#include <png.h>

#include <array>
#include <fstream>

namespace nervure {
namespace {

/// ImageMagick and GIMP keep EXIF in a text chunk: a name and a length on lines of their own, and then hex digits.
QByteArray rawProfileOf(const QByteArray& compressed)
{
    const QByteArray text = qUncompress(QByteArray(4, '\0') + compressed);
    return QByteArray::fromHex(text.mid(text.indexOf('\n', text.indexOf('\n', 1) + 1)));
}

void take(PngNotes& notes, const QByteArray& type, const QByteArray& data)
{
    if (type == "pHYs" && data.size() == 9) {
        notes.density = {1.0 * qFromBigEndian<uint32_t>(data.data()), 1.0 * qFromBigEndian<uint32_t>(data.data() + 4),
                         data[8] == PNG_RESOLUTION_METER ? 1e6 : 0};
    } else if (type == "eXIf") {
        notes.exif = data;
    } else if (type == "tEXt" || type == "iTXt" || type == "zTXt") {
        const QByteArray keyword = data.left(data.indexOf('\0'));
        const QByteArray rest = data.mid(keyword.size() + 1);
        notes.texts[keyword] = type == "zTXt" ? QByteArray() : rest;
        if (type == "zTXt" && (keyword == "Raw profile type exif" || keyword == "Raw profile type APP1"))
            notes.exif = rawProfileOf(rest.mid(1));
    }
}

} // namespace

PngNotes pngNotesOf(const Path& path)
{
    constexpr uint32_t longestNote = 1 << 18;
    constexpr int checksumBytes = 4;
    PngNotes notes;
    std::ifstream file(path, std::ios::binary);
    std::array<char, 8> head{};
    if (!file.read(head.data(), head.size()) || png_sig_cmp(reinterpret_cast<png_bytep>(head.data()), 0, 8) != 0)
        return notes;
    while (file.read(head.data(), head.size())) {
        const auto length = qFromBigEndian<uint32_t>(head.data());
        const QByteArray type(head.data() + 4, 4);
        QByteArray data(type == "IDAT" || length > longestNote ? 0 : length, '\0');
        if (type == "IEND" || !file.read(data.data(), data.size()))
            break;
        take(notes, type, data);
        file.seekg(length - data.size() + checksumBytes, std::ios::cur);
    }
    return notes;
}

cv::Mat1b pngIndicesOf(const ImageSource& source)
{
    const QByteArray bytes = readBytes(source.path, source.name);
    png_image image{.version = PNG_IMAGE_VERSION};
    const QScopeGuard release([&] { png_image_free(&image); });
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0)
        refuseDamagedImage(source);
    if ((image.format & PNG_FORMAT_FLAG_COLORMAP) == 0)
        return {};
    image.format = PNG_FORMAT_RGBA_COLORMAP;
    cv::Mat1b indices(static_cast<int>(image.height), static_cast<int>(image.width));
    std::array<cv::Vec4b, 256> palette;
    if (png_image_finish_read(&image, nullptr, indices.data, 0, palette.data()) == 0)
        refuseDamagedImage(source);
    return indices;
}

} // namespace nervure

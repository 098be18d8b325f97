#include "core/codecs/tiff_handle.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace nervure {

TiffHandle::TiffHandle(const Path& path)
{
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    const auto note = [](TIFF*, void* jpegWarned, const char* module, const char*, va_list) {
        *static_cast<bool*>(jpegWarned) |= qstrcmp(module, "JPEGLib") == 0;
        return 1;
    };
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, &m_jpegWarned);
#ifdef _WIN32
    m_tiff.reset(TIFFOpenWExt(path.c_str(), "rm", options.get()));
#else
    m_tiff.reset(TIFFOpenExt(path.c_str(), "rm", options.get()));
#endif
}

bool TiffHandle::goTo(uint64_t offset) const
{
    return get() && (TIFFCurrentDirOffset(get()) == offset || TIFFSetSubDirectory(get(), offset) != 0);
}

std::vector<uint16_t> TiffHandle::tagsAt(uint64_t offset) const
{
    const bool big = TIFFIsBigTIFF(get()) != 0;
    const auto numberAt = [&](uint64_t position, int bytes) {
        std::array<uchar, 8> digits{};
        TIFFGetSeekProc(get())(TIFFClientdata(get()), position, SEEK_SET);
        TIFFGetReadProc(get())(TIFFClientdata(get()), digits.data(), bytes);
        if (TIFFIsBigEndian(get()) != 0)
            std::reverse(digits.begin(), digits.begin() + bytes);
        return qFromLittleEndian<uint64_t>(digits.data());
    };
    constexpr uint64_t mostTags = 4096;
    const int countBytes = big ? 8 : 2;
    const uint64_t entryBytes = big ? 20 : 12;
    std::vector<uint16_t> tags(std::min(numberAt(offset, countBytes), mostTags));
    for (size_t entry = 0; entry < tags.size(); ++entry)
        tags[entry] = static_cast<uint16_t>(numberAt(offset + countBytes + entry * entryBytes, 2));
    return tags;
}

QByteArray TiffHandle::block(uint32_t tag) const
{
    uint32_t count = 0;
    const char* bytes = nullptr;
    return TIFFGetField(get(), tag, &count, &bytes) != 0 ? QByteArray(bytes, count) : QByteArray();
}

} // namespace nervure

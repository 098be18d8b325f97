#include "core/codecs/tiff_handle.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace nervure {
namespace {

/// Reading past the end must not spoil the next read.
std::ifstream& streamOf(thandle_t handle)
{
    auto& file = *static_cast<std::ifstream*>(handle);
    file.clear();
    return file;
}

tmsize_t readFrom(thandle_t handle, void* data, tmsize_t count)
{
    return streamOf(handle).read(static_cast<char*>(data), count).gcount();
}

toff_t seekIn(thandle_t handle, toff_t offset, int origin)
{
    const auto from = origin == SEEK_END ? std::ios::end : origin == SEEK_CUR ? std::ios::cur : std::ios::beg;
    return streamOf(handle).rdbuf()->pubseekoff(static_cast<std::streamoff>(offset), from);
}

toff_t sizeOf(thandle_t handle)
{
    const toff_t position = seekIn(handle, 0, SEEK_CUR);
    const toff_t size = seekIn(handle, 0, SEEK_END);
    seekIn(handle, position, SEEK_SET);
    return size;
}

} // namespace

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
    // libtiff asks for just the bytes that it needs, from all over the file.
    m_file.rdbuf()->pubsetbuf(nullptr, 0);
    m_file.open(path, std::ios::binary);
    const auto refuseWriting = [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; };
    const auto leaveOpen = [](thandle_t) { return 0; };
    if (m_file)
        m_tiff.reset(TIFFClientOpenExt("", "rm", &m_file, readFrom, refuseWriting, seekIn, leaveOpen, sizeOf, nullptr,
                                       nullptr, options.get()));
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

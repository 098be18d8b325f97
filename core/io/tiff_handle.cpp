#include "core/io/tiff_handle.h"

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

QByteArray TiffHandle::block(uint32_t tag) const
{
    uint32_t count = 0;
    const char* bytes = nullptr;
    return TIFFGetField(get(), tag, &count, &bytes) != 0 ? QByteArray(bytes, count) : QByteArray();
}

} // namespace nervure

#include "core/io/tiff_handle.h"

namespace nervure {

TiffHandle::TiffHandle(const Path& path)
{
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
#ifdef _WIN32
    m_tiff.reset(TIFFOpenWExt(path.c_str(), "rm", options.get()));
#else
    m_tiff.reset(TIFFOpenExt(path.c_str(), "rm", options.get()));
#endif
}

} // namespace nervure

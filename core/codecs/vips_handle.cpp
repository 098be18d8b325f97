#include "core/codecs/vips_handle.h"

#include "core/base/error.h"

#include <mutex>

namespace nervure {

void startVips()
{
    static std::once_flag started;
    std::call_once(started, [] {
        if (VIPS_INIT("nervure") != 0)
            throw Error(NERVURE_TR("The image library did not start: %1"), {vips_error_buffer()});
        // The cache would hand back the old pixels of a file that has changed.
        vips_cache_set_max(0);
        // Decoding is sequential, so more threads would only wait on each other.
        vips_concurrency_set(1);
        // Failures are reported as errors. The warnings are about tags that Nervure does not use.
        g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
    });
}

} // namespace nervure

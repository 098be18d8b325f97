#include "core/run/image_task.h"

#include "core/codecs/scan_reader.h"
#include "core/platform/memory.h"
#include "core/platform/threads.h"
#include "core/run/memory_needed.h"

namespace nervure {

ImageTask ImageTask::ofFile(const ImageSource& source)
{
    return {{std::filesystem::absolute(source.path).lexically_normal(), source.name, source.page},
            [source](const JobContext& job) { return readScan(source, job); }};
}

ImageHeader ImageTask::header() const
{
    ImageHeader found = headerOf(source);
    if (!pixelHash.empty())
        found.scale = scale;
    return found;
}

Allowance Allowance::all(int extraBytesPerPixel)
{
    return {usableMemory(), extraBytesPerPixel};
}

Scan openForAnalysis(const ImageTask& task, const Recipe& recipe, const Allowance& allowance, const JobContext& job)
{
    const ImageHeader header = task.header();
    // An image that cannot be read needs nothing, so that decoding it reports why.
    if (const int64_t bytes = memoryNeeded(header, recipe, threadCount()); bytes > 0)
        requireMemory(task.source.name, idleBytes + bytes + allowance.extraBytesPerPixel * header.pixels,
                      allowance.bytes);
    Scan scan = task.read(job);
    scan.scale = recipe.scaleFor(scan);
    return scan;
}

} // namespace nervure

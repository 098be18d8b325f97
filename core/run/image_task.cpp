#include "core/run/image_task.h"

#include "core/codecs/scan_reader.h"
#include "core/platform/memory.h"
#include "core/platform/threads.h"
#include "core/rulers/ruler.h"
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

const ImageTask* taskNamed(const std::vector<ImageTask>& tasks, const std::string& name)
{
    const auto task = std::ranges::lower_bound(
        tasks, name, {}, [](const ImageTask& each) -> const std::string& { return each.source.name; });
    return task != tasks.end() && task->source.name == name ? &*task : nullptr;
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
    const bool isSettled = !task.pixelHash.empty() || recipe.umPerPx || recipe.images.contains(scan.pixelHash);
    scan.scale = recipe.scaleFor(scan);
    return isSettled || !recipe.settings.readRulers || infoOf(recipe.settings.method).imageIsMask
               ? withItsRuler(scan, job)
               : withScaleOfRuler(scan, job);
}

} // namespace nervure

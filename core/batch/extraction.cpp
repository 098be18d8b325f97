#include "core/batch/extraction.h"

#include "core/base/side_by_side.h"
#include "core/io/scan_reader.h"

#include <algorithm>
#include <mutex>

namespace nervure {
namespace {

ImageResult extractOne(const ImageTask& task, const Recipe& recipe, const TraitTables& tables, OutputFolder& output,
                       std::mutex& largeImage, const JobContext& job)
{
    // Two of these at once would double the memory, and each keeps all the threads busy.
    constexpr int largePx = 30'000'000;
    std::unique_lock alone(largeImage);
    ImageResult result{task.name};
    Scan scan;
    Analysis analysis;
    Measurement measurement;
    try {
        scan = task.read(job.part(0, 0.2));
        if (scan.size().area() < largePx)
            alone.unlock();
        scan.scale = recipe.scaleFor(scan);
        result.scale = scan.scale;
        analysis = analyse(scan, recipe, job.part(0.2, 0.7));
        if (analysis.leaves.leaves.empty())
            throw Error(noLeafFound(task.name));
        measurement = measure(analysis, recipe.editsFor(scan), job.part(0.7, 0.85));
    } catch (const std::exception& failure) {
        result.failure = describeFailure(failure);
        return result;
    }
    result.remark = analysis.whyEmpty;
    std::ranges::transform(measurement, std::back_inserter(result.leaves), &MeasuredLeaf::traits);
    result.rows = tables.rowsOf(task.name, recipe.specimenFor(scan), scan.scale, measurement);
    output.writeImage(task.name, recipe.specimenFor(scan), scan, analysis, measurement, job.silent());
    return result;
}

} // namespace

ImageTask ImageTask::ofFile(const ImageSource& source)
{
    return {source.name, [source](const JobContext& job) { return readScan(source, job); }};
}

std::vector<ImageResult> extractAll(std::vector<ImageTask> tasks, const Recipe& recipe, const Path& folder,
                                    const FileWriter& writer, OtherResults others, const JobContext& job,
                                    const std::function<void(const ImageResult&)>& onImage)
{
    if (recipe.settings.method == Method::RidgeCanny)
        requireOrderedThresholds(recipe.settings.ridge);
    std::ranges::sort(tasks, {}, &ImageTask::name);
    std::vector<std::string> names(tasks.size());
    std::ranges::transform(tasks, names.begin(), &ImageTask::name);
    const TraitTables tables = traitTablesFor(recipe);
    OutputFolder output(folder, writer, recipe, names, others);

    std::vector<ImageResult> results(tasks.size());
    std::mutex largeImage;
    std::mutex reporting;
    forEachImage(tasks.size(), job, [&](size_t i, const JobContext& step) {
        results[i] = extractOne(tasks[i], recipe, tables, output, largeImage, step);
        if (const std::scoped_lock lock(reporting); onImage)
            onImage(results[i]);
    });
    job.throwIfCancelled();
    output.finish(results, tables);
    return results;
}

Message noLeafFound(const std::string& imageName)
{
    return {NERVURE_TR("No leaf was found in %1. Leaves must stand out from a plain background, or fill the frame."),
            {imageName}};
}

} // namespace nervure

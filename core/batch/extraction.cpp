#include "core/batch/extraction.h"

#include "core/batch/output_folder.h"
#include "core/io/scan_reader.h"

#include <algorithm>

namespace nervure {
namespace {

ImageResult extractOne(const ImageTask& task, const Recipe& recipe, const OutputFolder& output, const JobContext& job)
{
    ImageResult result{task.name};
    Scan scan;
    Analysis analysis;
    try {
        scan = task.read(job.part(0, 0.2));
        if (recipe.umPerPx)
            scan.scale = Scale{*recipe.umPerPx, ScaleSource::Typed};
        result.scale = scan.scale;
        analysis = analyse(scan, recipe, task.leafEdits, job.part(0.2, 0.8));
        if (analysis.leaves.leaves.empty())
            throw Error(noLeafFound(task.name));
    } catch (const std::exception& failure) {
        result.failure = describeFailure(failure);
        return result;
    }
    result.leaves = leafResultsOf(analysis);
    output.writeImage(task.name, scan, analysis);
    return result;
}

} // namespace

ImageTask ImageTask::ofFile(const ImageSource& source)
{
    return {source.name, [source](const JobContext& job) { return readScan(source, job); }};
}

std::vector<ImageResult> extractAll(std::vector<ImageTask> tasks, const Recipe& recipe, const Path& folder,
                                    const FileWriter& writer, const JobContext& job,
                                    const std::function<void(const ImageResult&)>& onImage)
{
    std::ranges::sort(tasks, {}, &ImageTask::name);
    std::vector<std::string> names(tasks.size());
    std::ranges::transform(tasks, names.begin(), &ImageTask::name);
    const OutputFolder output(folder, writer, recipe, names);

    std::vector<ImageResult> results;
    for (const ImageTask& task : tasks) {
        job.throwIfCancelled();
        results.push_back(extractOne(task, recipe, output, job.step(results.size(), tasks.size())));
        if (onImage)
            onImage(results.back());
    }
    output.writeTables(imagesCsv(results), leavesCsv(results));
    return results;
}

Message noLeafFound(const std::string& imageName)
{
    return {NERVURE_TR("No leaf was found in %1. Leaves must stand out from a plain background, or fill the frame."),
            {imageName}};
}

} // namespace nervure

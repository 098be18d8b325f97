#include "core/batch/training_files.h"

#include "core/batch/extraction.h"
#include "core/io/scan_reader.h"

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

SampledFile sampleFile(const LabelledImage& image, const Recipe& recipe, const SamplingPlan& plan, const JobContext& job)
{
    try {
        Scan scan = readScan(image.source, job.part(0, 0.2));
        scan.scale = recipe.scaleFor(scan);
        const LeafMap leaves = findLeaves(scan, recipe.settings.leaves, recipe.editsFor(scan).leaves, job.part(0.2, 0.5));
        if (leaves.leaves.empty())
            throw Error(noLeafFound(image.source.name));
        return {sampleImage(scan, leaves, readLabelFiles(image.files, leaves), plan, job.part(0.5, 1)), scan.scale};
    } catch (const std::exception& failure) {
        return {.failure = describeFailure(failure)};
    }
}

} // namespace

std::vector<SampledFile> sampleFiles(const std::vector<LabelledImage>& images, const Recipe& recipe, const JobContext& job)
{
    SamplingPlan plan{recipe.settings.rules, recipe.settings.seed, {}, images.size()};
    std::vector<SampledFile> files(images.size());
    const auto sample = [&](const std::vector<size_t>& chosen, const JobContext& part) {
        // Two at a time hide the steps that use one thread, and bound the memory.
        for (size_t first = 0; first < chosen.size(); first += 2)
            parallelFor(std::min<size_t>(2, chosen.size() - first), part.step(first / 2, (chosen.size() + 1) / 2), [&](size_t i) {
                files[chosen[first + i]] = sampleFile(images[chosen[first + i]], recipe, plan, job.silent());
            });
    };
    std::vector<size_t> chosen(images.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    sample(chosen, job.part(0, 0.9));

    // The common scale is known only now, and seldom differs from any image's own.
    std::vector<std::optional<Scale>> scales(files.size());
    std::ranges::transform(files, scales.begin(), &SampledFile::scale);
    plan.umPerPx = plan.params.mode == RuleMode::Weighted ? commonUmPerPx(scales) : std::nullopt;
    std::erase_if(chosen, [&](size_t i) { return zoomFor(scales[i], plan.umPerPx) == 1; });
    sample(chosen, job.part(0.9, 1));
    for (SampledFile& file : files)
        file.samples.umPerPx = plan.umPerPx;
    return files;
}

} // namespace nervure

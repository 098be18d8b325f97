#include "core/batch/training_files.h"

#include "core/base/resources.h"
#include "core/base/side_by_side.h"
#include "core/batch/memory_needed.h"
#include "core/io/scan_reader.h"

namespace nervure {
namespace {

ImageSamples sampleFile(const LabelledImage& image, const Recipe& recipe, const SamplingPlan& plan,
                        const JobContext& job)
{
    Scan scan = readScan(image.source, job);
    scan.scale = recipe.scaleFor(scan);
    const LeafMap leaves = findLeaves(scan, recipe.settings.leaves, recipe.editsFor(scan.pixelHash).leaves, job);
    if (leaves.leaves.empty())
        throw Error(noLeafFound(image.source.name));
    return sampleImage(scan, leaves, readLabelFiles(image.files, leaves), plan, job);
}

} // namespace

SampledFiles sampleFiles(const std::vector<LabelledImage>& images, const Recipe& recipe, const JobContext& job)
{
    SampledFiles files{std::vector<ImageSamples>(images.size()), std::vector<Message>(images.size())};
    const int64_t memory = usableMemory();
    // Sampling for weighted rules scores the image as the automatic method does. For the others it needs only leaves.
    const Recipe likeSampling{
        {.method = recipe.settings.rules.mode == RuleMode::Weighted ? Method::Auto : Method::None}};
    const auto sample = [&](size_t i, const std::optional<WorkingScale>& scale) {
        try {
            requireMemoryFor(images[i].source.name, headerOf(images[i].source), likeSampling, 1, memory);
            return sampleFile(images[i], recipe, {recipe.settings.rules, recipe.settings.seed, scale, images.size()},
                              job.silent());
        } catch (const std::exception& failure) {
            files.failures[i] = describeFailure(failure);
            return ImageSamples();
        }
    };
    forEachImage(images.size(), job, [&](size_t i, const JobContext&) { files.samples[i] = sample(i, std::nullopt); });
    bringToOneScale(files.samples, sample);
    return files;
}

} // namespace nervure

#include "core/run/training_files.h"

#include "core/base/side_by_side.h"
#include "core/platform/memory.h"
#include "core/run/image_task.h"
#include "core/run/label_reading.h"

namespace nervure {
namespace {

ImageSamples sampleFile(const LabelledImage& image, const Recipe& recipe, const SamplingPlan& plan, int64_t memory,
                        const JobContext& job)
{
    // Sampling for weighted rules scores the image as the automatic method does. For the others it needs only leaves.
    Recipe likeSampling = recipe;
    likeSampling.settings = {.method = plan.params.mode == RuleMode::Weighted ? Method::Auto : Method::None};
    const Scan scan = openForAnalysis(ImageTask::ofFile(image.source), likeSampling, {1, memory}, job);
    const LeafMap leaves = findLeaves(scan, recipe.settings.leaves, recipe.editsFor(scan.pixelHash).leaves, job);
    if (leaves.leaves.empty())
        throw Error(noLeafFound(image.source.name));
    return sampleImage(scan, leaves, readCertainLabels(image.files, scan, leaves), plan, job);
}

} // namespace

SampledFiles sampleFiles(const std::vector<LabelledImage>& images, const Recipe& recipe, const JobContext& job)
{
    SampledFiles files{std::vector<ImageSamples>(images.size()), std::vector<Message>(images.size())};
    const int64_t memory = usableMemory();
    const auto sample = [&](size_t i, const std::optional<WorkingScale>& scale) {
        try {
            return sampleFile(images[i], recipe, {recipe.settings.rules, recipe.settings.seed, scale, images.size()},
                              memory, job.silent());
        } catch (const DoubtfulLabels&) {
            throw;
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

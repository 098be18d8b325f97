#include "core/run/training_files.h"

#include "core/leaves/edited_scene.h"
#include "core/methods/evolved/training.h"
#include "core/platform/memory.h"
#include "core/run/image_task.h"
#include "core/run/label_reading.h"
#include "core/run/memory_needed.h"
#include "core/run/scheduler.h"

namespace nervure {
namespace {

ImageSamples sampleFile(const LabelledImage& image, const Recipe& recipe, const SamplingPlan& plan, int64_t memory,
                        const JobContext& job)
{
    const Scan scan = openForAnalysis(ImageTask::ofFile(image.source), asDemandingAsSampling(recipe), {memory}, job);
    const LeafMap leaves = findLeaves(scan, recipe.settings.leaves, recipe.editsFor(scan.pixelHash).leaves, job);
    if (leaves.leaves.empty())
        throw Error(noLeafFound(image.source.name));
    return sampleImage(scan, leaves, readCertainLabels(image.files, scan, leaves), plan, job);
}

} // namespace

Recipe asDemandingAsSampling(Recipe recipe)
{
    recipe.settings = {.method = recipe.settings.rules.mode == RuleMode::Weighted ? methodId<Automatic>
                                                                                  : methodId<LeavesOnly>};
    return recipe;
}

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
    const Recipe demanding = asDemandingAsSampling(recipe);
    runWithinBudget({images.size(), [&](size_t i) { return memoryNeeded(headerOf(images[i].source), demanding, 1); },
                     [&](size_t i, const JobContext&) { files.samples[i] = sample(i, std::nullopt); }},
                    memory - idleBytes, job);
    bringToOneScale(files.samples, sample);
    return files;
}

} // namespace nervure

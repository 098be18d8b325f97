#include "core/project/sample_cache.h"

#include "core/analysis/analyse.h"
#include "core/methods/evolved/training.h"
#include "core/project/project_images.h"
#include "core/run/training_files.h"

namespace nervure {

OpenImage opened(const ProjectImage& image, const Settings& settings, const std::optional<OpenImage>& open,
                 const JobContext& job)
{
    if (open && open->id == image.id)
        return {image.id, {open->scan.pixels, image.scale, image.pixelHash}, open->leaves};
    const Scan scan = openForAnalysis(image, asDemandingAsSampling({settings}), Allowance::all(), job.part(0, 0.5));
    return {image.id, scan, leavesOf(scan, settings.leaves, image.edits, job.part(0.5, 1))};
}

TrainingSet SampleCache::gather(const Project& project, const JobContext& job, const std::optional<OpenImage>& open)
{
    const std::scoped_lock lock(m_mutex);
    const ImageList labelled = project.labelledImages();
    const Settings& settings = project.settings;
    std::set<Key> inUse;
    const auto sample = [&](size_t i, const std::optional<WorkingScale>& scale) {
        const JobContext step = scale ? job.silent() : job.step(i, labelled.size());
        const SamplingPlan plan{settings.rules, settings.seed, scale, labelled.size(), m_features.get()};
        const Key key = samplingKey(*labelled[i], settings)
                            .with("plan", settings.rules.mode, learnerFor(settings.rules.mode).keyOf(plan));
        inUse.insert(key);
        if (!m_byKey.contains(key)) {
            const OpenImage own = opened(*labelled[i], settings, open, step.part(0, 0.6));
            m_byKey[key] =
                sampleImage(own.scan, own.leaves, labelled[i]->taughtLabels(settings), plan, step.part(0.6, 1));
        }
        return m_byKey[key];
    };
    std::vector<ImageSamples> samples(labelled.size());
    for (size_t i = 0; i < samples.size(); ++i)
        samples[i] = sample(i, std::nullopt);
    bringToOneScale(samples, sample);
    std::erase_if(m_byKey, [&](const auto& entry) { return !inUse.contains(entry.first); });
    return pooled(std::move(samples));
}

} // namespace nervure

#include "core/project/sample_cache.h"

#include "core/base/random.h"
#include "core/project/project_images.h"

#include <algorithm>

namespace nervure {

OpenImage opened(const ProjectImage& image, const Settings& settings, const std::optional<OpenImage>& open,
                 const JobContext& job)
{
    if (open && open->id == image.id)
        return {image.id, {open->scan.pixels, image.scale, image.pixelHash}, open->leaves};
    const Scan scan = readProjectImage(image, job.part(0, 0.5));
    return {image.id, scan, findLeaves(scan, settings.leaves, image.edits.leaves, job.part(0.5, 1))};
}

TrainingSet SampleCache::gather(const Project& project, const JobContext& job, const std::optional<OpenImage>& open)
{
    const std::scoped_lock lock(m_mutex);
    const ImageList labelled = project.labelledImages();
    const Settings& settings = project.settings;
    const SamplingPlan plan{settings.rules, settings.seed, project.trainingUmPerPx(), labelled.size(), m_patches.get()};

    std::vector<ImageSamples> samples;
    std::set<uint64_t> inUse;
    for (const ImageRef& image : labelled) {
        const JobContext step = job.step(samples.size(), labelled.size());
        const uint64_t digest = mixed(samplingDigest(*image, settings), plan.digest());
        if (!m_byDigest.contains(digest)) {
            const OpenImage own = opened(*image, settings, open, step.part(0, 0.6));
            m_byDigest[digest] = sampleImage(own.scan, own.leaves, image->labels, plan, step.part(0.6, 1));
        }
        samples.push_back(m_byDigest[digest]);
        inUse.insert(digest);
    }
    std::erase_if(m_byDigest, [&](const auto& entry) { return !inUse.contains(entry.first); });
    return pooled(std::move(samples));
}

} // namespace nervure

#include "core/project/sample_cache.h"

#include "core/project/project_images.h"

#include <algorithm>

namespace nervure {

TrainingSet SampleCache::gather(const Project& project, const JobContext& job)
{
    const std::scoped_lock lock(m_mutex);
    ImageList labelled = project.images;
    std::erase_if(labelled, [](const ImageRef& image) { return image->labels.empty(); });

    std::vector<ImageSamples> samples;
    std::set<uint64_t> inUse;
    for (const ImageRef& image : labelled) {
        const JobContext step = job.step(samples.size(), labelled.size());
        const uint64_t digest = samplingDigest(*image, project.settings);
        if (!m_byDigest.contains(digest)) {
            const Scan scan = readProjectImage(*image, step.part(0, 0.4));
            const LeafMap leaves = findLeaves(scan, project.settings.leaves, image->edits.leaves, step.part(0.4, 0.7));
            m_byDigest[digest] = sampleImage(scan, leaves, image->labels, project.settings.seed, step.part(0.7, 1));
        }
        samples.push_back(m_byDigest[digest]);
        inUse.insert(digest);
    }
    std::erase_if(m_byDigest, [&](const auto& entry) { return !inUse.contains(entry.first); });
    return pooled(std::move(samples));
}

} // namespace nervure

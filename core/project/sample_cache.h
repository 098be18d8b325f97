#pragma once

#include "core/pipeline/sampling.h"
#include "core/project/project.h"

#include <mutex>

namespace nervure {

/// Gathers a project's training samples, reading again only the images whose labels or leaves have changed.
/// Any thread may use it.
class SampleCache {
public:
    TrainingSet gather(const Project& project, const JobContext& job = {});

private:
    std::mutex m_mutex;
    std::map<uint64_t, ImageSamples> m_byDigest;
};

} // namespace nervure

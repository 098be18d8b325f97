#pragma once

#include "core/learning/sampling.h"
#include "core/project/project.h"

#include <mutex>

namespace nervure {

/// An image that is in memory already, with the leaves that the project's settings and edits give it.
struct OpenImage {
    int64_t id = 0;
    Scan scan;
    LeafMap leaves;
};

/// Gathers a project's training samples, reading again only the images whose labels or leaves have changed.
/// Any thread may use it.
class SampleCache {
public:
    explicit SampleCache(std::shared_ptr<FeatureCache> features = {}) : m_features(std::move(features)) {}

    TrainingSet gather(const Project& project, const JobContext& job = {}, const std::optional<OpenImage>& open = {});

private:
    std::shared_ptr<FeatureCache> m_features;
    std::mutex m_mutex;
    std::map<Key, ImageSamples> m_byKey;
};

/// `open` if it is this image, and else what is read from its file.
OpenImage opened(const ProjectImage& image, const Settings& settings, const std::optional<OpenImage>& open,
                 const JobContext& job = {});

} // namespace nervure

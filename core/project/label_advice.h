#pragma once

#include "core/learning/uncertainty.h"
#include "core/project/sample_cache.h"

namespace nervure {

struct Advice {
    int64_t image = 0;
    DoubtfulSpot spot;
};

/// Finds where in a project a label would help most. It is a value, so a worker can take a copy and hand it back.
class LabelAdviser {
public:
    /// A place that it has not given before. Empty if the rules are sure of the images that it looked at.
    /// The project's method must give a probability. Images that cannot be read are passed over.
    std::optional<Advice> next(const Project& project, const std::optional<OpenImage>& open, FeatureCache* cache,
                               const JobContext& job = {});

private:
    struct Known {
        double doubt = 2; ///< Above any real one, so that a new image is looked at first.
        std::vector<cv::Point> given;
    };

    std::map<std::string, Known> m_byPixelHash;
};

} // namespace nervure

#pragma once

#include "core/methods/weighted/patch.h"

#include <list>
#include <mutex>

namespace nervure {

/// Keeps the patches last used, so that a new stroke or a new model needs no new features. Any thread may use it.
class PatchCache {
public:
    /// The cache may be null.
    static Patch patchOf(PatchCache* cache, const Scan& scan, const Block& block, const FeatureChoice& wanted,
                         const JobContext& job = {});

private:
    struct Entry {
        std::string pixelHash;
        cv::Mat1b onLeaf;
        FeatureChoice features;
        Patch patch;
    };

    std::mutex m_mutex;
    std::list<Entry> m_entries; ///< Newest first.
};

} // namespace nervure

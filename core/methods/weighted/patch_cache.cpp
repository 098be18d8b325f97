#include "core/methods/weighted/patch_cache.h"

#include <algorithm>

namespace nervure {

Patch PatchCache::patchOf(PatchCache* cache, const Scan& scan, const Block& block, const FeatureChoice& wanted,
                          const JobContext& job)
{
    if (!cache)
        return Patch::of(scan, block, wanted, job);
    // About 450 MB.
    constexpr int64_t mostPixels = 24'000'000;
    const cv::Mat1b onLeaf = block.leaf->region.within(block.area);
    {
        const std::scoped_lock lock(cache->m_mutex);
        const auto found = std::ranges::find_if(cache->m_entries, [&](const Entry& entry) {
            return entry.pixelHash == scan.pixelHash && entry.patch.area == block.area && entry.features == wanted &&
                   cv::norm(entry.onLeaf, onLeaf, cv::NORM_INF) == 0;
        });
        if (found != cache->m_entries.end()) {
            cache->m_entries.splice(cache->m_entries.begin(), cache->m_entries, found);
            return found->patch;
        }
    }
    Patch patch = Patch::of(scan, block, wanted, job);
    const std::scoped_lock lock(cache->m_mutex);
    cache->m_entries.push_front({scan.pixelHash, onLeaf, wanted, patch});
    int64_t held = 0;
    cache->m_entries.remove_if([&](const Entry& entry) { return (held += entry.patch.area.area()) > mostPixels; });
    return patch;
}

} // namespace nervure

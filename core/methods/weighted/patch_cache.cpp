#include "core/methods/weighted/patch_cache.h"

#include <algorithm>

namespace nervure {

Patch PatchCache::patchOf(const Scan& scan, const Block& block, std::span<const Pass> start, const JobContext& job)
{
    // About 450 MB.
    constexpr int64_t mostPixels = 24'000'000;
    const cv::Mat1b onLeaf = block.leaf->region.within(block.area);
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
            return entry.pixelHash == scan.pixelHash && entry.patch.area == block.area &&
                   std::ranges::equal(entry.start, start) && cv::norm(entry.onLeaf, onLeaf, cv::NORM_INF) == 0;
        });
        if (found != m_entries.end()) {
            m_entries.splice(m_entries.begin(), m_entries, found);
            return found->patch;
        }
    }
    Patch patch = Patch::of(scan, block, choiceOf(featureCatalogue()), start, job);
    const std::scoped_lock lock(m_mutex);
    m_entries.push_front({scan.pixelHash, onLeaf, {start.begin(), start.end()}, patch});
    int64_t held = 0;
    m_entries.remove_if([&](const Entry& entry) { return (held += entry.patch.area.area()) > mostPixels; });
    return patch;
}

} // namespace nervure

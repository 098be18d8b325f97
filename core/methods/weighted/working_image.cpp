#include "core/methods/weighted/working_image.h"

#include "core/base/key.h"
#include "core/methods/vein_net/working_zoom.h"

#include <deque>

namespace nervure {
namespace {

Key keyOf(const Scan& scan, const LeafMap& leaves)
{
    Key key = Key().with("picture", scan.pixelHash);
    for (const Leaf& leaf : leaves.leaves)
        key = key.with("leaf", leaf.areaPx, leaf.centre.x, leaf.centre.y);
    return key;
}

template <class Value, size_t Most>
class Recent {
public:
    static Value in(FeatureCache* cache, const Key& key, const auto& make)
    {
        auto* store = FeatureCache::storeIn<Recent>(cache);
        if (!store)
            return make();
        std::unique_lock lock(store->m_mutex);
        for (const auto& [known, value] : store->m_values)
            if (known == key)
                return value;
        lock.unlock();
        Value value = make();
        lock.lock();
        store->m_values.emplace_front(key, value);
        if (store->m_values.size() > Most)
            store->m_values.pop_back();
        return value;
    }

private:
    std::mutex m_mutex;
    std::deque<std::pair<Key, Value>> m_values;
};

} // namespace

double ownZoomOf(const Scan& scan, const LeafMap& leaves, FeatureCache* cache, const JobContext& job)
{
    return Recent<double, 256>::in(cache, keyOf(scan, leaves), [&] { return workingZoomOf(scan, leaves, job); });
}

Resampled workingImageOf(const Scan& scan, const LeafMap& leaves, const WorkingScale& scale, double zoom,
                         FeatureCache* cache)
{
    const Framing framing = scale.followsPicture ? Framing::Canonical : Framing::Plain;
    return Recent<Resampled, 1>::in(cache, keyOf(scan, leaves).with("zoom", zoom, framing),
                                    [&] { return Resampled(scan, leaves, zoom, framing); });
}

} // namespace nervure

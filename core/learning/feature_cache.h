#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace nervure {

/// Where classifiers and learners keep what they have measured, so that the next stroke or model is quick.
/// It changes no result. Any thread may use it.
class FeatureCache {
public:
    /// The cache's one store of that kind, which must itself be safe to share. Null if there is no cache.
    template <class Store>
    static Store* storeIn(FeatureCache* cache)
    {
        if (!cache)
            return nullptr;
        const std::scoped_lock lock(cache->m_mutex);
        std::shared_ptr<void>& store = cache->m_stores[typeid(Store)];
        if (!store)
            store = std::make_shared<Store>();
        return static_cast<Store*>(store.get());
    }

private:
    std::mutex m_mutex;
    std::map<std::type_index, std::shared_ptr<void>> m_stores;
};

} // namespace nervure

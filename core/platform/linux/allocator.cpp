#include "core/platform/allocator.h"

#include <malloc.h>
#include <opencv2/core.hpp>
#include <sys/mman.h>

namespace nervure {
namespace {

/// OpenCV's own allocator does the work, and frees what it has made.
class AdvisingAllocator final : public cv::MatAllocator {
public:
    cv::UMatData* allocate(int dims, const int* sizes, int type, void* data, size_t* step, cv::AccessFlag flags,
                           cv::UMatUsageFlags usage) const override
    {
        constexpr size_t hugePage = 2 << 20;
        cv::UMatData* block = cv::Mat::getStdAllocator()->allocate(dims, sizes, type, data, step, flags, usage);
        if (!data && block->size >= 2 * hugePage) {
            const size_t skipped = hugePage - reinterpret_cast<uintptr_t>(block->data) % hugePage;
            madvise(block->data + skipped, (block->size - skipped) / hugePage * hugePage, MADV_HUGEPAGE);
        }
        return block;
    }

    bool allocate(cv::UMatData* block, cv::AccessFlag /*flags*/, cv::UMatUsageFlags /*usage*/) const override
    {
        return block != nullptr;
    }
    void deallocate(cv::UMatData* block) const override { cv::Mat::getStdAllocator()->deallocate(block); }
};

} // namespace

void preferHugePages()
{
    static AdvisingAllocator allocator;
    cv::Mat::setDefaultAllocator(&allocator);
#ifdef __GLIBC__
    // Otherwise each plane of features is fetched from the system afresh, which slows a stroke by a twentieth.
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
#endif
}

void returnFreedMemory([[maybe_unused]] size_t imagePixels)
{
#ifdef __GLIBC__
    if (imagePixels > 30'000'000)
        malloc_trim(0);
#endif
}

} // namespace nervure

#include "core/platform/process.h"

#include "core/platform/allocator.h"
#include "core/platform/cores.h"
#include "core/platform/threads.h"

#include <opencv2/core.hpp>

namespace nervure {

void prepareProcess()
{
    preferHugePages();
    // OpenCV would choose filters with fused multiply-adds where there are any, and those round differently.
    cv::setUseOptimized(false);
    setThreadCount(usableCpus());
}

} // namespace nervure

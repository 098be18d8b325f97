#include "core/platform/cores.h"

#include "core/platform/slurm.h"
#include "core/platform/system_limits.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace nervure {

int usableCpus()
{
    return std::min({cv::getNumberOfCPUs(), systemCpuLimit(), slurmCpuLimit()});
}

} // namespace nervure

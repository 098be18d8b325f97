#pragma once

#include "core/neural/layer.h"

#include <oneapi/dnnl/dnnl.hpp>

// Only GCC finds the header of its own OpenMP, which is the one that oneDNN runs on.
extern "C" void omp_set_num_threads(int); // NOLINT(readability-identifier-naming)

namespace nervure {

using Tag = dnnl::memory::format_tag;
using DataType = dnnl::memory::data_type;

/// oneDNN would start threads of its own, which spin while Nervure's are busy, and sum in an order of their own.
inline void keepToThisThread()
{
    omp_set_num_threads(1);
}

inline const dnnl::engine& processor()
{
    static const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
    return engine;
}

inline dnnl::memory::desc weightsOf(const LayerShape& shape, DataType type, Tag tag)
{
    return {{shape.outputs, shape.inputs, shape.kernel, shape.kernel}, type, tag};
}

} // namespace nervure

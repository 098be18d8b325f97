#pragma once

#include "core/neural/layer.h"

#include <oneapi/dnnl/dnnl.hpp>

namespace nervure {

using Tag = dnnl::memory::format_tag;
using DataType = dnnl::memory::data_type;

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

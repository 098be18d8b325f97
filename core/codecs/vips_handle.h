#pragma once

#include <vips/vips.h>

#include <memory>

namespace nervure {

struct GObjectRelease {
    void operator()(void* object) const { g_object_unref(object); }
};

template <class Object>
using VipsHandle = std::unique_ptr<Object, GObjectRelease>;

/// Starts libvips the first time that it is called.
void startVips();

} // namespace nervure

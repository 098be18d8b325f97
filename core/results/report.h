#pragma once

#include "core/results/flags.h"
#include "core/results/result_store.h"

namespace nervure {

/// One HTML file that needs no other, and has no script.
QByteArray reportOf(const std::vector<ImageResult>& results, const std::vector<std::vector<Flag>>& flags,
                    const Recipe& recipe, ResultStore& store);

} // namespace nervure

#pragma once

#include "core/run/scoring.h"

namespace nervure::cli {

/// A line for each image, and one of their means.
void printScores(const std::vector<ImageScore>& rows);

} // namespace nervure::cli

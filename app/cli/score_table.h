#pragma once

#include "core/run/scoring.h"

namespace nervure::cli {

/// A line for each image, and one of their means.
void printScores(const std::vector<ImageScore>& rows);

/// A row for each main trait that a person has, if there is any.
void printAgreement(const std::vector<TraitPair>& pairs);

} // namespace nervure::cli

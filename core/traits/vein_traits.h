#pragma once

#include "core/hierarchy/venation.h"
#include "core/traits/rows.h"

namespace nervure {

/// Words for a width class, from 1.
const char* widthClassWord(int rank);

/// In the order of the veins, without the leaf's number.
std::vector<VeinTraits> veinTraitsOf(const Venation& venation, const JobContext& job = {});

} // namespace nervure

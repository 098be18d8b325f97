#pragma once

#include "core/leaves/leaf_map.h"
#include "core/traits/rows.h"
#include "core/traits/specimen.h"

#include <array>

namespace nervure {

enum class Verdict : uint8_t { None, Accepted, Rejected };
inline constexpr std::array verdictKeys{"", "accepted", "rejected"};

/// All that is reported about one leaf, in pixels, without the network that it was measured on.
struct LeafRecord {
    LeafId id;
    Verdict verdict = Verdict::None;
    LeafTraits traits;
    std::vector<VeinTraits> veinRows;
    std::vector<AreoleTraits> areoleRows;
    std::vector<RegionTraits> regionRows;
    Specimen specimen; ///< Its own values, which take the place of its image's.
};

/// The window and a folder of results both keep an image's traits as this. The CSV files are written from it.
using LeafTable = std::vector<LeafRecord>;

} // namespace nervure

#include "core/traits/parallel_traits.h"

#include "core/base/message.h"
#include "core/hierarchy/parallel_veins.h"
#include "core/hierarchy/transects.h"

#include <algorithm>

namespace nervure {
namespace {

void addWidths(LeafTraits& traits, const Venation& venation)
{
    Mean large;
    Mean small;
    for (const WholeVein& vein : venation.veins)
        if (isLong(vein.kind))
            (vein.kind == VeinKind::LargeLongVein ? large : small).add(vein.width, vein.length);
    traits.largeVeinWidth = Value::meanOr(large, NERVURE_TR("the long veins are all of one size"));
    traits.smallVeinWidth = small.value();
}

} // namespace

void addParallelTraits(LeafTraits& traits, const Venation& venation)
{
    const std::vector<Transect> transects = transectsOf(venation);
    if (transects.empty()) {
        traits.longVeinDensity = traits.interveinalDistance = traits.largeVeins = traits.smallVeins =
            traits.largeVeinWidth = traits.smallVeinWidth = traits.smallPerLarge = traits.crossVeins =
                traits.crossVeinSpacing = Value::because(NERVURE_TR("the venation is not parallel"));
        return;
    }
    const auto isLarge = [&](const Crossing& crossing) {
        return venation.veins[crossing.vein].kind == VeinKind::LargeLongVein;
    };
    Mean distance;
    Mean smallPerLarge;

    for (const Transect& crossings : transects) {
        std::optional<int> sinceLarge;
        for (const Crossing& crossing : crossings) {

            if (crossing.distance > 0)
                distance.add(crossing.distance);
            if (sinceLarge && isLarge(crossing))
                smallPerLarge.add(*sinceLarge);
            sinceLarge = isLarge(crossing) ? 0 : sinceLarge ? std::optional(*sinceLarge + 1) : std::nullopt;
        }
    }
    traits.interveinalDistance = Value::meanOr(distance, NERVURE_TR("no two long veins lie side by side"));
    traits.longVeinDensity = distance.empty() ? traits.interveinalDistance : 1 / distance.value();
    traits.smallPerLarge = Value::meanOr(smallPerLarge, NERVURE_TR("no line across the blade meets two large veins"));
    const Transect& fullest = *std::ranges::max_element(transects, {}, &Transect::size);
    traits.largeVeins = std::ranges::count_if(fullest, isLarge);
    traits.smallVeins = static_cast<double>(fullest.size()) - traits.largeVeins.number;
    addWidths(traits, venation);
    traits.crossVeins = crossVeinsOf(venation);
    traits.crossVeinSpacing = traits.crossVeins.number == 0 || distance.empty()
                                  ? Value::because(NERVURE_TR("no cross veins were found"))
                                  : traits.area.number / distance.value() / traits.crossVeins.number;
}

} // namespace nervure

#include "core/traits/main_traits.h"

#include <algorithm>
#include <cmath>

namespace nervure {

std::vector<const Column<LeafTraits>*> summaryColumnsOf(const MeasuredLeaf& leaf)
{
    using T = LeafTraits;
    using Fields = std::vector<Value T::*>;
    const Pattern pattern = leaf.venation->pattern;
    // Where areoles close, the minor veins are what the picture was taken for.
    const Fields mesh = leaf.traits.areoleArea.isNumber()
                            ? Fields{&T::vla, &T::areoles, &T::areoleArea, &T::freeEndings}
                            : Fields{&T::vla};
    Fields fields = pattern == Pattern::Parallel
                        ? Fields{&T::longVeinDensity, &T::interveinalDistance, &T::crossVeins, &T::vla}
                    : pattern == Pattern::NoBase
                        ? Fields{&T::vla, &T::areoles, &T::areoleArea, &T::freeEndings, &T::junctions, &T::medianWidth}
                    : pattern == Pattern::Palmate ? Fields{&T::primaries, &T::secondaries, &T::secondaryAngle}
                                                  : Fields{&T::secondaries, &T::intersecondaries, &T::secondaryAngle};
    if (pattern == Pattern::Pinnate || pattern == Pattern::Palmate)
        fields.insert(fields.end(), mesh.begin(), mesh.end());
    fields.push_back(&T::bladeArea);
    std::vector<const Column<T>*> columns;
    for (const auto field : fields)
        if ((leaf.traits.*field).isNumber())
            columns.push_back(&columnOf(field));
    return columns;
}

const Column<LeafTraits>& mainColumn(size_t trait)
{
    return columnOf(mainTraitFields.at(trait));
}

MainTraits mainTraitsOf(const LeafTraits& traits)
{
    MainTraits main;
    std::ranges::transform(mainTraitFields, main.begin(), [&](auto field) { return (traits.*field).number; });
    return main;
}

MainTraits mainTraitsOf(std::span<const MeasuredLeaf> leaves)
{
    MainTraits main;
    for (size_t trait = 0; trait < main.size(); ++trait) {
        const bool isDensity = mainColumn(trait).needsScale();
        Mean all;
        for (const MeasuredLeaf& leaf : leaves)
            if (const Value& value = leaf.traits.*mainTraitFields.at(trait); value.isNumber())
                all.add(value.number, isDensity ? leaf.traits.area.number : 1);
        main[trait] = all.empty() ? Value().number : isDensity ? all.value() : all.sum;
    }
    return main;
}

MainTraits greatestChangeOf(const MainTraits& own, std::span<const MainTraits> others)
{
    MainTraits changes;
    changes.fill(Value().number);
    for (size_t trait = 0; trait < own.size(); ++trait)
        for (const MainTraits& other : others)
            if (own[trait] > 0)
                changes[trait] =
                    std::fmax(changes[trait], std::abs((std::isnan(other[trait]) ? 0 : other[trait]) / own[trait] - 1));
    return changes;
}

} // namespace nervure

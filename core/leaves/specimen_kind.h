#pragma once

#include "core/base/param.h"

#include <array>

namespace nervure {

enum class SpecimenKind {
    Unknown, ///< As a choice, it is left to be recognised. As a result, there is no specimen, or only a mask of one.
    FreshLeaf,
    ClearedLeaf,
    Micrograph,
    Grass
};

inline constexpr std::array specimenKindChoices{
    ParamChoice{"automatic", NERVURE_TR("Recognise it")}, ParamChoice{"fresh-leaf", NERVURE_TR("Fresh leaf")},
    ParamChoice{"cleared-leaf", NERVURE_TR("Cleared leaf")}, ParamChoice{"micrograph", NERVURE_TR("Micrograph")},
    ParamChoice{"grass", NERVURE_TR("Grass")}};

constexpr const ParamChoice& choiceOf(SpecimenKind kind)
{
    return specimenKindChoices.at(static_cast<size_t>(kind));
}

/// Unknown if no kind has that key.
constexpr SpecimenKind specimenKindOf(std::string_view key)
{
    for (size_t index = 0; index < specimenKindChoices.size(); ++index)
        if (key == specimenKindChoices.at(index).key)
            return static_cast<SpecimenKind>(index);
    return SpecimenKind::Unknown;
}

} // namespace nervure

#pragma once

#include "core/results/image_result.h"

namespace nervure {

/// From the gravest.
enum class FlagKind : uint8_t {
    Failed,
    NoLeaf,
    NoVeins,
    Missing,
    OlderVersion,
    Outlier,
    Fragmented,
    Uncertain,
    OddOrders,
    TooCoarse,
    NoScale,
    WrongTag
};
inline constexpr std::array flagNames{
    NERVURE_TR("failed"),        NERVURE_TR("no leaf"),    NERVURE_TR("no veins"),   NERVURE_TR("image missing"),
    NERVURE_TR("older version"), NERVURE_TR("outlier"),    NERVURE_TR("fragmented"), NERVURE_TR("uncertain"),
    NERVURE_TR("odd orders"),    NERVURE_TR("too coarse"), NERVURE_TR("no scale"),   NERVURE_TR("wrong tag")};

/// A reason to look at an image.
struct Flag {
    FlagKind kind;
    Message reason;

    const char* name() const { return flagNames.at(static_cast<size_t>(kind)); }
};

/// For each of a batch's images, with the gravest first. Verdicts change none of them.
std::vector<std::vector<Flag>> flagsOf(const std::vector<ImageResult>& results);

/// The images' indices.
std::vector<size_t> worstFirst(const std::vector<ImageResult>& results, const std::vector<std::vector<Flag>>& flags);

} // namespace nervure

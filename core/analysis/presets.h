#pragma once

#include "core/analysis/settings.h"

namespace nervure {

enum class Preset { Leaf, MajorVeins, Wing };

inline constexpr std::array presetChoices{ParamChoice{"leaf", NERVURE_TR("Leaf")},
                                          ParamChoice{"major-veins", NERVURE_TR("Major veins")},
                                          ParamChoice{"wing", NERVURE_TR("Insect wing")}};

/// Sets what differs between kinds of specimen. It never changes the method.
Settings withPreset(Settings settings, Preset preset);

/// A preset on one method's panel must not go on thinning the masks of another, where nothing shows that it did.
Settings withoutLapsedPreset(Settings settings, Method before);

} // namespace nervure

#include "core/analysis/presets.h"

namespace nervure {

Settings withPreset(Settings settings, Preset preset)
{
    settings.leaves.wholeFrame = false;
    settings.ridge = {};
    settings.majorOnly = preset == Preset::MajorVeins;
    if (preset == Preset::Wing) {
        // A wing's margin is itself a vein, and its veins are all much of a width.
        settings.leaves.wholeFrame = true;
        settings.ridge.filter.scales = 1;
    }
    return settings;
}

Settings withoutLapsedPreset(Settings settings, Method before)
{
    settings.majorOnly &= !settings.majorOnlyFromPreset || settings.method == before;
    settings.majorOnlyFromPreset &= settings.majorOnly;
    return settings;
}

} // namespace nervure

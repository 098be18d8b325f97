#include "ui/document/ridge_thresholds.h"

#include "ui/common/text.h"

namespace nervure::ui {

const Ridges* shownRidges(const Workspace& workspace)
{
    return workspace.image.veins() ? workspace.image.veins()->analysis.found.workingsAs<Ridges>().get() : nullptr;
}

bool thresholdsAreKnown(const Workspace& workspace)
{
    return shownRidges(workspace) || !workspace.document.settings().ridge.automaticThresholds;
}

Settings withShownThresholds(const Workspace& workspace)
{
    Settings settings = workspace.liveSettings();
    RidgeParams& params = settings.ridge;
    if (const Ridges* ridges = shownRidges(workspace); ridges && params.automaticThresholds) {
        const Thresholds automatic = ridges->field->statistics.thresholds(params);
        params.lowThreshold = roundedToDigits(automatic.low, 3);
        params.highThreshold = roundedToDigits(automatic.high, 3);
    }
    params.automaticThresholds = false;
    return settings;
}

Settings withOrderedThresholds(Settings changed, const Workspace& workspace)
{
    const RidgeParams& saved = workspace.document.settings().ridge;
    const RidgeParams shown = withShownThresholds(workspace).ridge;
    RidgeParams& params = changed.ridge;
    if (saved.automaticThresholds && !params.automaticThresholds && params.lowThreshold == saved.lowThreshold &&
        params.highThreshold == saved.highThreshold)
        std::tie(params.lowThreshold, params.highThreshold) = std::pair(shown.lowThreshold, shown.highThreshold);
    if (params.lowThreshold != shown.lowThreshold)
        params.highThreshold = std::max(params.highThreshold, params.lowThreshold);
    params.lowThreshold = std::min(params.lowThreshold, params.highThreshold);
    return changed;
}

} // namespace nervure::ui

#include "ui/panels/ridge_thresholds.h"

namespace nervure::ui {

const Ridges* shownRidges(const Workspace& workspace)
{
    return workspace.image.veins() ? workspace.image.veins()->analysis.ridges.get() : nullptr;
}

bool thresholdsAreKnown(const Workspace& workspace)
{
    return shownRidges(workspace) || !workspace.document.settings().ridge.automaticThresholds;
}

Settings withShownThresholds(const Workspace& workspace)
{
    Settings settings = workspace.view->trial.value_or(workspace.document.settings());
    RidgeParams& params = settings.ridge;
    if (const Ridges* ridges = shownRidges(workspace); ridges && params.automaticThresholds) {
        const Thresholds automatic = ridges->field->statistics.thresholds(params);
        params.lowThreshold = QString::number(automatic.low, 'g', 3).toDouble();
        params.highThreshold = QString::number(automatic.high, 'g', 3).toDouble();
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

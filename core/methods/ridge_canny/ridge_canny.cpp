#include "core/methods/ridge_canny/ridge_canny.h"

namespace nervure {

Ridges findRidges(const Scan& scan, const LeafMap& leaves, const RidgeParams& params, const JobContext& job,
                  const Ridges* earlier)
{
    requireOrderedThresholds(params);
    std::shared_ptr<const RidgeField> field = earlier && earlier->filter == params.filter ? earlier->field : nullptr;
    if (!field || !field->serves(params)) {
        const RidgeStatistics statistics = RidgeStatistics::of(scan, leaves, params.filter, job);
        field =
            std::make_shared<const RidgeField>(suppressNonMaxima(scan, leaves, statistics, params, job.part(0, 0.7)));
    }
    return traceRidges(scan, leaves, field, params, job.part(0.7, 1));
}

Ridges traceRidges(const Scan& scan, const LeafMap& leaves, std::shared_ptr<const RidgeField> field,
                   const RidgeParams& params, const JobContext& job)
{
    Ridges ridges{params.filter, std::move(field)};
    ridges.thresholds = ridges.field->statistics.thresholds(params);
    const int filterWidth = 2 * cvCeil(3 * params.filter.sigmaOf(1)) + 1;
    if (std::min(scan.size().width, scan.size().height) < filterWidth)
        ridges.whyEmpty = {
            NERVURE_TR("The image is smaller than the filter, which is %1 pixels wide. Use a smaller scale."),
            {std::to_string(filterWidth)}};
    else
        ridges.curves = curvesOf(linkRidges(*ridges.field, params, job), *ridges.field, scan, job);
    if (ridges.curves.empty() && ridges.whyEmpty.empty())
        ridges.whyEmpty = {NERVURE_TR("No ridge that is long enough reaches the high threshold: the image is blank, or "
                                      "the thresholds are too high.")};
    ridges.mask = drawCurves(ridges.curves, scan.size(), params.output);
    if (leaves.areaPx() < scan.size().area())
        ridges.mask &= leaves.lamina();
    return ridges;
}

} // namespace nervure

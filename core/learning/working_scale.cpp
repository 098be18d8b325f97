#include "core/learning/working_scale.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>

namespace nervure {
namespace {

constexpr double leastZoom = 1.0 / 16;
constexpr double mostZoom = 4;

double ratioOf(std::optional<double> image, std::optional<double> model)
{
    // Two measurements of one ruler differ by this much, and resampling blurs.
    constexpr double negligible = 0.05;
    const double ratio = image && model ? *image / *model : 1;
    return std::abs(ratio - 1) < negligible ? 1 : ratio;
}

} // namespace

WorkingScale WorkingScale::commonTo(std::vector<WorkingScale> images)
{
    std::ranges::sort(images, {}, &WorkingScale::umPerPx);
    const auto known = std::ranges::count_if(images, [](const WorkingScale& each) { return each.umPerPx.has_value(); });
    const std::optional<double> common = known > 0 ? images.rbegin()[known / 2].umPerPx : std::nullopt;
    std::erase_if(images, [&](const WorkingScale& each) {
        return ratioOf(each.umPerPx, common) != 1 || (each.followsPicture && common && !each.umPerPx);
    });
    std::ranges::sort(images, {}, &WorkingScale::zoom);
    WorkingScale middle = images.empty() ? WorkingScale() : images[(images.size() - 1) / 2];
    middle.umPerPx = common;
    return middle;
}

double WorkingScale::zoomFor(std::optional<double> imageUmPerPx) const
{
    const double ratio = ratioOf(imageUmPerPx, umPerPx);
    if (ratio < leastZoom || ratio > mostZoom)
        throw Error(
            NERVURE_TR("This image has %1 micrometres per pixel, and the model's images had %2. It must be from %3 "
                       "times finer to %4 times coarser. Check both scales."),
            {formatNumber(*imageUmPerPx), formatNumber(*umPerPx), formatNumber(1 / leastZoom), formatNumber(mostZoom)});
    return ratio * zoom;
}

double WorkingScale::zoomFor(const WorkingScale& own) const
{
    // Leaves of one study differ by less. Beyond it, the rules would meet veins of another order than they were taught.
    constexpr double leeway = 2;
    const double byScale = zoomFor(own.umPerPx);
    if (!followsPicture)
        return byScale;
    return umPerPx && own.umPerPx ? std::clamp(own.zoom, byScale / leeway, byScale * leeway) : own.zoom;
}

} // namespace nervure

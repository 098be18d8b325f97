#include "core/evaluation/resolution_check.h"

#include "core/analysis/analyse.h"
#include "core/analysis/measure.h"
#include "core/base/error.h"
#include "core/base/statistics.h"
#include "core/learning/resampling.h"
#include "core/methods/imported/imported_mask.h"

namespace nervure {
namespace {

constexpr std::array coarsenings{1.0, 1.5, 2.0, 3.0, 4.0, 6.0};

Scan coarsened(const Scan& scan, double factor)
{
    return {resampledTo(scan.pixels, {cvCeil(scan.pixels.cols / factor), cvCeil(scan.pixels.rows / factor)}),
            scan.scale, scan.pixelHash + '/' + formatNumber(factor)};
}

std::vector<LeafEdit> shrunk(std::vector<LeafEdit> edits, double factor)
{
    for (LeafEdit& edit : edits)
        for (cv::Point& point : edit.points)
            point = {cvFloor((point.x + 0.5) / factor), cvFloor((point.y + 0.5) / factor)};
    return edits;
}

/// Of all the leaves together, by the route that any file takes.
double vlaOf(const Scan& scan, const Recipe& recipe, const std::vector<LeafEdit>& edits, const JobContext& job)
{
    const LeafMap leaves = findLeaves(scan, recipe.settings.leavesInUse(), edits, job.part(0, 0.2));
    Mean vla;
    for (const MeasuredLeaf& leaf :
         measure(findVeins(scan, leaves, recipe, {}, job.part(0.2, 0.8)), {}, job.part(0.8, 1)))
        vla.add(leaf.traits.vla.isNumber() ? leaf.traits.vla.number : 0, leaf.traits.area.number);
    return vla.value();
}

} // namespace

std::vector<ResolutionStep> checkResolution(const Scan& scan, const Recipe& recipe,
                                            const std::vector<LeafEdit>& outlineEdits, const JobContext& job)
{
    const bool isMask = recipe.method()->info().imageIsMask;
    Scan source = scan;
    if (isMask)
        source.pixels = veinsOfMask(scan.pixels);
    std::vector<ResolutionStep> steps;
    for (const double factor : coarsenings) {
        const JobContext step = job.step(steps.size(), coarsenings.size());
        Scan copy = factor == 1 ? source : coarsened(source, factor);
        if (isMask)
            copy.pixels = cv::Mat(copy.pixels > 127);
        const double side = std::sqrt(1.0 * scan.size().area() / copy.size().area());
        if (copy.scale)
            copy.scale->umPerPx *= side;
        try {
            steps.push_back({factor, vlaOf(copy, recipe, shrunk(outlineEdits, side), step) / side});
        } catch (const Error&) {
            // A model refuses a file that is far coarser than its own, so that gives no veins.
            if (steps.empty())
                throw;
            steps.push_back({factor, 0});
        }
    }
    return steps;
}

double lossAtHalfResolution(const std::vector<ResolutionStep>& steps)
{
    return 1 - std::ranges::find(steps, 2.0, &ResolutionStep::coarsening)->vlaPerPx / steps.front().vlaPerPx;
}

} // namespace nervure

#include "core/evaluation/resolution_check.h"

#include "core/analysis/analyse.h"
#include "core/graph/network_builder.h"
#include "core/hierarchy/venation.h"
#include "core/learning/resampling.h"
#include "core/methods/imported/imported_mask.h"

namespace nervure {
namespace {

constexpr std::array coarsenings{1.0, 1.5, 2.0, 3.0, 4.0, 6.0};

/// It is enlarged again, so that every setting in pixels means what it did and only the detail is gone.
cv::Mat coarsened(const cv::Mat& pixels, double factor)
{
    return resampledTo(resampledTo(pixels, {cvCeil(pixels.cols / factor), cvCeil(pixels.rows / factor)}),
                       pixels.size());
}

} // namespace

std::vector<ResolutionStep> checkResolution(const Scan& scan, const LeafMap& leaves, const Recipe& recipe,
                                            const JobContext& job)
{
    const bool isMask = recipe.method()->info().imageIsMask;
    const cv::Mat pixels = isMask ? cv::Mat(veinsOfMask(scan.pixels)) : scan.pixels;
    std::vector<Region> blades;
    std::vector<ResolutionStep> steps;
    for (const double factor : coarsenings) {
        const JobContext step = job.step(steps.size(), coarsenings.size());
        const cv::Mat blurred = coarsened(pixels, factor);
        const Scan coarse{isMask ? cv::Mat(blurred > 127) : blurred, scan.scale};
        const cv::Mat1b veins = findVeins(coarse, leaves, recipe, {}, step).veins;
        for (size_t i = blades.size(); i < leaves.leaves.size(); ++i)
            blades.push_back(venationOf(veins, leaves.leaves[i].region, leaves.size, {}, step.silent()).blade);
        double length = 0;
        double area = 0;
        for (const Region& blade : blades) {
            area += blade.area();
            for (const Edge& edge : networkOf(veinsWithin(veins, blade), blade, step.silent()).edges)
                length += edge.length;
        }
        steps.push_back({factor, length / std::max(area, 1.0)});
    }
    return steps;
}

double lossAtHalfResolution(const std::vector<ResolutionStep>& steps)
{
    return 1 - std::ranges::find(steps, 2.0, &ResolutionStep::coarsening)->vlaPerPx / steps.front().vlaPerPx;
}

} // namespace nervure

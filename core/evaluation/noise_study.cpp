#include "core/evaluation/noise_study.h"

#include "core/analysis/overlay.h"
#include "core/analysis/presets.h"
#include "core/base/random.h"
#include "core/image/masks.h"
#include "core/methods/ridge_canny/ridge_canny.h"

namespace nervure {

std::vector<NoiseTrial> noiseSeries(const Scan& scan, int seed, const JobContext& job)
{
    constexpr int mostFactor = 10;
    Recipe recipe{withPreset({.method = methodId<RidgeCanny>}, Preset::Wing)};
    recipe.settings.ridge.output = RidgeOutput::Centrelines;
    const Scan grey{greyOf(scan.pixels)};
    const Analysis clean = analyse(grey, recipe, job.silent());
    const double ownNoise = clean.found.workingsAs<Ridges>()->field->statistics.imageNoise;
    const auto shareNear = [](const cv::Mat1b& lines, const cv::Mat1b& others) {
        return cv::countNonZero(lines & dilated(others, 2)) / std::max<double>(1, cv::countNonZero(lines));
    };

    std::vector<NoiseTrial> trials;
    for (int factor = 1; factor <= mostFactor; ++factor) {
        cv::Mat1b levels = grey.pixels.clone();
        Random random{static_cast<uint64_t>(seed), static_cast<uint64_t>(factor)};
        for (uchar& level : levels)
            level = cv::saturate_cast<uchar>(random.normal(level, ownNoise * std::sqrt(factor * factor - 1)));
        const Analysis noisy = analyse({levels}, recipe, job.step(factor - 1, mostFactor));
        trials.push_back(
            {factor, noisy.found.workingsAs<Ridges>()->field->statistics.imageNoise,
             shareNear(clean.veins, noisy.veins),
             noisy.found.workingsAs<Ridges>()->curves.empty() ? 0 : 1 - shareNear(noisy.veins, clean.veins),
             overlayOf({levels}, noisy)});
    }
    return trials;
}

} // namespace nervure

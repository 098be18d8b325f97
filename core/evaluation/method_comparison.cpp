#include "core/evaluation/method_comparison.h"

#include "core/learning/held_out.h"
#include "core/learning/train.h"

#include <algorithm>

namespace nervure {
namespace {

constexpr int thresholdCount = 12;

std::vector<Rates> bestOf(std::vector<Rates> points)
{
    std::ranges::sort(points, {},
                      [](const Rates& rates) { return std::pair(rates.falsePositive, -rates.truePositive); });
    std::vector<Rates> best;
    for (const Rates& point : points)
        if (best.empty() || point.truePositive > best.back().truePositive)
            best.push_back(point);
    return best;
}

/// The settings of one point of a curve, from strict to lenient.
Settings loosened(Settings settings, int step, const Analysis& usual)
{
    if (settings.method == Method::Auto) {
        settings.veins.thresholdPercent = 100 / (1 + std::exp(0.6 * (step - 4)));
        return settings;
    }
    if (settings.method == Method::Ants) {
        settings.ants.thresholdPercent = 30 * std::pow(0.56, step);
        return settings;
    }
    const auto scaled = [&](double threshold) {
        return std::max(RidgeParams::leastThreshold, threshold * 4 * std::pow(0.77, step));
    };
    settings.ridge.automaticThresholds = false;
    settings.ridge.lowThreshold = scaled(usual.ridges->thresholds.low);
    settings.ridge.highThreshold = scaled(usual.ridges->thresholds.high);
    return settings;
}

using Counts = std::array<LabelCounts, thresholdCount>;

void countAccepted(const LabelledScan& image, std::span<const StrokeSample> samples, const Settings& settings,
                   Counts& accepted, const JobContext& job)
{
    // The methods are compared, not the user's corrections.
    const ImageEdits edits{.antReleases = image.edits.antReleases};
    const Analysis usual = findVeins(image.scan, image.leaves, {settings}, edits, job.silent());
    for (int step = 0; step < thresholdCount; ++step) {
        const cv::Mat1b veins = findVeins(image.scan, image.leaves, {loosened(settings, step, usual)}, edits,
                                          job.step(step, thresholdCount), usual)
                                    .veins;
        for (const StrokeSample& each : samples)
            (each.sample.vein ? accepted[step].vein : accepted[step].notVein) += veins(each.pixel) != 0 ? 1 : 0;
    }
}

} // namespace

std::vector<RocCurve> compareMethods(const TrainingSet& set, const Settings& settings,
                                     const std::function<LabelledScan(const std::string&, const JobContext&)>& load,
                                     const JobContext& job)
{
    requireEnoughLabels(set, settings.rules);
    std::vector<RocCurve> curves;
    if (settings.rules.mode == RuleMode::Weighted) {
        if (const auto heldOut = train(set, settings.rules, settings.seed, job.part(0, 0.6)).heldOut)
            curves.push_back({Method::Rules, bestOf(heldOut->curve)});
    } else if (foldsOf(set)) {
        std::vector<Rates> points;
        sweepRoc(set, settings.rules, settings.seed, job.part(0, 0.6),
                 [&](const RocPoint& point) { points.push_back(point.rates); });
        curves.push_back({Method::Rules, bestOf(points)});
    }

    std::map<Method, Counts> accepted{{Method::Auto, {}}, {Method::RidgeCanny, {}}, {Method::Ants, {}}};
    for (size_t index = 0; index < set.imageHashes.size(); ++index) {
        const JobContext imageJob = job.part(0.6, 1).step(index, set.imageHashes.size());
        const LabelledScan image = load(set.imageHashes[index], imageJob.silent());
        std::vector<StrokeSample> samples = set.samples;
        std::erase_if(samples, [&](const StrokeSample& sample) { return sample.image != static_cast<int>(index); });
        for (size_t done = 0; auto& [method, counts] : accepted) {
            Settings own = settings;
            own.method = method;
            countAccepted(image, samples, own, counts, imageJob.step(done++, accepted.size()));
        }
    }
    for (const auto& [method, counts] : accepted) {
        std::vector<Rates> points(counts.size());
        std::ranges::transform(counts, points.begin(), [&](const LabelCounts& each) { return ratesOf(each, set); });
        curves.push_back({method, bestOf(points)});
    }
    return curves;
}

} // namespace nervure

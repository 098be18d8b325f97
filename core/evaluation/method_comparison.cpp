#include "core/evaluation/method_comparison.h"

#include "core/analysis/analyse.h"
#include "core/methods/evolved/training.h"

#include <algorithm>

namespace nervure {
namespace {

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

using Counts = std::array<LabelCounts, VeinMethod::sweepSteps>;

void countAccepted(const LabelledScan& image, std::span<const LabelledPixel> samples, const Settings& settings,
                   Counts& accepted, const JobContext& job)
{
    const MethodRef method = Recipe{settings}.method();
    const FoundVeins usual = method->find({image.scan, image.leaves, image.edits.antReleases, {}}, job.silent());
    for (int step = 0; step < VeinMethod::sweepSteps; ++step) {
        // A method with no threshold has only the one point.
        const MethodRef swept = method->swept(step, usual);
        const JobContext part = job.step(step, VeinMethod::sweepSteps);
        const FoundVeins found =
            swept ? swept->find({image.scan, image.leaves, image.edits.antReleases, usual}, part) : usual;
        // The methods are compared, not the user's corrections.
        const cv::Mat1b veins = corrected({.leaves = image.leaves, .found = found, .pixels = image.scan.pixels},
                                          settings, {}, part.silent())
                                    .veins;
        for (const LabelledPixel& each : samples)
            (each.vein ? accepted[step].vein : accepted[step].notVein) += veins(each.pixel) != 0 ? 1 : 0;
    }
}

} // namespace

std::vector<RocCurve> compareMethods(const TrainingSet& set, const Settings& settings,
                                     const std::function<LabelledScan(const std::string&, const JobContext&)>& load,
                                     const JobContext& job)
{
    const Learner& learner = learnerFor(settings.rules.mode);
    learner.requireEnoughLabels(set, settings.rules);
    std::vector<RocCurve> curves;
    if (const std::vector points = learner.rocPoints(set, settings.rules, settings.seed, job.part(0, 0.6));
        !points.empty())
        curves.push_back({methodId<EvolvedRules>, bestOf(points)});

    std::map<Method, Counts> accepted;
    for (const MethodInfo* info : Methods::infos)
        if (info->comparable() && !info->learnsFromLabels)
            accepted[Methods::idOf(*info)] = {};
    for (size_t index = 0; index < set.imageHashes.size(); ++index) {
        const JobContext imageJob = job.part(0.6, 1).step(index, set.imageHashes.size());
        const LabelledScan image = load(set.imageHashes[index], imageJob.silent());
        std::vector<LabelledPixel> samples = set.samples;
        std::erase_if(samples, [&](const LabelledPixel& sample) { return sample.image != static_cast<int>(index); });
        for (size_t done = 0; auto& [method, counts] : accepted) {
            Settings own = settings;
            own.method = method;
            countAccepted(image, samples, own, counts, imageJob.step(done++, accepted.size()));
        }
    }
    for (const auto& [method, counts] : accepted) {
        std::vector<Rates> points(counts.size());
        std::ranges::transform(counts, points.begin(),
                               [&](const LabelCounts& each) { return ratesOf(each, set.samples); });
        curves.push_back({method, bestOf(points)});
    }
    return curves;
}

} // namespace nervure

#include "core/methods/rules/cross_validation.h"

#include "core/base/error.h"
#include "core/methods/rules/published_learner.h"
#include "core/methods/rules/published_training.h"

#include <algorithm>

namespace nervure {
namespace {

constexpr int mostFolds = 4;

/// Deals the groups, largest first, each to the fold that has least of its kind. Strokes are dealt class by class.
Folds dealt(const TrainingSet& set, HeldOutBy by)
{
    using Group = std::tuple<bool, int, int>;
    const auto groupOf = [&](const LabelledPixel& s) {
        return by == HeldOutBy::Image ? Group(false, s.image, 0) : Group(s.vein, s.image, s.stroke);
    };
    std::map<Group, int> sizes;
    for (const LabelledPixel& sample : set.samples)
        ++sizes[groupOf(sample)];
    std::vector<std::pair<Group, int>> groups(sizes.begin(), sizes.end());
    std::ranges::stable_sort(groups, std::greater(), &std::pair<Group, int>::second);

    Folds folds{by};
    std::array<std::array<int, mostFolds>, 2> loads{};
    std::map<Group, int> foldOfGroup;
    for (const auto& [group, size] : groups) {
        auto& load = loads[std::get<bool>(group) ? 1 : 0];
        const auto fold = static_cast<int>(std::ranges::min_element(load) - load.begin());
        load[fold] += size;
        foldOfGroup[group] = fold;
        folds.count = std::max(folds.count, fold + 1);
    }
    for (const LabelledPixel& sample : set.samples)
        folds.ofSample.push_back(foldOfGroup[groupOf(sample)]);
    return folds;
}

/// Whether every fold leaves more than this share of each class to train on.
bool leavesEnough(const TrainingSet& set, const Folds& folds, double share)
{
    for (const bool vein : {true, false}) {
        std::array<double, mostFolds> held{};
        double total = 0;
        for (size_t i = 0; i < set.samples.size(); ++i) {
            if (set.samples[i].vein == vein) {
                ++held[folds.ofSample[i]];
                ++total;
            }
        }
        if (total - std::ranges::max(held) <= share * total)
            return false;
    }
    return true;
}

} // namespace

std::optional<Folds> foldsOf(const TrainingSet& set)
{
    if (Folds folds = dealt(set, HeldOutBy::Image); leavesEnough(set, folds, 0.2))
        return folds;
    // A single tracing is one great stroke and a few crumbs, which would say nothing about the model.
    if (Folds folds = dealt(set, HeldOutBy::Stroke); leavesEnough(set, folds, 0.05))
        return folds;
    return std::nullopt;
}

HeldOut crossValidate(const TrainingSet& set, const Folds& folds, const RuleParams& params, int seed,
                      const JobContext& job)
{
    const std::vector<Sample> samples = featureSamplesOf(set);
    std::vector<LabelCounts> accepted(folds.count);
    parallelFor(accepted.size(), job, [&](size_t fold) {
        std::vector<Sample> kept;
        std::vector<Sample> held;
        for (size_t i = 0; i < set.samples.size(); ++i)
            (folds.ofSample[i] == static_cast<int>(fold) ? held : kept).push_back(samples[i]);
        RuleParams own = params;
        const RuleSet rules = evolveRules(kept, own, seed, job.silent());
        for (const Sample& sample : held)
            if (rules.accepts(sample.features))
                ++(sample.vein ? accepted[fold].vein : accepted[fold].notVein);
    });

    LabelCounts sum;
    for (const LabelCounts& counts : accepted)
        sum += counts;
    return {folds.by, folds.count, ratesOf(sum, set.samples)};
}

void sweepRoc(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
              const std::function<void(const RocPoint&)>& deliver)
{
    constexpr std::array widths{0.7, 0.4, 0.55, 1.0};
    constexpr std::array ks{1.0, 2.0, 5.0, 15.0, 50.0, 150.0};
    const std::optional<Folds> folds = foldsOf(set);
    if (!folds)
        throw Error(PublishedLearner().tooFewToHoldOut());
    size_t done = 0;
    for (const double width : widths) {
        for (const double k : ks) {
            RuleParams tried = params;
            tried.k = k;
            tried.startWidth = width;
            const JobContext step = job.step(done++, widths.size() * ks.size());
            deliver({k, width, crossValidate(set, *folds, tried, seed, step).rates});
        }
    }
}

} // namespace nervure

#include "core/learning/held_out.h"

#include "core/base/error.h"
#include "core/learning/train.h"

#include <algorithm>

namespace nervure {
namespace {

constexpr int mostFolds = 4;

double accuracyOf(const Rates& rates)
{
    return (rates.truePositive + 1 - rates.falsePositive) / 2;
}

/// At the best threshold.
double accuracyOf(const HeldOut& heldOut)
{
    double best = accuracyOf(heldOut.rates);
    for (const Rates& rates : heldOut.curve)
        best = std::max(best, accuracyOf(rates));
    return best;
}

/// Deals the groups, largest first, each to the fold that has least of its kind. Strokes are dealt class by class.
Folds dealt(const TrainingSet& set, HeldOutBy by)
{
    using Group = std::tuple<bool, int, int>;
    const auto groupOf = [&](const StrokeSample& s) {
        return by == HeldOutBy::Image ? Group(false, s.image, 0) : Group(s.sample.vein, s.image, s.stroke);
    };
    std::map<Group, int> sizes;
    for (const StrokeSample& sample : set.samples)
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
    for (const StrokeSample& sample : set.samples)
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
            if (set.samples[i].sample.vein == vein) {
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
    std::vector<LabelCounts> accepted(folds.count);
    parallelFor(accepted.size(), job, [&](size_t fold) {
        std::vector<Sample> kept;
        std::vector<Sample> held;
        for (size_t i = 0; i < set.samples.size(); ++i)
            (folds.ofSample[i] == static_cast<int>(fold) ? held : kept).push_back(set.samples[i].sample);
        Model model{.params = params, .seed = seed};
        evolveRules(kept, model, job.silent());
        for (const Sample& sample : held)
            if (model.ruleSet.accepts(sample.features))
                ++(sample.vein ? accepted[fold].vein : accepted[fold].notVein);
    });

    LabelCounts sum;
    for (const LabelCounts& counts : accepted)
        sum += counts;
    return {folds.by, folds.count, ratesOf(sum, set)};
}

Rates ratesOf(const LabelCounts& accepted, const TrainingSet& set)
{
    const auto veins =
        static_cast<double>(std::ranges::count_if(set.samples, [](const auto& s) { return s.sample.vein; }));
    const double others = static_cast<double>(set.samples.size()) - veins;
    return {static_cast<double>(accepted.vein) / veins, static_cast<double>(accepted.notVein) / others};
}

void sweepRoc(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
              const std::function<void(const RocPoint&)>& deliver)
{
    constexpr std::array widths{0.7, 0.4, 0.55, 1.0};
    constexpr std::array ks{1.0, 2.0, 5.0, 15.0, 50.0, 150.0};
    const std::optional<Folds> folds = foldsOf(set);
    if (!folds)
        throw Error(tooFewStrokesToHoldOut(params.mode));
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

void sweepK(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
            const std::function<void(const KTrial&)>& deliver)
{
    constexpr std::array ks{0.1, 0.5, 2.0, 5.0, 15.0, 50.0, 150.0, 500.0};
    for (size_t i = 0; i < ks.size(); ++i) {
        RuleParams tried = params;
        tried.k = ks[i];
        Rates trained;
        const Model model =
            train(set, tried, seed, job.step(i, ks.size()), [&](const Generation& generation, const Model&) {
                trained = generation.rates;
                return true;
            });
        if (!model.heldOut)
            throw Error(tooFewStrokesToHoldOut(params.mode));
        deliver({ks[i], accuracyOf(trained), accuracyOf(*model.heldOut)});
    }
}

Message tooFewStrokesToHoldOut(RuleMode mode)
{
    if (mode == RuleMode::Weighted)
        return {NERVURE_TR("Accuracy is measured on labels that training does not see. Paint strokes of both kinds in "
                           "several parts of a leaf.")};
    return {NERVURE_TR("Accuracy is measured on labels that training does not see. Paint at least two separate strokes "
                       "of each kind, or label a second image.")};
}

} // namespace nervure

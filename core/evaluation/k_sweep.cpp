#include "core/evaluation/k_sweep.h"

#include "core/base/error.h"
#include "core/methods/evolved/training.h"

namespace nervure {
namespace {

/// At the best threshold.
double bestAccuracyOf(const HeldOut& heldOut)
{
    double best = accuracyOf(heldOut.rates);
    for (const Rates& rates : heldOut.curve)
        best = std::max(best, accuracyOf(rates));
    return best;
}

} // namespace

void sweepK(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
            const std::function<void(const KTrial&)>& deliver)
{
    constexpr std::array ks{0.1, 0.5, 2.0, 5.0, 15.0, 50.0, 150.0, 500.0};
    for (size_t i = 0; i < ks.size(); ++i) {
        RuleParams tried = params;
        tried.k = ks[i];
        Rates trained;
        const Model model =
            train(set, tried, seed, job.step(i, ks.size()), [&](const Generation& generation, const ClassifierSoFar&) {
                trained = generation.rates;
                return true;
            });
        if (!model.heldOut)
            throw Error(learnerFor(params.mode).tooFewToHoldOut());
        deliver({ks[i], accuracyOf(trained), bestAccuracyOf(*model.heldOut), std::make_shared<const Model>(model)});
    }
}

double recommendedK(std::span<const KTrial> trials)
{
    // Another seed moves the errors by about this share.
    constexpr double chance = 0.1;
    const double leastErrors = 1 - std::ranges::max(trials, {}, &KTrial::heldOut).heldOut;
    return std::ranges::max(
               trials, {},
               [&](const KTrial& trial) { return 1 - trial.heldOut <= (1 + chance) * leastErrors ? trial.k : 0; })
        .k;
}

} // namespace nervure

#include "core/evaluation/k_sweep.h"

#include "core/base/error.h"
#include "core/methods/evolved/training.h"

namespace nervure {
namespace {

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
        deliver({ks[i], accuracyOf(trained), accuracyOf(*model.heldOut)});
    }
}

} // namespace nervure

#pragma once

// The genetic algorithm of Cope, Remagnino, Barman and Wilkin (2010), section 3.3.

#include "core/base/random.h"
#include "core/learning/rule_params.h"
#include "core/methods/rules/sample_index.h"

namespace nervure {

/// The paper's fitness, of the true and false positives that a rule would add to the set.
inline double fitnessOf(const Tally& added, double k)
{
    return added.truePositives / (added.falsePositives + k);
}

/// Evolves rules one after another, a generation at a time. The index must outlive it.
class Evolution {
public:
    Evolution(const SampleIndex& index, const RuleParams& params, uint64_t seed);

    bool finished() const;
    Generation step();
    const std::vector<Rule>& rules() const { return m_rules; }

private:
    struct Individual {
        /// Shares of each feature's range, finer than ranks so that small mutations add up.
        std::array<double, featureCount> low{};
        std::array<double, featureCount> high{};
        double fitness = 0;

        Rule rule() const;
    };

    void startPopulation();
    void breed();
    bool endPopulation();
    void score(Individual& individual);
    Random streamOf(size_t individual) const;

    const SampleIndex& m_index;
    RuleParams m_params;
    uint64_t m_seed;
    std::vector<Rule> m_rules;
    SampleSet m_uncovered;
    SampleSet m_scratch;
    Rates m_rates;
    std::vector<Individual> m_population;
    int m_round = 0;
    int m_generation = 0;
    int m_failedRounds = 0;
};

} // namespace nervure

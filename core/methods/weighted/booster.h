#pragma once

#include "core/base/random.h"
#include "core/learning/genetic.h"
#include "core/learning/weighted_params.h"
#include "core/methods/weighted/rule_sums.h"

namespace nervure {

/// A column for each row of the levels.
Columns rowsOf(const cv::Mat1b& levels);

/// What one run of boosting learns from. Every vector has an entry for each column of `levels`.
struct BoostingTable {
    /// All the weights come to about this, so that k means the same however much was painted.
    static constexpr float totalWeight = 2000;

    cv::Mat1b levels; ///< A row for each of the pass's features. The width is a multiple of `ruleRun`.

    std::vector<float> targets; ///< 1 for vein, 0 for not vein, and between for a guess.
    std::vector<float> weights;
    std::vector<float> scores; ///< Before any rule.
};

/// Evolves weighted rules one after another, a generation at a time. Each corrects the errors that the others leave,
/// as in gradient boosting. Weights are for a model that averages two such runs.
class Booster {
public:
    Booster(BoostingTable table, const WeightedParams& params, double k, Random random);

    bool finished() const { return std::ssize(m_rules) >= m_params.rules; }
    Generation step();
    const std::vector<WeightedRule>& rules() const { return m_rules; }
    /// Its scores are those after the rules so far.
    const BoostingTable& table() const { return m_table; }

private:
    struct Individual {
        WeightedRule rule;
        double fitness = 0;
    };

    void updateErrors();
    void drawTrial();
    void startPopulation();
    Bound randomBound();
    void mutate(WeightedRule& rule);
    double fitnessOf(const WeightedRule& rule) const;
    void add(WeightedRule rule);

    BoostingTable m_table;
    WeightedParams m_params;
    double m_k;
    Random m_random;
    Columns m_columns;

    std::vector<float> m_gradients;
    std::vector<float> m_curvatures;
    Rates m_rates;

    // Candidates are tried on a few samples, drawn by the size of their errors and weighted to stand for all.
    cv::Mat1b m_trialLevels;
    Columns m_trialColumns;
    std::vector<size_t> m_trialSamples;
    std::vector<float> m_trialGains;
    std::vector<int8_t> m_trialGradients;
    std::vector<uint8_t> m_trialCurvatures;
    double m_trialUnit = 1;

    std::vector<Individual> m_population;
    int m_generation = 0;
    std::vector<WeightedRule> m_rules;
};

} // namespace nervure

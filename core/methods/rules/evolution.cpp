#include "core/methods/rules/evolution.h"

#include <algorithm>

namespace nervure {
namespace {

/// One unlucky population does not show that no fit rule is left.
constexpr int failuresToStop = 4;
constexpr double widthDeviationShare = 0.35;

} // namespace

Rule Evolution::Individual::rule() const
{
    const auto rankAt = [](double share) { return std::min(static_cast<int>(share * rankCount), rankCount - 1); };
    Rule rule;
    for (size_t feature = 0; feature < featureCount; ++feature)
        rule.bounds[feature] = {rankAt(low[feature]), rankAt(high[feature])};
    return rule;
}

Evolution::Evolution(const SampleIndex& index, const RuleParams& params, uint64_t seed)
    : m_index(index), m_params(params), m_seed(seed), m_uncovered(index.all())
{
}

bool Evolution::finished() const
{
    return m_failedRounds >= failuresToStop || std::ssize(m_rules) >= m_params.maxRules ||
           m_index.tally(m_uncovered).truePositives == 0;
}

Generation Evolution::step()
{
    if (m_generation == 0)
        startPopulation();
    else
        breed();
    Generation report = selectFittest(m_population, m_params.population, m_round, m_generation);
    if (m_generation++ == m_params.generations)
        report.addedRule = endPopulation();
    report.rates = m_rates;
    report.last = m_generation == 0 && finished();
    return report;
}

void Evolution::startPopulation()
{
    // A rule around a vein pixel that is already found would start with nothing to gain.
    const auto centres = m_index.veinRanksIn(m_uncovered);
    m_population.assign(m_params.population, {});
    for (size_t i = 0; i < m_population.size(); ++i) {
        Random random = streamOf(i);
        const auto& ranks = centres[random.below(centres.size())];
        for (size_t feature = 0; feature < featureCount; ++feature) {
            const double centre = (ranks[feature] + 0.5) / rankCount;
            const double width =
                std::abs(random.normal(m_params.startWidth, widthDeviationShare * m_params.startWidth));
            m_population[i].low[feature] = std::max(0.0, centre - width / 2);
            m_population[i].high[feature] = std::min(1.0, centre + width / 2);
        }
        score(m_population[i]);
    }
}

void Evolution::breed()
{
    addChildren(m_population, [this](Individual& child, size_t i) {
        Random random = streamOf(i);
        const auto mutated = [&](double bound, double least, double most) {
            if (!random.chance(m_params.mutationChance))
                return bound;
            return std::clamp(bound + random.uniform(-m_params.mutationStep, m_params.mutationStep), least, most);
        };
        for (size_t feature = 0; feature < featureCount; ++feature) {
            child.low[feature] = mutated(child.low[feature], 0, child.high[feature]);
            child.high[feature] = mutated(child.high[feature], child.low[feature], 1);
        }
        score(child);
    });
}

bool Evolution::endPopulation()
{
    m_generation = 0;
    ++m_round;
    if (m_population.front().fitness <= m_params.stopFitness) {
        ++m_failedRounds;
        return false;
    }
    m_failedRounds = 0;
    m_rules.push_back(m_population.front().rule());
    removeFrom(m_uncovered, m_index.inside(m_rules.back()));
    SampleSet covered = m_index.all();
    removeFrom(covered, m_uncovered);
    m_rates = m_index.rates(m_index.tally(covered));
    return true;
}

void Evolution::score(Individual& individual)
{
    m_scratch = m_uncovered;
    m_index.keepInside(individual.rule(), m_scratch);
    individual.fitness = fitnessOf(m_index.tally(m_scratch), m_params.k);
}

Random Evolution::streamOf(size_t individual) const
{
    return {m_seed, static_cast<uint64_t>(m_round), static_cast<uint64_t>(m_generation), individual};
}

} // namespace nervure

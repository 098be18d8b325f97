#include "core/methods/weighted/booster.h"

#include "core/methods/weighted/context_features.h"

namespace nervure {
namespace {

constexpr int trialSize = 2048;
constexpr size_t rulesPerTrial = 4;
/// A drawn sample's error is this many steps, which leaves room for it to grow before the next draw.
constexpr float trialSteps = 90;
constexpr float scorePerWeight = 2 * WeightedRule::weightUnit;

/// How rules vary. Each list of chances is cumulative, and its last case takes what is left.
struct MutationLimits {
    double twoSided = 0.15;   ///< A new bound has two ends,
    double upperOnly = 0.575; ///< or only an upper one, or else only a lower one.

    double addBound = 0.3;     ///< A mutation adds a bound,
    double replaceBound = 0.5; ///< or replaces one,
    double dropBound = 0.55;   ///< or drops one, or else moves an end.
    double furthestMove = 32;  ///< In levels.
};
constexpr MutationLimits limits;

} // namespace

Columns rowsOf(const cv::Mat1b& levels)
{
    Columns columns(levels.rows);
    for (int feature = 0; feature < levels.rows; ++feature)
        columns[feature] = levels[feature];
    return columns;
}

Booster::Booster(BoostingTable table, const WeightedParams& params, double k, Random random)
    : m_table(std::move(table)), m_params(params), m_k(k), m_random(random), m_columns(rowsOf(m_table.levels)),
      m_gradients(m_table.scores.size()), m_curvatures(m_gradients.size()),
      m_trialLevels(m_table.levels.rows, trialSize), m_trialColumns(rowsOf(m_trialLevels)), m_trialSamples(trialSize),
      m_trialGains(trialSize), m_trialGradients(trialSize), m_trialCurvatures(trialSize)
{
    updateErrors();
}

Generation Booster::step()
{
    if (m_generation == 0) {
        startPopulation();
    } else {
        addChildren(m_population, [this](Individual& child, size_t) {
            mutate(child.rule);
            child.fitness = fitnessOf(child.rule);
        });
    }
    Generation report =
        selectFittest(m_population, m_params.population, static_cast<int>(m_rules.size()), m_generation);
    if (m_generation++ == m_params.generations) {
        add(m_population.front().rule);
        m_generation = 0;
        report.addedRule = true;
    }
    report.rates = m_rates;
    return report;
}

void Booster::updateErrors()
{
    const cv::Mat1f probabilities = probabilitiesOf(cv::Mat1f(m_table.scores).reshape(1, 1));
    const float* p = probabilities[0];
    const float* targets = m_table.targets.data();
    const float* weights = m_table.weights.data();
    const size_t count = m_gradients.size();
    for (size_t i = 0; i < count; ++i)
        m_gradients[i] = weights[i] * (targets[i] - p[i]);
    for (size_t i = 0; i < count; ++i)
        m_curvatures[i] = weights[i] * p[i] * (1 - p[i]);

    std::array<int, 4> tally{};
    for (size_t i = 0; i < count; ++i) {
        const int vein = targets[i] == 1 ? 1 : 0;
        const int other = targets[i] == 0 ? 1 : 0;
        const int taken = p[i] > 0.5F ? 1 : 0;
        tally = {tally[0] + (vein & taken), tally[1] + vein, tally[2] + (other & taken), tally[3] + other};
    }
    m_rates = {tally[0] / std::max<double>(1, tally[1]), tally[2] / std::max<double>(1, tally[3])};
}

void Booster::drawTrial()
{
    const auto sizeOf = [this](size_t i) { return std::abs(m_gradients[i]) + m_curvatures[i]; };
    const double total = cv::norm(m_gradients, cv::NORM_L1) + cv::norm(m_curvatures, cv::NORM_L1);
    const double stride = total / trialSize;
    m_trialUnit = stride / trialSteps;
    double next = m_random.uniform() * stride;
    double reached = sizeOf(0);
    for (size_t drawn = 0, i = 0; drawn < trialSize; ++drawn, next += stride) {
        while (reached <= next && i + 1 < m_gradients.size())
            reached += sizeOf(++i);
        m_trialSamples[drawn] = i;
        m_trialGains[drawn] = trialSteps / (sizeOf(i) + 1e-20F);
    }
    for (int feature = 0; feature < m_trialLevels.rows; ++feature)
        std::ranges::transform(m_trialSamples, m_trialLevels[feature],
                               [levels = m_columns[feature]](size_t i) { return levels[i]; });
}

void Booster::startPopulation()
{
    if (m_rules.size() % rulesPerTrial == 0)
        drawTrial();
    for (size_t i = 0; i < trialSize; ++i) {
        m_trialGradients[i] = cv::saturate_cast<int8_t>(m_gradients[m_trialSamples[i]] * m_trialGains[i]);
        m_trialCurvatures[i] = cv::saturate_cast<uint8_t>(m_curvatures[m_trialSamples[i]] * m_trialGains[i]);
    }
    m_population.assign(2 * static_cast<size_t>(m_params.population), {});
    for (Individual& individual : m_population) {
        for (uint64_t bounds = 1 + m_random.below(2); bounds > 0; --bounds)
            individual.rule.ranges[individual.rule.boundCount++] = randomBound();
        individual.fitness = fitnessOf(individual.rule);
    }
}

/// Its ends are the levels of drawn samples, so they are uniform in rank, and crowd where the errors are.
Bound Booster::randomBound()
{
    const auto feature = static_cast<uint16_t>(m_random.below(m_columns.size()));
    const auto level = [&] { return m_trialColumns[feature][m_random.below(trialSize)]; };
    const uint8_t first = level();
    const double kind = m_random.uniform();
    const uint8_t second = kind < limits.twoSided ? level() : kind < limits.upperOnly ? 0 : 255;
    return {feature, std::min(first, second), std::max(first, second)};
}

void Booster::mutate(WeightedRule& rule)
{
    Bound& bound = rule.ranges[m_random.below(rule.boundCount)];
    const double kind = m_random.uniform();
    if (kind < limits.addBound && rule.boundCount < WeightedRule::mostBounds) {
        rule.ranges[rule.boundCount++] = randomBound();
    } else if (kind < limits.replaceBound) {
        bound = randomBound();
    } else if (kind < limits.dropBound && rule.boundCount > 1) {
        bound = rule.ranges[--rule.boundCount];
    } else {
        const double reach = m_random.uniform(0, limits.furthestMove);
        const int move = cvRound(m_random.uniform(-reach, reach));
        if (bound.high == 255 || (bound.low > 0 && m_random.chance(0.5)))
            bound.low = static_cast<uint8_t>(std::clamp<int>(bound.low + move, 0, bound.high));
        else
            bound.high = static_cast<uint8_t>(std::clamp<int>(bound.high + move, bound.low, 255));
    }
}

double Booster::fitnessOf(const WeightedRule& rule) const
{
    const BoxSums sums = sumsInside(rule, m_trialColumns, m_trialGradients, m_trialCurvatures);
    const double gradient = static_cast<double>(sums.gradient) * m_trialUnit;
    return gradient * gradient / (static_cast<double>(sums.curvature) * m_trialUnit + m_k);
}

/// The weight comes from all the samples, since the trial flatters the rule that won it.
void Booster::add(WeightedRule rule)
{
    std::vector<float> inside(m_gradients.size());
    rule.weight = 1;
    addWeights({&rule, 1}, m_columns, 0, inside.size(), 1, inside.data());
    const cv::Mat1f chosen(inside);
    const double weight =
        m_params.rate * chosen.dot(cv::Mat1f(m_gradients)) / (chosen.dot(cv::Mat1f(m_curvatures)) + m_k);
    rule.weight = cv::saturate_cast<int8_t>(weight / scorePerWeight);
    cv::scaleAdd(inside, static_cast<float>(rule.weight) * scorePerWeight, m_table.scores, m_table.scores);
    m_rules.push_back(rule);
    updateErrors();
}

} // namespace nervure

#include "core/methods/rules/evolution.h"
#include "core/methods/rules/pruning.h"
#include "tests/support/fixtures.h"

namespace nervure::test {
namespace {

/// One sample for each letter, V or n, whose first feature is its position.
std::vector<Sample> samplesAlong(std::string_view classes)
{
    std::vector<Sample> samples;
    for (const char letter : classes)
        samples.push_back({{static_cast<float>(samples.size())}, letter == 'V'});
    return samples;
}

Rule covering(const SampleIndex& index, float first, float last)
{
    Rule rule;
    rule.bounds[0] = {index.rankMap().rankOf(0, first), index.rankMap().rankOf(0, last)};
    return rule;
}

constexpr double classGap = 2.5;

/// Every feature is normal, and in the first the classes are `classGap` deviations apart.
std::vector<Sample> noisySamples(int veins, int others)
{
    Random random{7};
    std::vector<Sample> samples;
    for (const bool vein : {true, false}) {
        for (int i = 0; i < (vein ? veins : others); ++i) {
            samples.push_back({.vein = vein});
            std::ranges::generate(samples.back().features, [&] { return static_cast<float>(random.normal()); });
            samples.back().features[0] += vein ? static_cast<float>(classGap) : 0;
        }
    }
    return samples;
}

/// Of the best possible rule for those, which accepts wherever veins outnumber the rest by the stopping fitness.
Rates idealRates(const RuleParams& params = {})
{
    const double cut =
        classGap / 2 + std::log(params.stopFitness * (1 - params.veinShare) / params.veinShare) / classGap;
    return {std::erfc((cut - classGap) / std::sqrt(2)) / 2, std::erfc(cut / std::sqrt(2)) / 2};
}

/// Three standard errors of a share of this many samples.
double samplingError(double share, int samples)
{
    return 3 * std::sqrt(share * (1 - share) / samples);
}

RuleSet evolved(const std::vector<Sample>& samples, const RuleParams& params = {})
{
    const SampleIndex index(samples, params.veinShare);
    Evolution evolution(index, params, 1);
    while (!evolution.finished())
        evolution.step();
    return {index.rankMap(), evolution.rules()};
}

TEST(RankMap, SpreadsASkewedFeatureEvenly)
{
    std::vector<Sample> samples;
    samples.reserve(2000);
    for (int i = 1; i <= 2000; ++i)
        samples.push_back({{static_cast<float>(i * i)}, i % 2 == 0});
    const RankMap map = RankMap::of(samples, 0.5);
    EXPECT_EQ(map.rankOf(0, -1), 0);
    EXPECT_EQ(map.rankOf(0, 501 * 501), 250);
    EXPECT_EQ(map.rankOf(0, 1501 * 1501), 750);
    EXPECT_EQ(map.rankOf(0, 1e9), 999);
}

TEST(RankMap, WeighsTheClassesByTheVeinShare)
{
    const RankMap map = RankMap::of(samplesAlong("nVVVVVVVVV"), 0.2);
    EXPECT_EQ(map.rankOf(0, 0), 799);
}

// With a vein share of a half, each of these 20 samples stands for 400 of the paper's 8,000 pixels.
TEST(Fitness, CountsOnlyWhatTheSetLacks)
{
    const SampleIndex index(samplesAlong("VVVVnVVnnVVVVnnnnnnn"), 0.5);
    const Rule candidate = covering(index, 2, 9);
    EXPECT_DOUBLE_EQ(fitnessOf(index.tally(index.inside(candidate)), 5), 5 * 400.0 / (3 * 400 + 5));

    SampleSet added = index.inside(candidate);
    removeFrom(added, index.inside(covering(index, 0, 4)));
    EXPECT_DOUBLE_EQ(fitnessOf(index.tally(added), 5), 3 * 400.0 / (2 * 400 + 5));
    EXPECT_DOUBLE_EQ(fitnessOf(index.tally(index.inside(covering(index, 0, 3))), 8), 4 * 400.0 / 8);
}

TEST(Pruning, RemovesTheWorstRuleFirstAndThenLooksAgain)
{
    //                                     01234567890123456789
    const SampleIndex index(samplesAlong("nnVVVVnVVVVVVnnnnnnn"), 0.5);
    const Rule left = covering(index, 0, 5);   // Alone it adds 2 false and no true.
    const Rule middle = covering(index, 2, 6); // Alone it adds 1 false, until `left` goes and 4 true are its own.
    const Rule right = covering(index, 7, 13); // 6 true and 1 false.
    EXPECT_EQ(withoutRedundantRules({middle, left, right}, index, 1), (std::vector{middle, right}));
}

TEST(Pruning, WeighsFalsePositivesByTheirCost)
{
    const SampleIndex index(samplesAlong("VVnnnVVVVVVVVnnnnnnn"), 0.5);
    const std::vector rules{covering(index, 0, 4), covering(index, 5, 12)};
    EXPECT_EQ(withoutRedundantRules(rules, index, 1), std::vector{rules[1]}); // 2 true do not pay for 3 false,
    EXPECT_EQ(withoutRedundantRules(rules, index, 0.5), rules);               // but do for half of each.
}

TEST(Evolution, EachRuleImprovesAndBeatsTheStoppingFitness)
{
    const RuleParams params;
    const SampleIndex index(noisySamples(600, 2000), params.veinShare);
    Evolution evolution(index, params, 1);
    SampleSet uncovered = index.all();
    Generation previous;
    double gain = 0;
    while (!evolution.finished()) {
        const Generation now = evolution.step();
        EXPECT_LE(now.meanFitness, now.bestFitness + 1e-9);
        gain += now.number > 0 ? now.bestFitness - previous.bestFitness : 0;
        EXPECT_GE(now.bestFitness, now.number > 0 ? previous.bestFitness : 0);
        if (now.addedRule) {
            SampleSet added = uncovered;
            index.keepInside(evolution.rules().back(), added);
            EXPECT_DOUBLE_EQ(now.bestFitness, fitnessOf(index.tally(added), params.k));
            EXPECT_GT(now.bestFitness, params.stopFitness);
            removeFrom(uncovered, added);
        }
        previous = now;
    }
    EXPECT_TRUE(previous.last);
    EXPECT_GT(gain, 0);
    const Rates ideal = idealRates();
    EXPECT_GT(previous.rates.truePositive, ideal.truePositive - samplingError(ideal.truePositive, 600));
    EXPECT_LT(previous.rates.falsePositive, ideal.falsePositive + samplingError(ideal.falsePositive, 2000));
}

TEST(Evolution, DoesNotSwingWithHowMuchOfEachClassWasPainted)
{
    const std::vector<Sample> plain = noisySamples(400, 400);
    for (const bool repeatVeins : {true, false}) {
        std::vector<Sample> lopsided = plain;
        for (int copies = 0; copies < 7; ++copies)
            std::ranges::copy_if(plain, std::back_inserter(lopsided),
                                 [&](const Sample& s) { return s.vein == repeatVeins; });
        const RuleSet a = evolved(plain);
        const RuleSet b = evolved(lopsided);
        const auto accepted = [&](const RuleSet& set) {
            return static_cast<double>(
                std::ranges::count_if(plain, [&](const Sample& s) { return set.accepts(s.features); }));
        };
        const double ideal = idealRates().truePositive;
        EXPECT_GT(accepted(a) / 400, ideal - samplingError(ideal, 400));
        EXPECT_NEAR(accepted(b) / 400, accepted(a) / 400, samplingError(ideal, 400));
    }
}

TEST(Evolution, ALargerKMakesFewerRules)
{
    const std::vector<Sample> samples = noisySamples(600, 2000);
    const auto rulesAt = [&](double k) { return evolved(samples, {.k = k}).rules.size(); };
    const size_t usual = rulesAt(5);
    EXPECT_GT(rulesAt(1), usual);
    EXPECT_LT(rulesAt(30), usual);
}

} // namespace
} // namespace nervure::test

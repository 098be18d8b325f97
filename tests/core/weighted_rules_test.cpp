#include "core/base/random.h"
#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/learning/uncertainty.h"
#include "core/methods/ants/gap_colony.h"
#include "core/methods/weighted/booster.h"
#include "core/methods/weighted/filters.h"
#include "core/methods/weighted/planes.h"
#include "core/methods/weighted/probability.h"
#include "core/methods/weighted/weighted_classifier.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"
#include "tests/support/yardsticks.h"

#include <hwy/targets.h>
#include <rapidcheck/gtest.h>

namespace nervure::test {
namespace {

/// Runs `check` with each instruction set that this processor has, the scalar one included.
void onEveryTarget(const std::function<void()>& check)
{
    const std::shared_ptr<void> restore(nullptr, [](void*) { hwy::SetSupportedTargetsForTest(0); });
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
}

cv::Mat1b randomLevels(cv::Size size, Random& random)
{
    cv::Mat1b levels(size);
    for (uchar& level : levels)
        level = static_cast<uchar>(random.chance(0.1) ? 255 * random.below(2) : random.below(256));
    return levels;
}

WeightedRule randomRule(int features, Random& random)
{
    WeightedRule rule{static_cast<int8_t>(random.bits()), static_cast<uint8_t>(1 + random.below(4))};
    const cv::Mat1b ends = randomLevels({2, 4}, random);
    for (int i = 0; i < rule.boundCount; ++i)
        rule.ranges[i] = {static_cast<uint8_t>(random.below(features)), std::min(ends(i, 0), ends(i, 1)),
                          std::max(ends(i, 0), ends(i, 1))};
    return rule;
}

bool isInside(const WeightedRule& rule, const cv::Mat1b& levels, int item)
{
    return std::ranges::all_of(rule.bounds(), [&](const Bound& bound) {
        return levels(bound.feature, item) >= bound.low && levels(bound.feature, item) <= bound.high;
    });
}

RC_GTEST_PROP(WeightedRules, VectorsAgreeWithTestingEachBoundInTurn, (uint64_t seed))
{
    Random random{seed};
    const cv::Mat1b levels = randomLevels({2 * ruleRun, 5}, random);
    const Columns columns{levels[0], levels[1], levels[2], levels[3], levels[4]};
    // Many heavy rules that accept everything are what could overflow.
    std::vector<WeightedRule> rules(random.below(600), {static_cast<int8_t>(random.chance(0.5) ? 127 : -128), 1});
    for (size_t i = 0; i < rules.size(); i += 1 + seed % 40)
        rules[i] = randomRule(levels.rows, random);
    const WeightedRule box = randomRule(levels.rows, random);
    const cv::Mat1b errors = randomLevels({levels.cols, 2}, random);
    const std::span gradients(errors.ptr<int8_t>(0), errors.cols);
    const std::span curvatures(errors[1], errors.cols);

    std::vector<float> scores(levels.cols, 3);
    BoxSums sums;
    for (int item = 0; item < levels.cols; ++item) {
        for (const WeightedRule& rule : rules)
            scores[item] += isInside(rule, levels, item) ? 0.5F * static_cast<float>(rule.weight) : 0;
        if (isInside(box, levels, item))
            sums = {sums.gradient + gradients[item], sums.curvature + curvatures[item]};
    }
    onEveryTarget([&] {
        std::vector<float> found(levels.cols, 3);
        addWeights(rules, columns, 0, found.size(), 0.5F, found.data());
        RC_ASSERT(found == scores);
        RC_ASSERT(sumsInside(box, columns, gradients, curvatures) == sums);
    });
}

RC_GTEST_PROP(WeightedRules, FiltersGiveTheSameBitsOnEveryProcessor, (uint64_t seed))
{
    Random random{seed};
    const int width = 2 + static_cast<int>(random.below(40));
    const cv::Mat1f plane = randomLevels({width, 2 + static_cast<int>(random.below(20))}, random);
    std::vector<cv::Mat> results;
    onEveryTarget([&] {
        const Lines lines = linesOf(plane, 5, LineEnds::Wanted);
        const Relief relief = reliefOf(plane);
        cv::vconcat(std::vector<cv::Mat>{lines.light, lines.dark, lines.through, lines.ending, relief.mostCurved,
                                         relief.leastCurved, relief.slope, cv::Mat1f(levelsOf(plane, 40, 100))},
                    results.emplace_back());
        RC_ASSERT(same(results.back(), results.front()));
    });
}

TEST(WeightedRules, LineFiltersPreferALineToASpotInAnyDirection)
{
    const auto responseTo = [](double degrees, double halfLength) {
        const cv::Point2d way(std::cos(degrees * CV_PI / 180), std::sin(degrees * CV_PI / 180));
        cv::Mat1f drawn(101, 101);
        drawn.forEach([&](float& value, const int* at) {
            const cv::Point2d offset(at[1] - 50, at[0] - 50);
            value = std::abs(offset.dot(way)) < halfLength
                        ? static_cast<float>(std::exp(-std::pow(offset.cross(way) / 2.5, 2)))
                        : 0;
        });
        return linesOf(drawn, 12, LineEnds::NotWanted).light(50, 50);
    };
    std::vector<float> responses;
    for (int degrees = 0; degrees < 180; degrees += 11)
        responses.push_back(responseTo(degrees, 50));
    // A thin line that lies between two of the twelve directions responds least. It must still be nearer the best than
    // nothing, and a spot nearer nothing than the line that it is cut from.
    const auto [least, most] = std::ranges::minmax(responses);
    EXPECT_GT(least, most / 2);
    EXPECT_LT(responseTo(0, 2), responses.front() / 2);
    EXPECT_LT(responseTo(0, 2), least);
}

TEST(WeightedRules, TheFirstRuleHasTheFitnessAndWeightOfBoosting)
{
    // Of 128 samples at even odds, the 32 with the high level are vein.
    BoostingTable table{cv::Mat1b(1, 128, uchar{20}), std::vector(128, 0.F), std::vector(128, 1.F),
                        std::vector(128, 0.F)};
    table.levels.colRange(0, 32) = 200;
    std::fill_n(table.targets.begin(), 32, 1.F);
    Booster booster(table, {.rules = 1, .rate = 0.25}, 8, {1});
    Generation last;
    while (!booster.finished())
        last = booster.step();
    // The other 96 make the fitter box: G = -48 and H = 24.
    EXPECT_NEAR(last.bestFitness, 48.0 * 48 / (24 + 8), 1);
    EXPECT_EQ(2 * static_cast<float>(booster.rules().at(0).weight) * WeightedRule::weightUnit, 0.25 * -48 / (24 + 8));
}

TEST(WeightedRules, AFeatureIsTheSameWhetherOrNotOthersAreComputed)
{
    const Scan scan = scanOf(smallLeaf(1, {.height = 240}).pixels);
    const LeafMap leaves = findLeaves(scan, {}, {});
    const Block block = blocksOf(leaves).at(0);
    const auto planesOf = [&](const FeatureChoice& wanted) {
        const Patch patch = Patch::of(scan, block, wanted);
        return patch.planesAfter(cv::Mat1f(shrunk(greyOf(paddedTile(scan.pixels, block.area, 0)))) / 32 - 4, wanted);
    };
    const FeaturePlanes all = planesOf(choiceOf(featureCatalogue()));
    for (const Feature& feature : featureCatalogue()) {
        const FeaturePlanes alone = planesOf({feature});
        EXPECT_TRUE(same(alone.at(feature), all.at(feature))) << feature.key();
        EXPECT_EQ(alone.size(), 1);
    }
}

TEST(WeightedRules, BlocksLeaveNoSeamAndTheCacheChangesNothing)
{
    const cv::Mat piece = smallLeaf().pixels(cv::Rect(130, 270, 160, 160));
    const Scan scan = scanOf(cv::repeat(piece, 1, 20));
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    const std::vector<Block> blocks = blocksOf(leaves);
    ASSERT_EQ(blocks.size(), 3);
    const WeightedRules automatic{.fromNetwork = true};
    const cv::Mat1b probability = probabilityOf(scan, leaves, automatic);
    const Block whole{blocks[0].leaf, scan.frame(), blocks[0].area | blocks[2].area, blocks[0].light};
    const cv::Mat1b inOnePiece =
        probabilityPicture(Patch::of(scan, whole, choiceOf(automaticStart)).startScores, automatic, whole.area.size());
    // One step of the network's output is 4 levels at even odds.
    EXPECT_LE(cv::norm(probability, inOnePiece(scan.frame() - whole.area.tl()), cv::NORM_INF), 2 * 4);

    PatchCache cache;
    const cv::Mat1b partial = probabilityOf(scan, leaves, automatic, {&cache, {0, 0, 10, 10}});
    EXPECT_TRUE(same(partial(blocks[0].core), probability(blocks[0].core)));
    EXPECT_EQ(cv::countNonZero(partial(blocks[2].core)), 0);
    EXPECT_TRUE(same(probabilityOf(scan, leaves, automatic, {&cache}), probability));
}

TEST(WeightedRules, APortraitSaysWhereARuleLiesAndWhatIsDifferentThere)
{
    const Phantom leaf = pinnateLeaf();
    cv::Mat3b pixels(leaf.veins.size(), {60, 110, 50});
    pixels.setTo(cv::Scalar(170, 200, 120), leaf.veins);
    const Feature lightness{Source::Network, Measure::Shade, cellPx, 1};
    const Feature vein{Source::Network, Measure::Vein, 0};
    const Pass pass{1, 0, {vein, lightness}, {{0, 1, {{{0, 140, 255}}}}, {0, 2, {{{0, 0, 100}, {1, 0, 120}}}}}};
    const std::vector<RulePortrait> portraits = WeightedClassifier({.passes = {pass}, .fromNetwork = true}, {})
                                                    .portraitsOn({pixels}, leaf.analysis().leaves, nullptr);
    ASSERT_EQ(portraits.size(), 2);
    EXPECT_GT(portraits[0].cover[RulePortrait::MainVeins], 0.5);
    EXPECT_EQ(portraits[0].cover[RulePortrait::OpenBlade], 0);
    EXPECT_EQ(portraits[1].cover[RulePortrait::MainVeins], 0);
    EXPECT_LT(portraits[1].looks[RulePortrait::Paleness], 0);
}

TEST(VeinMask, KeepsSurePiecesDropsDoubtfulOnesAndFillsPinholes)
{
    cv::Mat1b probability(60, 60, 10);
    const cv::Rect sure(2, 2, 12, 12);
    probability(sure) = 245;
    probability(8, 8) = 10;
    probability(cv::Rect(30, 30, 20, 20)) = 140;
    const cv::Mat1b veins = veinMaskOf(probability, {});
    EXPECT_EQ(cv::countNonZero(veins), sure.area());
    EXPECT_EQ(cv::countNonZero(veins(sure)), sure.area());
    EXPECT_TRUE(same(veinMaskOf(probability, {50, 0, 0}), probability > 127));
}

TEST(GapAnts, FollowAFaintBendAcrossAGapButNotBareBlade)
{
    const auto piecesWith = [](int gapLevel) {
        cv::Mat1b probability(80, 160, 3);
        cv::polylines(probability, std::vector<cv::Point>{{60, 30}, {74, 31}, {86, 42}}, false, gapLevel, 3);
        cv::line(probability, {5, 30}, {60, 30}, 240, 3);
        cv::line(probability, {86, 42}, {120, 72}, 240, 3);
        GapColony colony(probability, probability > 127, 127, 1);
        colony.run({});
        EXPECT_EQ(cv::countNonZero(colony.joinedVeins() & ~dilated(probability > 3, 2)), 0);
        return PieceMap(colony.joinedVeins()).list.size();
    };
    EXPECT_EQ(piecesWith(120), 1);
    EXPECT_EQ(piecesWith(3), 2);
}

TEST(Uncertainty, LeadsToDoubtfulPlacesInTurnAndNotToEdgesOrLabels)
{
    cv::Mat1b probability(300, 400, 5);
    cv::line(probability, {0, 20}, {400, 20}, 127, 7);
    cv::line(probability, {0, 20}, {400, 20}, 250, 5);
    cv::circle(probability, {100, 200}, 20, 127, cv::FILLED);
    cv::circle(probability, {300, 200}, 12, 127, cv::FILLED);
    const cv::Mat1b uncertainty = uncertaintyOf(probability, 127);
    LabelMap labels(probability.size());
    const cv::Point first = mostDoubtfulSpot(uncertainty, labels, {}).value().centre;
    // Within the inner half of each disc.
    EXPECT_LT(cv::norm(first - cv::Point(100, 200)), 20 / 2);
    EXPECT_LT(cv::norm(mostDoubtfulSpot(uncertainty, labels, {first}).value().centre - cv::Point(300, 200)), 12 / 2);
    labels.paint({295, 200}, {305, 200}, 20, Label::Vein);
    EXPECT_FALSE(mostDoubtfulSpot(uncertainty, labels, {first}));
}

} // namespace
} // namespace nervure::test

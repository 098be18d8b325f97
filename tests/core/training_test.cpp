#include "core/evaluation/evaluate.h"
#include "core/image/masks.h"
#include "core/learning/tracing.h"
#include "core/methods/evolved/training.h"
#include "core/methods/rules/cross_validation.h"
#include "core/methods/rules/published_training.h"
#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

namespace nervure::test {
namespace {

ImageSamples strokesOf(uint64_t seed)
{
    const SyntheticLeaf leaf = smallLeaf(seed);
    const Scan scan = scanOf(leaf.pixels);
    return sampleImage(scan, findLeaves(scan, {}, {}), exampleStrokes(leaf, seed), {published});
}

TEST(Training, FindsTheMajorVeinsOfAnotherLeaf)
{
    const SyntheticLeaf other = smallLeaf(5);
    const Analysis analysis =
        analyse(scanOf(other.pixels), {.model = std::make_shared<const Model>(smallModel(published))});
    EXPECT_GT(overlap(analysis.veins, other.majorVeins), overlapWithEdgesOut(other.majorVeins, 1));
    EXPECT_GT(shareOf(analysis.veins, other.majorVeins), paperTruePositiveRate);
    EXPECT_LT(shareOf(analysis.veins, other.lamina & ~dilated(other.majorVeins, 1) & ~other.veins),
              paperFalsePositiveRate);
    EXPECT_EQ(cv::countNonZero(analysis.veins & ~analysis.leaves.lamina()), 0);
}

TEST(Training, DoesNotDependOnTheOrderOfImages)
{
    const ImageSamples a = strokesOf(1);
    const ImageSamples b = strokesOf(2);
    const Model model = train(pooled({a, b}), published, 1);
    EXPECT_EQ(model, train(pooled({b, a}), published, 1));
    EXPECT_NE(model.classifier->key(), train(pooled({a, b}), published, 2).classifier->key());
    EXPECT_EQ(model.heldOut.value().by, HeldOutBy::Image);
}

TEST(Training, StoppingKeepsTheRulesSoFarAndCanBeRepeated)
{
    const TrainingSet set = pooled({strokesOf(1)});
    const Model stopped =
        train(set, {.mode = RuleMode::Published, .prune = false}, 1, {},
              [](const Generation&, const ClassifierSoFar& soFar) { return soFar()->ruleCount() < 3; });
    EXPECT_EQ(stopped.classifier->ruleCount(), 3);
    EXPECT_EQ(stopped, train(set, stopped.params, 1));
}

TEST(Training, SaysWhatToPaint)
{
    const Scan scan = scanOf(smallLeaf().pixels);
    const LeafMap leaves = findLeaves(scan, {}, {});
    const cv::Point onLeaf(leaves.leaves.at(0).centre);
    LabelMap labels(scan.size());
    const auto refusal = [&] {
        return errorOf([&] { train(pooled({sampleImage(scan, leaves, labels, {published})}), published, 1); });
    };
    EXPECT_THAT(refusal(), HasSubstr("5 pixels of each"));
    labels.paint(onLeaf, onLeaf, 9, Label::Vein);
    EXPECT_THAT(refusal(), HasSubstr("Paint a few non-vein strokes"));
    labels.paint({5, 5}, {5, 50}, 5, Label::NotVein);
    EXPECT_THAT(refusal(), HasSubstr("lie on a leaf"));
}

TEST(Sampling, ATracingDoesNotDrownTheStrokesOfAnotherImage)
{
    const SyntheticLeaf leaf = smallLeaf(3);
    const Scan scan = scanOf(leaf.pixels);
    const LeafMap leaves = findLeaves(scan, {}, {});
    const ImageSamples strokes = strokesOf(1);
    const TrainingSet set =
        pooled({sampleImage(scan, leaves, labelsOfTracing(leaf.majorVeins, leaves), {published}), strokes});
    const auto image = std::ranges::find(set.imageHashes, strokes.pixelHash) - set.imageHashes.begin();
    EXPECT_EQ(std::ranges::count(set.samples, image, &LabelledPixel::image), strokes.onLeaves.total());
    EXPECT_EQ(std::ranges::count_if(set.samples, [](const LabelledPixel& s) { return !s.vein; }), mostSamplesPerClass);
}

TEST(HeldOut, NeverPartsAStroke)
{
    const TrainingSet set = pooled({strokesOf(1)});
    const Folds folds = foldsOf(set).value();
    EXPECT_EQ(folds.by, HeldOutBy::Stroke);
    EXPECT_EQ(folds.count, 4);
    std::map<std::pair<bool, int>, std::set<int>> foldsOfStroke;
    for (size_t i = 0; i < set.samples.size(); ++i)
        foldsOfStroke[{set.samples[i].vein, set.samples[i].stroke}].insert(folds.ofSample[i]);
    EXPECT_GT(foldsOfStroke.size(), 10);
    for (const auto& [stroke, used] : foldsOfStroke)
        EXPECT_EQ(used.size(), 1);
}

// Each stroke has a grey of its own that says nothing of its class. Rules can learn them all, but not foresee one.
TEST(HeldOut, IsNotFooledByMemorisedStrokes)
{
    cv::Mat1b grey(40, 40 * 12);
    LabelMap labels(grey.size());
    for (int i = 0; i < 12; ++i) {
        grey.colRange(40 * i, 40 * i + 40) = 20 * i;
        labels.paint({40 * i + 20, 15}, {40 * i + 20, 25}, 5, i % 2 == 0 ? Label::Vein : Label::NotVein);
    }
    const TrainingSet set = pooled({sampleImage(scanOf(grey), LeafMap::wholeFrame(grey.size()), labels, {published})});
    const Model model = train(set, {.mode = RuleMode::Published, .startWidth = 0.1}, 1);
    for (const Sample& each : featureSamplesOf(set))
        ASSERT_EQ(ruleSetOf(*model.classifier).accepts(each.features), each.vein);
    const Rates rates = model.heldOut.value().rates;
    // The nearest greys to any stroke's are of the other class, so honest rules do no better than chance.
    EXPECT_LE(rates.truePositive, rates.falsePositive);
}

TEST(HeldOut, IsNotReportedForASingleStroke)
{
    cv::Mat1b grey(60, 60, 50);
    grey.colRange(28, 33) = 200;
    LabelMap labels(grey.size());
    labels.paint({30, 5}, {30, 55}, 1, Label::Vein);
    labels.paint({8, 5}, {8, 20}, 3, Label::NotVein);
    labels.paint({52, 5}, {52, 20}, 3, Label::NotVein);
    EXPECT_FALSE(
        train(pooled({sampleImage(scanOf(grey), LeafMap::wholeFrame(grey.size()), labels, {published})}), published, 1)
            .heldOut);
}

TEST(Tracing, LeavesOutUntracedLeavesAndWhatIsOutsideTheRegion)
{
    const cv::Mat1b square(10, 10, 255);
    const LeafMap leaves = LeafMap::of({30, 10}, {{{0, 0, 10, 10}, square}, {{20, 0, 10, 10}, square}});
    cv::Mat1b tracing(10, 30, uchar{0});
    tracing.row(4).colRange(0, 15) = 255;
    EXPECT_EQ(labelsOfTracing(tracing, leaves).counts(), (LabelCounts{10, 90}));
    cv::Mat1b region(10, 30, uchar{0});
    region.colRange(0, 3) = 255;
    EXPECT_EQ(labelsOfTracing(tracing, leaves, region).counts(), (LabelCounts{3, 27}));
}

TEST(Cleanup, ClosesGapsAndThenRemovesSpecks)
{
    cv::Mat1b raw(20, 40, uchar{0});
    raw(cv::Rect(0, 5, 40, 2)) = 255;
    const cv::Mat1b whole = raw.clone();
    raw.colRange(19, 21) = 0;
    raw(15, 10) = 255;
    EXPECT_TRUE(same(cleanedUp(raw, LeafMap::wholeFrame(raw.size()), {1, 50}), whole));
    EXPECT_TRUE(same(cleanedUp(raw, LeafMap::wholeFrame(raw.size()), {0, 0}), raw));
}

TEST(Agreement, MatchesACountByHand)
{
    cv::Mat1b labels(40, 100, static_cast<uchar>(Label::NotVein));
    labels.row(10) = static_cast<int>(Label::Vein);
    cv::Mat1b veins(labels.size(), 0);
    veins.row(10).colRange(0, 46) = 255;
    veins.row(30).colRange(0, 46) = 255;
    const Agreement agreement = agreementOf(veins, labels, true);
    EXPECT_DOUBLE_EQ(agreement.truePositiveRate.value(), 0.46);
    EXPECT_DOUBLE_EQ(agreement.falsePositiveRate.value(), 46.0 / 3900);
    EXPECT_DOUBLE_EQ(agreement.overlap.value(), 46.0 / 146);
    EXPECT_DOUBLE_EQ(agreement.centrelineF1.value(), 0.5); // Half of ours is right, and reaches 46 + 4 of theirs.
    EXPECT_FALSE(agreementOf(veins, labels, false).overlap);
}

} // namespace
} // namespace nervure::test

#include "core/base/random.h"
#include "core/evaluation/k_sweep.h"
#include "core/formats/model_file.h"
#include "core/image/masks.h"
#include "core/learning/resampling.h"
#include "core/learning/tracing.h"
#include "core/methods/evolved/training.h"
#include "core/methods/rules/cross_validation.h"
#include "core/methods/weighted/training_patches.h"
#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

#include <QJsonArray>
#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

/// Rules should get as many of their own labels right as the paper's did of pixels that they had not seen.
constexpr double labelsObeyed = paperTruePositiveRate;

TrainingSet strokeSet(const RuleParams& params = {})
{
    const SyntheticLeaf leaf = smallLeaf();
    return pooled({samplesOf(scanOf(leaf.pixels), exampleStrokes(leaf, 1), params)});
}

TEST(WeightedTraining, StrokesTeachWhichVeinsAreWanted)
{
    // At this size the automatic method finds the rungs between the major veins too.
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 1300});
    const SyntheticLeaf other = smallLeaf(5, {.height = 1300});
    const Scan scan = scanOf(other.pixels);
    const double automatic = centrelineF1(analyse(scan, {}).veins, other.majorVeins);
    for (const bool fromAutomatic : {true, false}) {
        const RuleParams params{.weighted = {.fromAutomatic = fromAutomatic}};
        const Model model = train(pooled({samplesOf(scanOf(leaf.pixels), exampleStrokes(leaf, 1), params)}), params, 1);
        EXPECT_GT(centrelineF1(veinsOf(scan, model), other.majorVeins),
                  std::max(realF1FromStrokes, halfwayToPerfect(automatic)));
    }
}

TEST(WeightedTraining, ClicksAloneTeachToo)
{
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 1300});
    const Scan scan = scanOf(leaf.pixels);
    const cv::Mat1b automatic = analyse(scan, {}).veins;
    LabelMap labels(scan.size());
    for (const auto& [wanted, label] :
         {std::pair(leaf.majorVeins, Label::Vein), {automatic & ~dilated(leaf.majorVeins, 4), Label::NotVein}}) {
        std::vector<cv::Point> pixels;
        cv::findNonZero(wanted, pixels);
        for (size_t i = 0; i < pixels.size(); i += pixels.size() / 25)
            labels.paint(pixels[i], pixels[i], 1, label);
    }
    EXPECT_GT(centrelineF1(veinsOf(scan, train(pooled({samplesOf(scan, labels)}), {}, 1)), leaf.majorVeins),
              halfwayToPerfect(centrelineF1(automatic, leaf.majorVeins)));
}

TEST(WeightedTraining, OneStrokeCorrectsTheAutomaticResultAndKeepsTheRest)
{
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 1300});
    const Scan scan = scanOf(leaf.pixels);
    const cv::Mat1b automatic = analyse(scan, {}).veins;
    const cv::Mat1b minor = automatic & ~dilated(leaf.majorVeins, 4);
    cv::Mat1b labels(scan.size(), 0);
    const cv::Rect crossedOut(280, 670, 70, 70);
    labels(crossedOut).setTo(static_cast<int>(Label::NotVein), minor(crossedOut));
    ASSERT_GT(cv::countNonZero(labels), 50);

    const Model model = train(pooled({samplesOf(scan, LabelMap(labels))}), {}, 1);
    const cv::Mat1b corrected = veinsOf(scan, model);
    EXPECT_GT(shareOf(~corrected, labels != 0), labelsObeyed);
    EXPECT_GT(shareOf(corrected, leaf.majorVeins), shareOf(automatic, leaf.majorVeins) - seedSpread);
    EXPECT_FALSE(model.heldOut);
}

TEST(WeightedTraining, ThinVeinStrokesHoldAgainstBroadNonVeinOnes)
{
    const SyntheticLeaf leaf = smallLeaf();
    const Scan scan = scanOf(leaf.pixels);
    const cv::Mat1b thin = leaf.veins & eroded(leaf.lamina, 8) & ~dilated(leaf.majorVeins, 3);
    cv::Mat1b labels = exampleStrokes(leaf, 1).dense() & ~dilated(leaf.veins, 1);
    for (const cv::Point corner : {cv::Point(140, 250), {250, 300}, {130, 400}})
        labels({corner, cv::Size(40, 40)}).setTo(static_cast<int>(Label::Vein), thin({corner, cv::Size(40, 40)}));
    const Model model = train(pooled({samplesOf(scan, LabelMap(labels))}), {}, 1);
    EXPECT_GT(shareOf(veinsOf(scan, model), labels == static_cast<int>(Label::Vein)), labelsObeyed);
    EXPECT_GT(shareOf(veinsOf(scan, model), leaf.majorVeins), paperTruePositiveRate);
}

TEST(WeightedTraining, StrokesWinWhereTheyArePainted)
{
    const SyntheticLeaf leaf = smallLeaf();
    const Scan scan = scanOf(leaf.pixels);
    LabelMap labels(scan.size());
    // One over the midvein, and one where there is no vein at all.
    const cv::Rect erased(190, 250, 90, 12);
    labels.paint(erased.tl(), {erased.br().x, erased.y}, 12, Label::NotVein);
    labels.paint({150, 330}, {200, 340}, 3, Label::Vein);
    const cv::Mat1b painted = labels.dense();
    ASSERT_GT(countBoth(leaf.majorVeins, painted == static_cast<int>(Label::NotVein)), 0);

    const Model model = modelFromJson(modelToJson(train(pooled({samplesOf(scan, labels)}), {}, 1)), "m");
    const cv::Mat1b veins = analyse(scan, {.model = std::make_shared<const Model>(model)}).found.veins;
    EXPECT_EQ(countBoth(veins, painted == static_cast<int>(Label::NotVein)), 0);
    // The line runs along the middle of the stroke, which stops short of its round ends.
    EXPECT_EQ(shareOf(dilated(veins, 3), painted == static_cast<int>(Label::Vein)), 1);
}

TEST(WeightedTraining, AWideBrushDoesNotFattenTheVeins)
{
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 1000});
    const Scan scan = scanOf(leaf.pixels);
    const cv::Mat1b careful = exampleStrokes(leaf, 1).dense();
    cv::Mat1b hurried = careful.clone();
    hurried.setTo(static_cast<int>(Label::Vein), dilated(careful == static_cast<int>(Label::Vein), 6));
    const auto veinsFrom = [&](const cv::Mat1b& labels) {
        return veinsOf(scan, train(pooled({samplesOf(scan, LabelMap(labels))}), {}, 1));
    };
    const cv::Mat1b beside = dilated(leaf.majorVeins, 6) & ~dilated(leaf.veins, 2) & leaf.lamina;
    EXPECT_LT(shareOf(veinsFrom(hurried), beside), shareOf(veinsFrom(careful), beside) + seedSpread);
}

TEST(WeightedTraining, StrokesDecideWhichStripesAreVein)
{
    constexpr int pitch = 30;
    cv::Mat1b dark(360, 360, uchar{0});
    for (int x = 0; x < dark.cols; x += pitch)
        dark.colRange(x, x + 13) = 255;
    cv::Mat1b pixels(dark.size());
    cv::RNG(1).fill(pixels, cv::RNG::NORMAL, 190, 8);
    const Scan scan = scanOf(pixels - dark / 2);
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    for (const bool darkIsVein : {true, false}) {
        LabelMap labels(scan.size());
        for (int i = 1; i < 10; i += 2) {
            labels.paint({i * pitch + 6, 30 * i}, {i * pitch + 6, 30 * i + 70}, 3,
                         darkIsVein ? Label::Vein : Label::NotVein);
            labels.paint({i * pitch + 21, 30 * i}, {i * pitch + 21, 30 * i + 70}, 3,
                         darkIsVein ? Label::NotVein : Label::Vein);
        }
        const auto model = std::make_shared<const Model>(train(pooled({sampleImage(scan, leaves, labels, {})}), {}, 1));
        EXPECT_GT(centrelineF1(findVeins(scan, leaves, {.model = model}).veins, darkIsVein ? dark : cv::Mat1b(~dark)),
                  realF1FromStrokes)
            << darkIsVein;
    }
}

TEST(WeightedTraining, ASmallKFollowsTheStrokesMoreClosely)
{
    // Labels on bare blade that only memory could tell apart.
    const SyntheticLeaf leaf = smallLeaf();
    const cv::Mat1b blade = eroded(leaf.lamina, 10) & ~dilated(leaf.majorVeins, 6);
    cv::Mat1b labels(blade.size(), 0);
    for (int y = 0; y < labels.rows; y += 16)
        for (int x = 0; x < labels.cols; x += 16)
            labels(cv::Rect(x, y, 6, 6)) = static_cast<int>(1 + mixed(x, y) % 2);
    std::vector<KTrial> trials;
    const RuleParams params{.weighted = {.passes = 1, .rules = 150, .fromAutomatic = false}};
    sweepK(pooled({samplesOf(scanOf(leaf.pixels), LabelMap(labels & blade), params)}), params, 1, {},
           [&](const KTrial& trial) { trials.push_back(trial); });
    // Three standard errors of tossing a coin for each patch of labels.
    const double luck = 3 * 0.5 / std::sqrt(cv::countNonZero(labels & blade) / 36.0);
    EXPECT_GT(trials.front().trained, trials.back().trained + luck);
    for (const KTrial& trial : trials)
        EXPECT_LT(trial.heldOut, 0.5 + luck) << "Held-out accuracy was fooled at k = " << trial.k;
}

TEST(WeightedTraining, StoppingCanBeRepeated)
{
    const TrainingSet set = strokeSet();
    for (const int round : {7, 60}) {
        const Model stopped = train(set, {}, 1, {}, [=](const Generation& generation, const ClassifierSoFar&) {
            return generation.round < round;
        });
        EXPECT_EQ(stopped.classifier->ruleCount(), 2 * std::min(round, 50));
        EXPECT_EQ(stopped, train(set, stopped.params, 1));
    }
}

TEST(WeightedTraining, ATracingOverItsBudgetIsSampledInPart)
{
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 1400});
    const Scan scan = scanOf(leaf.pixels);
    const LeafMap leaves = findLeaves(scan, {}, {});
    const TrainingSet set =
        pooled({sampleImage(scan, leaves, labelsOfTracing(leaf.majorVeins, leaves), {.imageCount = 1000})});
    ASSERT_EQ(PatchedSet(set).patches.size(), 1);
    EXPECT_LT(PatchedSet(set).patches[0].patch.area.area(), leaves.leaves.at(0).region.box.area() / 2);
    EXPECT_GT(centrelineF1(veinsOf(scan, train(set, {}, 1)), leaf.majorVeins), realF1FromStrokes);
}

TEST(WeightedTraining, ItsFileHoldsAllOfItAndDamageIsRefused)
{
    const Model model = smallModel();
    QJsonObject object = modelToJson(model);
    EXPECT_EQ(modelFromJson(object, "m"), model);
    for (const char* rule : {"", "5", "5 lightness.value.2 9 3", "500 lightness.value.2 3 9", "5 mood.value.2 3 9"}) {
        object["passes"] = QJsonArray{QJsonObject{{"carry", 0}, {"bias", 0}, {"rules", QJsonArray{rule}}}};
        EXPECT_THAT(errorOf([&] { modelFromJson(object, "m"); }), HasSubstr("damaged")) << rule;
    }
}

/// A model from one leaf's tracing at a known scale, on another leaf that is imaged differently.
class TravellingModel : public testing::Test {
protected:
    static Scan scaled(const cv::Mat& pixels, double zoom)
    {
        Scan scan = scanOf(resampledTo(pixels, cv::Size2d(pixels.size()) * zoom));
        scan.scale = Scale{100 / zoom, ScaleSource::Typed};
        return scan;
    }

    static Model trained()
    {
        const SyntheticLeaf leaf = smallLeaf();
        const Scan scan = scaled(leaf.pixels, 1);
        return train(pooled({samplesOf(scan, labelsOfTracing(leaf.majorVeins, findLeaves(scan, {}, {})))}), {}, 1);
    }

    const Model m_model = trained();
    const SyntheticLeaf m_leaf = smallLeaf(5);
    const cv::Mat1b m_usual = veinsOf(scaled(m_leaf.pixels, 1), m_model);
};

TEST_F(TravellingModel, HoldsUnderExposureAndWhiteBalance)
{
    EXPECT_GT(centrelineF1(m_usual, m_leaf.majorVeins), realF1FromTracings);
    for (const cv::Scalar& gains :
         {cv::Scalar::all(0.45), cv::Scalar::all(1.25), cv::Scalar(1.2, 1, 0.7), cv::Scalar(0.7, 0.95, 1.3)}) {
        cv::Mat pixels;
        cv::multiply(m_leaf.pixels, gains, pixels);
        EXPECT_GT(overlap(veinsOf(scaled(pixels, 1), m_model), m_usual), overlapWithEdgesOut(m_usual, 0.5)) << gains;
    }
}

TEST_F(TravellingModel, HoldsUnderRotation)
{
    for (const double degrees : {17.0, 45.0, 90.0}) {
        cv::Mat turn = cv::getRotationMatrix2D({240, 320}, degrees, 1);
        turn.col(2) += cv::Mat(cv::Vec2d(160, 80));
        cv::Mat pixels;
        cv::Mat1b expected;
        cv::warpAffine(m_leaf.pixels, pixels, turn, {800, 800}, cv::INTER_CUBIC, cv::BORDER_CONSTANT,
                       cv::Scalar(SyntheticOptions().background));
        cv::warpAffine(m_usual, expected, turn, pixels.size());
        EXPECT_GT(centrelineF1(veinsOf(scaled(pixels, 1), m_model), expected > 127), 1 - seedSpread) << degrees;
    }
}

TEST_F(TravellingModel, FollowsAChangeOfResolution)
{
    EXPECT_EQ(m_model.classifier->workingScale().value().umPerPx, 100);
    const auto agreementAt = [&](const Scan& scan) {
        return centrelineF1(resampledTo(veinsOf(scan, m_model), m_usual.size()) > 127, m_usual);
    };
    Scan finer = scaled(m_leaf.pixels, 3);
    EXPECT_GT(agreementAt(finer), 1 - seedSpread);
    // A coarser image has lost detail that no resampling brings back.
    EXPECT_GT(agreementAt(scaled(m_leaf.pixels, 0.7)), realF1FromTracings);
    finer.scale.reset();
    EXPECT_GT(agreementAt(finer), 1 - seedSpread) << "With no scale, the picture must say how to take it";
    finer.scale = Scale{900, ScaleSource::Dpi};
    EXPECT_THAT(errorOf([&] { veinsOf(finer, m_model); }),
                HasSubstr("has 900 micrometres per pixel, and the model's images had 100"));
}

TEST(WorkingScale, IsTheMiddleOneOfThoseKnown)
{
    EXPECT_EQ(WorkingScale::commonTo({{20, 0.5}, {std::nullopt, 2}, {40, 2}, {80, 1}}), (WorkingScale{40, 2}));
    EXPECT_EQ((WorkingScale{40, 2}).zoomFor(20), 1);
    EXPECT_EQ((WorkingScale{40, 2}).zoomFor(41), 2);
}

} // namespace
} // namespace nervure::test

#include "core/analysis/finished_leaf.h"
#include "core/analysis/picking.h"
#include "core/base/random.h"
#include "core/evaluation/k_sweep.h"
#include "core/evaluation/trait_agreement.h"
#include "core/formats/edits_json.h"
#include "core/formats/finished_leaf_bytes.h"
#include "core/formats/graphml.h"
#include "core/image/masks.h"
#include "core/project/project.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"
#include "tests/support/scenes.h"

#include <QJsonArray>
#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

using testing::ElementsAre;

/// Three leaves in a row.
Scan threeLeaves()
{
    cv::Mat3b pixels;
    cv::hconcat(std::vector<cv::Mat>{smallLeaf(1, {.height = 400, .ruler = false}).pixels,
                                     smallLeaf(2, {.height = 400, .ruler = false}).pixels,
                                     smallLeaf(3, {.height = 400, .ruler = false}).pixels},
                pixels);
    return scanOf(pixels);
}

std::vector<int> numbersOf(const LeafMap& map)
{
    std::vector<Leaf> leaves = map.leaves;
    std::ranges::sort(leaves, {}, [](const Leaf& leaf) { return std::pair(leaf.region.box.x / 300, leaf.centre.y); });
    std::vector<int> numbers(leaves.size());
    std::ranges::transform(leaves, numbers.begin(), &Leaf::number);
    return numbers;
}

class Finishing : public testing::Test {
protected:
    Analysis analysed(const Settings& settings = {}) const
    {
        return analyse(m_scan, {settings, {}, {}, {{m_scan.pixelHash, {.edits = m_edits}}}});
    }

    void finish(size_t index)
    {
        const Analysis analysis = analysed();
        m_edits.store(analysis.leaves.leaves.at(index),
                      storedLeafOf(FinishedLeaf::of(analysis, index, measure(analysis, m_edits).at(index))),
                      analysis.leaves);
        m_edits = editsFromJson(editsToJson(m_edits), "edits");
    }

    /// Its rows, its network and its masks.
    std::string recordOf(int number, const Analysis& analysis) const
    {
        const size_t index =
            std::ranges::find(analysis.leaves.leaves, number, &Leaf::number) - analysis.leaves.leaves.begin();
        const Region& region = analysis.leaves.leaves.at(index).region;
        const Measurement measurement = measure(analysis, m_edits);
        return csvOf({tableOf(measurement, analysis.leaves, {}).at(index)}) +
               graphmlOf("a", {}, {measurement[index]}).toStdString() + scanOf(region.mask.clone()).pixelHash +
               scanOf(cv::Mat1b(analysis.veins(region.box) & region.mask)).pixelHash;
    }

    const Scan m_scan = threeLeaves();
    ImageEdits m_edits;
};

TEST_F(Finishing, NothingChangesADoneLeafAndMarkingItChangesNoOther)
{
    const Analysis before = analysed();
    const std::string record = recordOf(2, before);
    finish(1);
    EXPECT_EQ(recordOf(1, analysed()), recordOf(1, before));
    for (const Settings& settings :
         {Settings{}, Settings{.method = methodId<RidgeCanny>}, Settings{.method = methodId<LeavesOnly>},
          Settings{.majorOnly = true}, Settings{.leastVeinletPx = 40}, Settings{.leaves = {.wholeFrame = true}}})
        EXPECT_EQ(recordOf(2, analysed(settings)), record);
    EXPECT_FALSE(measure(analysed({.method = methodId<LeavesOnly>})).front().traits.veinArea.isNumber());

    m_edits.leaves = {{LeafEditKind::Drop, {before.leaves.leaves[0].inside}},
                      {LeafEditKind::Split, {{290, 200}, {610, 200}}}};
    m_edits.veins = {{VeinEditKind::Erase, {{{300, 220}, 30}, {{600, 220}, 30}}}};
    EXPECT_THAT(numbersOf(analysed().leaves), ElementsAre(2, 3));
    EXPECT_EQ(recordOf(2, analysed()), record);
    m_edits.reopen();
    EXPECT_NE(recordOf(2, analysed()), record);
}

TEST_F(Finishing, AFinishedImageNeedsNoMethod)
{
    const std::string record = recordOf(3, analysed());
    for (const size_t index : {0, 1, 2}) {
        EXPECT_FALSE(m_edits.isFinished());
        finish(index);
    }
    ASSERT_TRUE(m_edits.isFinished());
    // That method refuses a photograph.
    const Analysis analysis = analysed({.method = methodId<ImportedMask>});
    EXPECT_EQ(analysis.leaves.leaves.size(), 3);
    EXPECT_EQ(recordOf(3, analysis), record);
}

TEST_F(Finishing, ADamagedRecordIsRefused)
{
    finish(0);
    const QByteArray bytes = QByteArray::fromStdString(m_edits.notes[0].stored->bytes);
    Random random{1};
    for (int trial = 0; trial < 40; ++trial) {
        QByteArray damaged = bytes;
        const auto place = 30 + static_cast<qsizetype>(random.below(bytes.size() - 30));
        damaged[place] = static_cast<char>(~damaged[place]);
        const auto stored = storedLeafFrom(trial % 2 == 0 ? damaged : bytes.left(place));
        EXPECT_THAT(errorOf([&] { stored->unpack(stored->bytes); }), HasSubstr("damaged"));
    }
    EXPECT_EQ(storedLeafFrom("none"), nullptr);
}

TEST_F(Finishing, DoneLeavesTeachOnlyIfAskedToAndChecksNever)
{
    finish(1);
    const auto image = std::make_shared<ProjectImage>(
        ProjectImage{.pixelHash = m_scan.pixelHash, .edits = m_edits, .labels = LabelMap(m_scan.size())});
    Project project{{image}};
    EXPECT_EQ(project.trainingKey(), Project().trainingKey());
    project.settings.doneLeavesTeach = true;
    const Analysis analysis = analysed();
    const cv::Mat1b lamina = analysis.leaves.leaves[1].region.within(m_scan.frame());
    const cv::Mat1b taught = image->taughtLabels(project.settings).dense();
    EXPECT_TRUE(same(cv::Mat1b(taught != 0), lamina));
    EXPECT_TRUE(same(cv::Mat1b(taught == 1), cv::Mat1b(analysis.veins & lamina)));
    EXPECT_EQ(project.taughtCounts(), LabelMap(taught).counts());
    image->isCheck = true;
    EXPECT_TRUE(project.labelledImages().empty());
}

TEST_F(Finishing, LeavesKeepTheirNumbersThroughCorrections)
{
    const auto numbersAfter = [&](const LeafEdit& edit) {
        m_edits.leaves.push_back(edit);
        return numbersOf(leavesOf(m_scan, {}, editsFromJson(editsToJson(m_edits), "edits")));
    };
    const LeafMap found = leavesOf(m_scan, {}, {});
    EXPECT_THAT(numbersAfter({LeafEditKind::Drop, {found.leaves[1].inside}}), ElementsAre(1, 3));
    EXPECT_THAT(numbersAfter({LeafEditKind::Split, {{5, 130}, {295, 130}}}), ElementsAre(4, 1, 3));
    EXPECT_THAT(numbersAfter({LeafEditKind::Add, {found.leaves[1].inside}}), ElementsAre(4, 1, 5, 3));
    EXPECT_THAT(numbersAfter({LeafEditKind::Join, {{found.leaves[0].inside.x, 100}, {found.leaves[0].inside.x, 250}}}),
                ElementsAre(1, 5, 3));
    EXPECT_THAT(numbersAfter({LeafEditKind::Renumber}), ElementsAre(1, 2, 3));
}

TEST_F(Finishing, CorrectionsOfAnEarlierFormatGiveTheNumbersThatTheyGaveThen)
{
    const cv::Point first = leavesOf(m_scan, {}, {}).leaves[0].inside;
    const QJsonObject saved{
        {"leaves",
         QJsonArray{QJsonObject{{"kind", "drop"}, {"points", QJsonArray{QJsonValue(QJsonArray{first.x, first.y})}}}}}};
    const ImageEdits edits = editsFromJson(saved, "edits");
    EXPECT_THAT(numbersOf(leavesOf(m_scan, {}, edits)), ElementsAre(1, 2));
    EXPECT_EQ(editsFromJson(editsToJson(edits), "edits"), edits);
}

TEST(ShortestVeinlet, LeavesOutTheShorterFreeEndingsAlone)
{
    const Phantom leaf = pinnateLeaf();
    const MeasuredLeaf usual = leaf.measured();
    EXPECT_EQ(leaf.measured({}, {.leastVeinletPx = 10}).traits.freeEndings.number, usual.traits.freeEndings.number);
    const Phantom mesh = [] {
        Phantom comb(400);
        comb.vein({-250, 0}, {250, 0}, 6);
        for (int tooth = 1; tooth <= 5; ++tooth)
            comb.vein({60.0 * tooth - 180, 0}, {60.0 * tooth - 180, 20.0 * tooth}, 4);
        return comb;
    }();
    for (const int kept : {5, 3, 1})
        EXPECT_EQ(mesh.measured({}, {.leastVeinletPx = 110.0 - 20 * kept}).traits.freeEndings.number, kept);
}

TEST(TraitAgreement, IsOfTheTracedPartAndTakesNoStrokes)
{
    const Phantom fine = honeycomb(600, 25, 4);
    const auto pairsWith = [&](const cv::Mat1b& lines, const cv::Mat1b& part) {
        return traitPairsOf("a", {}, fine.analysis(), LabelMap(cv::Mat1b((2 - (lines & 1)) & part)));
    };
    cv::Mat1b half(600, 600, uchar{0});
    half.colRange(0, 300) = 255;
    const TraitPair same = pairsWith(fine.veins, half).at(0);
    EXPECT_NEAR(same.found[0] / same.person[0], 1, 0.02);
    EXPECT_EQ(same.found[1], same.person[1]);
    const std::vector<TraitPair> coarser = pairsWith(honeycomb(600, 50, 4).veins, cv::Mat1b(600, 600, 255));
    EXPECT_NEAR(TraitAgreement::of(coarser, 0).bias.value(), 1, 0.1);

    cv::Mat1b strokes(600, 600, uchar{0});
    for (int y = 20; y < 600; y += 40)
        strokes(cv::Rect(50, y, 400, 9)) = 255;
    EXPECT_THAT(pairsWith(fine.veins, strokes), testing::IsEmpty());
}

TEST(TraitAgreement, GivesBiasErrorAndConcordance)
{
    std::vector<TraitPair> pairs;
    for (const auto& [person, found] : {std::pair(10.0, 12.0), {20, 18}, {30, 36}})
        pairs.push_back({.person = {0, person}, .found = {0, found}});
    const TraitAgreement agreement = TraitAgreement::of(pairs, 1);
    EXPECT_NEAR(agreement.bias.value(), 0.1, 1e-9);
    EXPECT_NEAR(agreement.error.value(), 10.0 / 60, 1e-9);
    EXPECT_EQ(TraitAgreement::of(std::array{TraitPair{.person = {0}, .found = {5}}}, 0).bias, std::nullopt);
    // Twice the covariance, over the two variances and the square of the bias.
    EXPECT_NEAR(agreement.concordance.value_or(0), 2 * 80 / (200.0 / 3 + 104 + 4), 1e-9);
}

TEST(RecommendedK, IsTheBroadestThatDoesAsWell)
{
    EXPECT_EQ(recommendedK(std::vector<KTrial>{{1, 1, 0.93}, {5, 1, 0.95}, {50, 1, 0.948}, {500, 1, 0.9}}), 50);
}

} // namespace
} // namespace nervure::test

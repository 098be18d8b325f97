#include "core/analysis/methods.h"
#include "core/evaluation/image_folds.h"
#include "tests/support/fixtures.h"

#include <rapidcheck/gtest.h>

namespace nervure::test {
namespace {

RC_GTEST_PROP(ImageFolds, TestEachImageOnceAndTrainOnAllButItsPixels, ())
{
    // So few hashes that there are many copies, within each list and between them.
    const auto hashes =
        rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>("a", "b", "c", "d", "e"));
    const std::vector tested = *rc::gen::scale(0.1, hashes);
    const std::vector labelled = *rc::gen::scale(0.1, hashes);
    const auto most = *rc::gen::inRange<size_t>(1, 8);
    const std::vector<ImageFold> folds = foldsOfImages(tested, labelled, most);
    RC_ASSERT(folds.size() == std::min(most, std::set(tested.begin(), tested.end()).size()));
    std::vector<int> timesTested(tested.size());
    for (const ImageFold& fold : folds) {
        std::set<std::string> heldOut;
        for (const size_t image : fold.tested) {
            ++timesTested[image];
            heldOut.insert(tested[image]);
        }
        RC_ASSERT(!heldOut.empty());
        for (size_t image = 0; image < labelled.size(); ++image)
            RC_ASSERT(std::ranges::count(fold.training, image) == (heldOut.contains(labelled[image]) ? 0 : 1));
    }
    RC_ASSERT(timesTested == std::vector(tested.size(), 1));
}

class Accuracy : public testing::Test {
protected:
    Accuracy()
    {
        for (const uint64_t seed : {1, 2, 3})
            writeLeaf(seed, std::to_string(seed) + ".png");
    }

    void writeLeaf(uint64_t seed, const std::string& name) const
    {
        const SyntheticLeaf leaf = smallLeaf(seed);
        writePng(m_folder / "scans" / name, leaf.pixels);
        writePng(m_folder / "traced" / name, leaf.majorVeins);
        writePng(m_folder / "strokes" / name, exampleStrokes(leaf, seed).dense());
    }

    CliResult accuracy(const QString& words) const
    {
        return runCli(m_folder.path(), words.split(' '), NERVURE_ACCURACY);
    }
    std::string cli(const QString& words) const { return runCli(m_folder.path(), words.split(' ')).out; }

    /// The line of `evaluate` for one image, with a model that `train` makes from `training`.
    std::string lineByHand(const QString& image, const QString& training) const
    {
        cli("train " + training + m_quick + " -o m.json");
        return QString::fromStdString(cli("evaluate scans/" + image + " --tracings traced --model m.json"))
            .split('\n')
            .at(1)
            .toStdString();
    }

    TemporaryFolder m_folder;
    const QString m_quick = " --set rules.weighted.rules=10 --set rules.weighted.passes=1";
};

TEST_F(Accuracy, AnImageAndItsCopyAreScoredByAModelOfTheOthersAlone)
{
    writeLeaf(1, "copy.png");
    const CliResult result = accuracy("scans --tracings traced" + m_quick);
    ASSERT_EQ(result.status, 0) << result.err;
    for (const char* image : {"1.png", "copy.png"})
        EXPECT_THAT(result.out, HasSubstr(lineByHand(image, "scans/2.png scans/3.png --tracings traced")));
    EXPECT_THAT(result.out, HasSubstr(lineByHand("2.png", "scans/1.png scans/3.png scans/copy.png --tracings traced")));
    EXPECT_THAT(result.out, testing::EndsWith("mean of 4\n"));
}

TEST_F(Accuracy, ATrainingFolderGivesOneModelWithoutTheImagesThatAreScored)
{
    const CliResult result =
        accuracy("scans/2.png scans/3.png --tracings traced --train scans --train-labels strokes" + m_quick);
    cli("train scans/1.png --labels strokes -o m.json" + m_quick);
    EXPECT_THAT(cli("evaluate scans/2.png scans/3.png --tracings traced --model m.json"),
                testing::StartsWith(result.out + '\n'));
    EXPECT_EQ(result.status, 0) << result.err;
}

TEST_F(Accuracy, ScoresEveryListedMethodThatNeedsNoLabelsAsEvaluateDoes)
{
    cv::Mat1b half(smallLeaf().pixels.size(), 0);
    half.rowRange(0, half.rows / 2) = 255;
    writePng(m_folder / "regions/1.png", half);
    for (const MethodInfo* method : Methods::infos) {
        if (!method->comparable() || method->learnsFromLabels)
            continue;
        const QString words = QString("scans/1.png --tracings traced --regions regions --method ") + method->name.key;
        const CliResult result = accuracy(words);
        EXPECT_EQ(result.status, 0) << result.err;
        EXPECT_THAT(cli("evaluate " + words), testing::StartsWith(result.out + '\n'));
    }
}

TEST_F(Accuracy, GivesNoMeanThatLeavesAnImageOut)
{
    writePng(m_folder / "scans/3.png", cv::Mat1b(smallLeaf().pixels.size(), 240));
    for (const auto& [words, cause] : {std::pair("scans --tracings traced --method auto", "No leaf was found in 3.png"),
                                       {"scans/1.png --tracings traced --train scans", "No leaf was found in 3.png"},
                                       {"scans --tracings traced --folds 1", "none to train on"},
                                       {"scans --tracings traced --folds 0", "--folds"},
                                       {"scans --tracings traced --method none", "finds no veins"}}) {
        const CliResult result = accuracy(words);
        EXPECT_EQ(result.status, 2) << words;
        EXPECT_THAT(result.err, HasSubstr(cause)) << words;
        EXPECT_EQ(result.out, "") << words;
    }
}

} // namespace
} // namespace nervure::test

#include "core/formats/recipe_file.h"
#include "core/formats/trait_tables.h"
#include "core/run/merge.h"
#include "tests/end_to_end/batch_fixture.h"

namespace nervure::test {
namespace {

using testing::ElementsAre;

class Accepted : public Batch {
protected:
    /// Erases a strip of the image in a folder's review.
    void correct(const char* folder, size_t image) const
    {
        const ImageResult result = ResultStore(m_folder / folder).results().at(image);
        redoImages(m_folder / folder, {ImageTask::ofFile(result.source)},
                   {{result.pixelHash,
                     {result.name(), {}, {.veins = {{VeinEditKind::Erase, {{{20, 60}, 30}, {{120, 60}, 30}}}}}}}});
    }
};

TEST_F(Accepted, ResultsOutliveOtherSettingsAndOnlyTakeANewScale)
{
    run();
    judge(0, Verdict::Accepted);
    const Names lengths = column("leaves.csv", "vein_length_px");
    m_recipe.settings.majorOnly = true;
    m_recipe.umPerPx = 1000;
    EXPECT_EQ(run().size(), 3);
    EXPECT_EQ(column("leaves.csv", "vein_length_px")[0], lengths[0]);
    EXPECT_EQ(column("leaves.csv", "vein_length_mm")[0], lengths[0]);
    EXPECT_NE(column("leaves.csv", "vein_length_px")[1], lengths[1]);
    EXPECT_EQ(column("images.csv", "review")[0], "accepted");
    EXPECT_TRUE(bytesOf(m_folder / "out/report.html").contains("A person checked 1 of the leaves"));
    judge(0, Verdict::None);
    EXPECT_EQ(run().size(), 1);
    expectSameAsAFreshRun();
}

TEST_F(Accepted, ResultsGainNewKindsOfFileIfNothingElseChanges)
{
    run();
    judge(0, Verdict::Accepted);
    m_recipe.settings.writeSvg = true;
    m_recipe.umPerPx = 10;
    EXPECT_EQ(run().size(), 4);
    EXPECT_EQ(column("images.csv", "review")[0], "accepted");
}

TEST_F(Accepted, AMergeKeepsTheReviewsOfItsShardsAndOfItsFolder)
{
    run("0", {0, 2});
    run("1", {1, 2});
    correct("0", 0);
    judge(0, Verdict::Accepted, "1");
    judge(1, Verdict::Rejected, "1");
    const auto merge = [this] { mergeShards({m_folder / "0", m_folder / "1"}, m_folder / "out"); };
    merge();
    EXPECT_THAT(column("images.csv", "review"), ElementsAre("", "accepted", "", "rejected"));
    EXPECT_THAT(column("leaves.csv", "corrections"), ElementsAre("1", "0", "0"));
    correct("out", 2);
    const auto files = visibleFilesIn(m_folder / "out");
    merge();
    EXPECT_TRUE(visibleFilesIn(m_folder / "out") == files);
    EXPECT_THAT(run(), testing::IsEmpty());
    EXPECT_THAT(column("leaves.csv", "corrections"), ElementsAre("1", "0", "1"));
}

TEST_F(Accepted, TheCommandLineReadsRulersAndSetsTraitsBesideATracing)
{
    const SyntheticLeaf leaf = generateLeaf(1);
    writePng(m_folder / "ruled/a.png", leaf.pixels, Scale{60, ScaleSource::Dpi});
    writePng(m_folder / "traced/a.png", leaf.majorVeins);
    EXPECT_THAT(cli("extract ruled --method none -o read").out, HasSubstr("contradicts"));
    EXPECT_THAT(column("images.csv", "scale_source", "read"), ElementsAre("ruler-found"));
    EXPECT_THAT(column("images.csv", "flags", "read"), ElementsAre("wrong tag"));
    cli("extract ruled --method none --set scale.read_rulers=false -o read");
    EXPECT_THAT(column("images.csv", "scale_source", "read"), ElementsAre("dpi"));

    for (int again = 0; again < 2; ++again)
        EXPECT_THAT(cli("evaluate ruled --tracings traced --preset major-veins --traits t.csv --plot t.svg").out,
                    HasSubstr("vla_per_mm"));
    const auto vla = readCsv(m_folder / "t.csv").at(0);
    EXPECT_NEAR(std::stod(vla.at("nervure")) / std::stod(vla.at("person")), 1, 0.2);
    EXPECT_TRUE(bytesOf(m_folder / "t.svg").contains("Secondaries"));
}

} // namespace
} // namespace nervure::test

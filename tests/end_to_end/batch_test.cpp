#include "core/project/project_file.h"
#include "core/project/project_images.h"
#include "core/run/merge.h"
#include "core/traits/leaf_traits.h"
#include "tests/end_to_end/batch_fixture.h"
#include "tests/support/phantoms.h"

#include <opencv2/imgproc.hpp>
#include <sys/resource.h>

#include <csignal>

namespace nervure::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::Not;

TEST_F(Batch, DoesAgainOnlyWhatHasChanged)
{
    EXPECT_EQ(run().size(), 4);
    EXPECT_THAT(run(), ElementsAre());
    const auto time = fs::last_write_time(m_folder / "in/b.png");
    writeMask("b.png", 31);
    fs::last_write_time(m_folder / "in/b.png", time);
    fs::remove(m_folder / "out/orders/site/c.png.png");
    fs::remove(m_folder / "in/a.png");
    writeMask("e.png", 33);
    EXPECT_THAT(run("out", {}, OtherResults::Delete), ElementsAre("b.png", "e.png", "site/c.png"));
    expectSameAsAFreshRun();

    ImageRecord& record = m_recipe.images[tasks()[0].read({}).pixelHash];
    record.scale = Scale{5, ScaleSource::Ruler};
    EXPECT_THAT(run(), ElementsAre("b.png"));
    record.specimen = {{"species", "x"}};
    EXPECT_THAT(run(), ElementsAre());
    EXPECT_THAT(column("leaves.csv", "species"), ElementsAre("x", "", "", ""));
    m_recipe.umPerPx = 7;
    EXPECT_EQ(run().size(), 4);
    m_recipe.settings.maskFormat = MaskFormat::Tiff;
    EXPECT_EQ(run().size(), 4);
    expectSameAsAFreshRun();
}

TEST_F(Batch, CarriesOnWhereItStopped)
{
    runAndCancel();
    EXPECT_TRUE(fs::exists(m_folder / "out/veins/b.png.png"));
    EXPECT_FALSE(fs::exists(m_folder / "out/images.csv"));
    EXPECT_THAT(run(), ElementsAre("site/c.png", "site/deep/d.png"));
    expectSameAsAFreshRun();
}

TEST_F(Batch, NeverShowsTwoRecipesAtOnce)
{
    run();
    const auto before = visibleFilesIn(m_folder / "out");
    m_recipe.settings.writeSvg = true;
    runAndCancel();
    EXPECT_TRUE(visibleFilesIn(m_folder / "out") == before);
    EXPECT_EQ(run().size(), 2);
    expectSameAsAFreshRun();

    runAndCancel("cut");
    m_recipe.settings.writeSvg = false;
    runAndCancel("cut");
    EXPECT_FALSE(fs::exists(m_folder / "cut/drawings/a.png.svg"));
    run("cut");
    expectSameAsAFreshRun("cut");
}

TEST_F(Batch, RecoversFromAKillInTheMidstOfReplacing)
{
    run();
    m_recipe.umPerPx = 3;
    runAndCancel();
    fs::remove(m_folder / "out/images.csv");
    fs::rename(m_folder / "out/.nervure/staged/veins/a.png.png", m_folder / "out/veins/a.png.png");
    EXPECT_THAT(run(), ElementsAre("a.png", "site/c.png", "site/deep/d.png"));
    expectSameAsAFreshRun();
}

TEST_F(Batch, AnImageThatCannotBeReadOrNamedFailsAloneAndIsTriedAgain)
{
    writeBytes(m_folder / "in/cut.png", bytesOf(m_folder / "in/a.png").left(300));
    fs::copy_file(m_folder / "in/a.png", m_folder / "in" / (std::string(250, 'z') + ".png"));
    run();
    EXPECT_THAT(column("images.csv", "status"), ElementsAre("ok", "ok", "failed", "ok", "ok", "failed"));
    EXPECT_THAT(column("images.csv", "message").back(),
                testing::AllOf(HasSubstr("shorter"), Not(HasSubstr(toQString(m_folder.path()).toStdString()))));
    EXPECT_EQ(run().size(), 2);
}

TEST_F(Batch, ASecondRunIntoTheFolderIsRefused)
{
    std::string refusal;
    extractAll(tasks(), m_recipe,
               {.folder = m_folder / "out", .onImage = [&](const ImageResult& result) {
                    if (result.name() == "a.png")
                        refusal = runCli(m_folder.path(), {"measure", "in", "--dpi", "100", "-o", "out"}).err;
                }});
    EXPECT_THAT(refusal, HasSubstr("Another run is writing to out"));
    expectSameAsAFreshRun();
}

TEST_F(Batch, AFullDiskEndsTheRunAndDamagesNothing)
{
    run();
    const auto before = visibleFilesIn(m_folder / "out");
    m_recipe.umPerPx = 3;
    // A limit on the size of files makes writes fail at each stage in turn.
    for (const rlim_t bytes : {1000, 9000, 30000, 90000}) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{bytes, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const std::string error = errorOf([&] { run(); });
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(error, testing::ContainsRegex("not written|the disk is full")) << bytes;
        EXPECT_TRUE(visibleFilesIn(m_folder / "out") == before) << bytes;
    }
    run();
    expectSameAsAFreshRun();
}

TEST_F(Batch, AnImageThatWillNotFitIsRefusedWithTheAmount)
{
    writePng(m_folder / "in/large.png", cv::Mat1b(6000, 6000, uchar{0}));
    const CliResult result = runCli(m_folder.path(), {"measure", "in", "--memory", "300", "-o", "out"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::ContainsRegex("large.png needs about 5[0-9][0-9] MB of memory, and only 300 MB"));
    EXPECT_THAT(result.out, HasSubstr("4 of 5"));
}

TEST_F(Batch, MergedShardsEqualOneRun)
{
    writeBytes(m_folder / "in/cut.png", "no image");
    std::vector<Path> shards;
    for (int index = 0; const char* name : {"0", "1", "2", "3", "4", "5"}) {
        EXPECT_EQ(run(name, {index, 6}).size(), index < 5 ? 1 : 0);
        shards.insert(shards.begin(), m_folder / name);
        ++index;
    }
    for (int round = 0; round < 2; ++round) {
        mergeShards(shards, m_folder / "out");
        expectSameAsAFreshRun();
    }
    EXPECT_THAT(run(), ElementsAre("cut.png"));
}

TEST_F(Batch, MergingRefusesWhatIsNotOneWholeRun)
{
    const auto refusal = [&](const std::vector<const char*>& names) {
        std::vector<Path> shards;
        std::ranges::transform(names, std::back_inserter(shards), [&](const char* name) { return m_folder / name; });
        return errorOf([&] { mergeShards(shards, m_folder / "out"); });
    };
    runAndCancel("0", {0, 2});
    run("1", {1, 2});
    EXPECT_THAT(refusal({"0", "1"}), HasSubstr("has not finished"));
    EXPECT_THAT(refusal({"1"}), HasSubstr("Shard 0/2 is missing"));
    EXPECT_THAT(refusal({"1", "1"}), HasSubstr("the same shard"));
    run("third", {0, 3});
    EXPECT_THAT(refusal({"third", "1"}), HasSubstr("not shards of one run"));
    writeMask("0.png", 30);
    run("0", {0, 2});
    EXPECT_THAT(refusal({"0", "1"}), HasSubstr("not shards of one run"));
    m_recipe.umPerPx = 3;
    run("1", {1, 2});
    EXPECT_THAT(refusal({"0", "1"}), HasSubstr("different recipes"));
    run("0", {0, 2});
    fs::remove(m_folder / "0/veins/0.png.png");
    EXPECT_THAT(refusal({"0", "1"}), HasSubstr("is missing or has changed"));
    EXPECT_FALSE(fs::exists(m_folder / "out"));
}

TEST_F(Batch, TheTablesFollowTheVerdicts)
{
    run();
    judge(0, Verdict::Accepted);
    judge(1, Verdict::Rejected);
    EXPECT_THAT(column("images.csv", "review"), ElementsAre("accepted", "rejected", "", ""));
    for (const char* table : {"leaves.csv", "veins.csv", "areoles.csv"})
        EXPECT_THAT(column(table, "image"),
                    testing::AllOf(testing::Contains("a.png"), Not(testing::Contains("b.png"))));
    m_recipe.settings.writeSvg = true;
    run();
    EXPECT_THAT(column("images.csv", "review"), ElementsAre("accepted", "rejected", "", ""));
    m_recipe.umPerPx = 3;
    fs::rename(m_folder / "in/b.png", m_folder / "in/b2.png");
    run();
    EXPECT_THAT(column("images.csv", "review"), ElementsAre("accepted", "rejected", "", ""));
    writeMask("b2.png", 30);
    run();
    EXPECT_EQ(column("leaves.csv", "image").size(), 4);
}

TEST_F(Batch, CorrectionsFromReviewOutliveANewRunUnlessAProjectSpeaks)
{
    run();
    ImageTask task = tasks()[1];
    const std::string hash = task.read({}).pixelHash;
    redoImages(m_folder / "out", {task},
               {{hash, {"b.png", {}, {.veins = {{VeinEditKind::MoveBase, {{{100, 190}}}}}}}}});
    EXPECT_THAT(run(), ElementsAre());
    m_recipe.umPerPx = 3;
    run();
    EXPECT_THAT(column("leaves.csv", "corrections"), ElementsAre("0", "1", "0", "0"));

    task.pixelHash = hash;
    const Losses losses = lossesOf({task}, m_recipe, m_folder / "out");
    EXPECT_THAT(losses.corrections, ElementsAre("b.png"));
    EXPECT_EQ(losses.otherImages.size(), 3);
    extractAll({task}, m_recipe, {m_folder / "out", {}, OtherResults::Delete});
    EXPECT_THAT(column("leaves.csv", "corrections"), ElementsAre("0"));
}

TEST_F(Batch, FollowsAFolderOfImagesThatHasMoved)
{
    run();
    fs::rename(m_folder / "in", m_folder / "moved");
    EXPECT_THAT(runCli(m_folder.path(), {"measure", "moved", "-o", "out"}).out, HasSubstr("4 of them earlier"));
    fs::remove(m_folder / "moved/a.png");
    EXPECT_THAT(runCli(m_folder.path(), {"measure", "moved", "-o", "out"}).err, HasSubstr("such as a.png"));
}

TEST_F(Batch, ARunInWhichEveryImageFailsLeavesTheEarlierResults)
{
    run();
    const auto before = visibleFilesIn(m_folder / "out");
    EXPECT_THAT(cli("measure in --dpi 90 --memory 5 --prune -o out").err, HasSubstr("Every image failed"));
    EXPECT_TRUE(visibleFilesIn(m_folder / "out") == before);
}

TEST_F(Batch, FlagsGiveTheReasonsWorstFirst)
{
    for (int i = 0; i < 5; ++i)
        writeMask("usual" + std::to_string(i) + ".png", 20.5 + i);
    writeMask("sparse.png", 60);
    writeMask("thin.png", 22, 2);
    Phantom broken = honeycomb(200, 21, 4);
    broken.veins.colRange(96, 104) = 0;
    // Pieces that leave the frame may be joined beyond it.
    cv::rectangle(broken.veins, {{}, broken.veins.size()}, 0, 12);
    writePng(m_folder / "in/broken.png", broken.veins);
    writePng(m_folder / "in/empty.png", cv::Mat1b(50, 50, uchar{0}));
    writeBytes(m_folder / "in/x.png", {});
    m_recipe.umPerPx = 3;
    const auto results = extractAll(tasks(), m_recipe, {m_folder / "out"}).results;
    const auto flags = flagsOf(results);
    Names worst;
    for (const size_t image : worstFirst(results, flags))
        for (const Flag& flag : flags[image])
            worst.push_back(results[image].name() + ' ' + flag.name());
    EXPECT_THAT(worst, ElementsAre("x.png failed", "empty.png no veins", "thin.png outlier", "thin.png too coarse",
                                   "sparse.png outlier", "broken.png fragmented"));
    m_recipe.umPerPx.reset();
    run();
    EXPECT_EQ(column("images.csv", "flags").front(), "no scale");
}

TEST(Review, TakesTheLeastSureOrdersFirst)
{
    std::vector<ImageResult> results(3, {.scale = Scale{10, ScaleSource::Typed}});
    results[1].quality.orderDoubt = 0.3;
    results[2].quality.orderDoubt = 0.8;
    results[2].warnings = {{orderWarnings.front()}};
    const auto flags = flagsOf(results);
    EXPECT_THAT(worstFirst(results, flags), ElementsAre(2, 1, 0));
    EXPECT_THAT(flags[1], testing::IsEmpty());
    EXPECT_EQ(flags[2].at(0).kind, FlagKind::OddOrders);
}

TEST_F(Batch, TheReportStandsAloneAndKeepsNamesAsText)
{
    writeMask("<img src=x onerror=\"a\">%1.png", 25);
    writeBytes(m_folder / "in/<script>&.png", {});
    run();
    const std::string html = bytesOf(m_folder / "out/report.html").toStdString();
    EXPECT_THAT(html, testing::AllOf(HasSubstr("&lt;img src=x onerror=&quot;a&quot;&gt;%1.png"),
                                     HasSubstr("&lt;script&gt;&amp;.png is empty"),
                                     HasSubstr("6 image(s) with Nervure " NERVURE_VERSION),
                                     HasSubstr("orders.major_only = false"), HasSubstr("<svg")));
    EXPECT_THAT(html, Not(testing::AnyOf(HasSubstr("<script"), HasSubstr("<img src=x"), HasSubstr("http:"),
                                         HasSubstr("https:"))));
    EXPECT_EQ(QString::fromStdString(html).count("src=\"data:image/jpeg;base64,/9j/"), 5);
}

TEST_F(Batch, TheCommandLineRunsAProjectWithItsScalesAndCorrections)
{
    InspectedImages found = inspectImages({m_folder / "in"});
    found.images[0].scale = Scale{10, ScaleSource::Ruler};
    found.images[0].edits.leaves = {{LeafEditKind::Exclude, {{0, 0}, {99, 0}, {99, 199}, {0, 199}}}};
    found.images[1].edits.veins = {{VeinEditKind::MoveBase, {{{100, 190}}}}};
    Project project{.settings = m_recipe.settings};
    appendImages(project.images, found);
    const auto open = ProjectFile::create(m_folder / "study.nervure", project);
    ASSERT_EQ(runCli(m_folder.path(), {"extract", "study.nervure", "-o", "out"}).status, 0);
    EXPECT_THAT(column("leaves.csv", "lamina_area_mm2"), ElementsAre("2", "", "", ""));
    EXPECT_THAT(column("leaves.csv", "corrections"), ElementsAre("0", "1", "0", "0"));
}

} // namespace
} // namespace nervure::test

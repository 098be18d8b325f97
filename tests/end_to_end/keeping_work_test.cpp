#include "core/codecs/image_encoder.h"
#include "core/formats/recipe_file.h"
#include "core/project/project_file.h"
#include "core/run/inputs.h"
#include "core/run/merge.h"
#include "tests/end_to_end/batch_fixture.h"

namespace nervure::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class KeepingWork : public Batch {
protected:
    /// Changes a byte and keeps the size and the time, so that only the contents tell.
    QByteArray retouch(const Path& name) const
    {
        const Path file = m_folder / name;
        const auto time = fs::last_write_time(file);
        QByteArray bytes = bytesOf(file);
        bytes[bytes.size() / 2] = static_cast<char>(bytes[bytes.size() / 2] ^ 1);
        fs::last_write_time(writeBytes(file, bytes), time);
        return bytes;
    }

    Names editedFiles(const char* folder = "out") const
    {
        Names names;
        for (const auto& [name, bytes] : visibleFilesIn(m_folder / folder))
            if (toQString(name).contains(".edited"))
                names.push_back(displayPath(name));
        return names;
    }

    void copyReleasedFolder() const
    {
        const Path released = Path(NERVURE_TEST_FILES) / "format-3";
        fs::remove_all(m_folder / "in");
        fs::copy(released / "scans", m_folder / "in");
        fs::copy(released / "results", m_folder / "out", fs::copy_options::recursive);
    }
};

TEST_F(KeepingWork, EditedFilesAreKeptBesideTheNewOnes)
{
    run();
    const QByteArray table = retouch("out/leaves.csv");
    const QByteArray mask = retouch("out/veins/site/c.png.png");
    const CliResult result = cli("measure in --dpi 100 -o out");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err,
                HasSubstr("leaves.csv was not as Nervure had written it, so it has been kept as leaves.edited.csv"));
    EXPECT_EQ(bytesOf(m_folder / "out/leaves.edited.csv"), table);
    EXPECT_EQ(bytesOf(m_folder / "out/veins/site/c.png.edited.png"), mask);
    EXPECT_THAT(column("leaves.csv", "um_per_px"), testing::Each("254"));

    const QByteArray again = retouch("out/leaves.csv");
    EXPECT_EQ(judge(0, Verdict::Rejected).size(), 1);
    EXPECT_EQ(bytesOf(m_folder / "out/leaves.edited-2.csv"), again);
    EXPECT_THAT(judge(1, Verdict::Rejected), IsEmpty());
    run();
    EXPECT_THAT(editedFiles(), ElementsAre("leaves.edited-2.csv", "leaves.edited.csv", "veins/site/c.png.edited.png"));
}

TEST_F(KeepingWork, NotEvenPruningDeletesWhatNervureDidNotWrite)
{
    run();
    for (const char* name : {"out/veins/mine.png", "out/overlays/site/figure.jpg", "out/veins/e.png.png"})
        writeBytes(m_folder / name, "my own");
    const QByteArray mask = retouch("out/veins/a.png.png");
    fs::remove(m_folder / "in/a.png");
    writeMask("e.png", 33);
    run("out", {}, OtherResults::Delete);
    for (const char* name : {"out/veins/mine.png", "out/overlays/site/figure.jpg", "out/veins/e.png.edited.png"})
        EXPECT_EQ(bytesOf(m_folder / name), "my own");
    EXPECT_EQ(bytesOf(m_folder / "out/veins/a.png.edited.png"), mask);
    EXPECT_FALSE(fs::exists(m_folder / "out/overlays/a.png.jpg"));
}

TEST_F(KeepingWork, TheResultsOfMissingImagesStayUntilTheyArePruned)
{
    m_recipe.images[tasks()[2].read({}).pixelHash] = {
        "site/c.png", Scale{5, ScaleSource::Ruler}, {}, {{"site", "wet"}}};
    run();
    const Names lengths = column("leaves.csv", "vein_length_mm");
    fs::rename(m_folder / "in/site", m_folder / "unmounted");
    const CliResult result = cli("measure in -o out");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("missing or cannot be read: 2, such as site/c.png"));
    EXPECT_EQ(column("leaves.csv", "vein_length_mm"), lengths);
    EXPECT_THAT(column("leaves.csv", "site"), ElementsAre("", "", "wet", ""));
    EXPECT_EQ(column("images.csv", "flags").at(2), "image missing");

    fs::rename(m_folder / "unmounted", m_folder / "in/site");
    EXPECT_THAT(run(), IsEmpty());
    expectSameAsAFreshRun();

    fs::remove_all(m_folder / "in/site");
    EXPECT_EQ(cli("measure in --prune -o out").status, 0);
    EXPECT_THAT(column("leaves.csv", "image"), ElementsAre("a.png", "b.png"));
    EXPECT_FALSE(fs::exists(m_folder / "out/veins/site/c.png.png"));
}

TEST_F(KeepingWork, AnImageThatCannotBeReadKeepsItsResults)
{
    run();
    const QByteArray leaves = bytesOf(m_folder / "out/leaves.csv");
    fs::remove(m_folder / "in/a.png");
    fs::remove(m_folder / "out/images.csv");
    fs::create_symlink(m_folder / "unmounted/a.png", m_folder / "in/a.png");
    writeBytes(m_folder / "in/b.png", bytesOf(m_folder / "in/b.png").left(300));
    EXPECT_EQ(cli("measure in -o out").status, 1);
    EXPECT_EQ(bytesOf(m_folder / "out/leaves.csv"), leaves);
    EXPECT_TRUE(fs::exists(m_folder / "out/veins/a.png.png") && fs::exists(m_folder / "out/veins/b.png.png"));
}

TEST_F(KeepingWork, ResultsThatCannotBeMadeAgainAreNeitherLostNorMixedWithOtherSettings)
{
    run();
    const auto before = visibleFilesIn(m_folder / "out");
    const auto expectRefusal = [&](const char* words) {
        const CliResult result = cli(words);
        EXPECT_EQ(result.status, 2) << words;
        EXPECT_THAT(result.err, HasSubstr("--prune")) << words;
        EXPECT_TRUE(visibleFilesIn(m_folder / "out") == before) << words;
    };
    expectRefusal("measure in --dpi 90 --memory 5 -o out");
    writeBytes(m_folder / "in/b.png", "damaged");
    expectRefusal("measure in --dpi 90 -o out");
    fs::remove(m_folder / "in/b.png");
    expectRefusal("measure in --dpi 90 -o out");
    // A camera starts its numbers again for the next batch.
    fs::rename(m_folder / "in", m_folder / "first");
    writeMask("a.png", 40);
    fs::rename(m_folder / "in", m_folder / "second");
    expectRefusal("measure second -o out");
}

TEST_F(KeepingWork, ANewPictureUnderAnOldNameLeavesTheOldOnesResultsInAFolderOfTheirOwn)
{
    run();
    const QByteArray mask = bytesOf(m_folder / "out/veins/b.png.png");
    const std::string length = column("leaves.csv", "vein_length_px").at(1);
    writeMask("b.png", 40);
    EXPECT_THAT(cli("measure in -o out").err,
                HasSubstr("such as b.png. The results of the earlier pictures have been kept in out/replaced-1"));
    EXPECT_EQ(bytesOf(m_folder / "out/replaced-1/veins/b.png.png"), mask);
    EXPECT_THAT(column("leaves.csv", "vein_length_px", "out/replaced-1"), ElementsAre(length));
    fs::remove_all(m_folder / "out/replaced-1");
    expectSameAsAFreshRun();
}

TEST_F(KeepingWork, APictureThatHasAnotherNameOrFormatIsCountedOnce)
{
    run();
    fs::rename(m_folder / "in/b.png", m_folder / "in/a.png");
    writeBytes(m_folder / "in/site/c.tif", encodeImage(readPixels(m_folder / "in/site/c.png"), ImageFormat::Tiff));
    fs::remove(m_folder / "in/site/c.png");
    run();
    EXPECT_THAT(column("leaves.csv", "image"), ElementsAre("a.png", "site/c.tif", "site/deep/d.png"));
    EXPECT_THAT(column("leaves.csv", "image", "out/replaced-1"), ElementsAre("a.png"));
}

TEST_F(KeepingWork, AShardTakesNothingOutOfAFolderThatIsNotItsOwn)
{
    run();
    run("0", {0, 2});
    for (const char* folder : {"out", "0"}) {
        const auto before = visibleFilesIn(m_folder / folder);
        EXPECT_THAT(errorOf([&] { run(folder, {1, 2}); }), HasSubstr("results of other images"));
        EXPECT_TRUE(visibleFilesIn(m_folder / folder) == before);
    }
}

TEST_F(KeepingWork, SamplesInAFolderOfResultsAreNotOutdatedResults)
{
    ASSERT_EQ(cli("sample -o out").status, 0);
    run();
    EXPECT_TRUE(fs::exists(m_folder / "out/images/synthetic-leaf-1.png"));
}

TEST_F(KeepingWork, ShardsAndTheirMergeKeepTheResultsOfAMissingImage)
{
    const auto runShards = [&] {
        run("0", {0, 2});
        run("1", {1, 2});
        mergeShards({m_folder / "0", m_folder / "1"}, m_folder / "out");
    };
    runShards();
    const QByteArray leaves = bytesOf(m_folder / "out/leaves.csv");
    fs::remove(m_folder / "in/a.png");
    runShards();
    EXPECT_EQ(bytesOf(m_folder / "out/leaves.csv"), leaves);
    for (const char* shard : {"0", "1"})
        fs::remove_all(m_folder / shard);
    runShards();
    EXPECT_EQ(bytesOf(m_folder / "out/leaves.csv"), leaves);
    mergeShards({m_folder / "0", m_folder / "1"}, m_folder / "out", OtherResults::Delete);
    expectSameAsAFreshRun();
}

TEST_F(KeepingWork, ARecipeRejectsWhatTheReviewDid)
{
    fs::copy_file(m_folder / "in/b.png", m_folder / "in/b2.png");
    run();
    judge(2, Verdict::Rejected);
    fs::copy_file(m_folder / "out/recipe.json", m_folder / "sent.json");
    ASSERT_EQ(cli("measure in --recipe sent.json -o new").status, 0);
    EXPECT_THAT(column("images.csv", "review", "new"), ElementsAre("", "", "rejected", "", ""));
    EXPECT_TRUE(visibleFilesIn(m_folder / "new") == visibleFilesIn(m_folder / "out"));

    for (const char* words : {"measure in --recipe sent.json --shard 0/2 -o 0",
                              "measure in --recipe sent.json --shard 1/2 -o 1", "merge 0 1 -o merged"})
        ASSERT_EQ(cli(words).status, 0) << words;
    EXPECT_TRUE(visibleFilesIn(m_folder / "merged") == visibleFilesIn(m_folder / "out"));

    judge(2, Verdict::None, "new");
    ASSERT_EQ(cli("measure in --recipe sent.json -o new").status, 0);
    EXPECT_THAT(column("images.csv", "review", "new"), testing::Each(""));
    EXPECT_THAT(readRecipe(m_folder / "new/recipe.json").rejected, IsEmpty());
}

TEST_F(KeepingWork, LinkedFoldersAreFollowedOnce)
{
    fs::rename(m_folder / "in/site", m_folder / "elsewhere");
    writePng(m_folder / "beside.png", cv::Mat1b(4, 4, 9));
    fs::create_directory_symlink(m_folder / "elsewhere", m_folder / "in/site");
    fs::create_directory_symlink(m_folder / "in", m_folder / "elsewhere/loop");
    fs::create_directory_symlink(m_folder.path(), m_folder / "in/up");
    fs::create_directory_symlink("deep", m_folder / "elsewhere/alias");
    fs::create_directory_symlink(m_folder / "unmounted", m_folder / "in/drive.2021");
    const CliResult result = cli("measure in -o out");
    EXPECT_THAT(column("images.csv", "image"),
                ElementsAre("a.png", "b.png", "drive.2021", "site/c.png", "site/deep/d.png"));
    EXPECT_THAT(result.err, HasSubstr("drive.2021 is a link to something that is not there"));
}

TEST_F(KeepingWork, ASettingThatTheMethodDoesNotReadRedoesNothing)
{
    run();
    Settings& settings = m_recipe.settings;
    settings.ants.colony.count = 7;
    settings.ridge.filter.scales = 1;
    settings.rules.k = 3;
    settings.veins.thresholdPercent = 30;
    settings.seed = 9;
    settings.writeProbability = true;
    EXPECT_THAT(run(), IsEmpty());
    expectSameAsAFreshRun();
    settings.method = methodId<AntColony>;
    settings.leaves.wholeFrame = true;
    run();
    settings.seed = 10;
    EXPECT_EQ(run().size(), 4);
}

TEST_F(KeepingWork, NoOutputReplacesAFileOfAnotherKind)
{
    ASSERT_EQ(cli("sample -o s").status, 0);
    run();
    ProjectFile::create(m_folder / "study.nervure", {});
    writeBytes(m_folder / "photo.gif", bytesOf(m_folder / "in/a.png"));
    const auto before = visibleFilesIn(m_folder.path());
    const QString train = "train s/images --labels s/labels --mode published -o ";
    const QString evaluate = "evaluate s/images/synthetic-leaf-3.png --tracings s/tracings -o ";
    for (const QString& words : QStringList{train + "study.nervure", train + "out/recipe.json", train + "in/a.png",
                                            evaluate + "out/leaves.csv", "animate in/b.png -o photo.gif"})
        EXPECT_THAT(cli(words).err, HasSubstr("is another kind of file")) << words.toStdString();
    EXPECT_THAT(errorOf([&] { ProjectFile::create(m_folder / "out/leaves.csv", {}); }), HasSubstr("another kind"));
    EXPECT_TRUE(visibleFilesIn(m_folder.path()) == before);
    for (int round = 0; round < 2; ++round)
        for (const QString& words : QStringList{train + "model.json", evaluate + "scores.csv"})
            EXPECT_EQ(cli(words).status, 0) << words.toStdString();
    writeBytes(m_folder / "scores.csv", bytesOf(m_folder / "scores.csv") + "my mean,1,1,1,1\n");
    EXPECT_THAT(cli(evaluate + "scores.csv").err, HasSubstr("left as it is"));
    for (int round = 0; round < 2; ++round)
        for (const QString film : {"ants.gif", "ants.webp"})
            EXPECT_EQ(cli("animate in/b.png --preset wing --set ants.steps=9 -o " + film).status, 0);

    const QByteArray labels = retouch("s/labels/synthetic-leaf-1.png");
    EXPECT_THAT(cli("sample -o s").err, HasSubstr("has been kept"));
    EXPECT_THAT(editedFiles("s"), ElementsAre("labels/synthetic-leaf-1.edited.png"));
    EXPECT_EQ(bytesOf(m_folder / "s/labels/synthetic-leaf-1.edited.png"), labels);
}

TEST_F(KeepingWork, AFolderFromFormatThreeKeepsItsVerdictsItsVersionAndItsEditedFiles)
{
    copyReleasedFolder();
    ASSERT_EQ(cli("measure in --recipe out/recipe.json -o new").status, 0);
    EXPECT_THAT(column("leaves.csv", "image", "new"), ElementsAre("a.png", "c.png"));

    retouch("out/veins.csv");
    writeBytes(m_folder / "out/veins/a.png.png", "retouched");
    judge(2, Verdict::Rejected);
    EXPECT_THAT(column("images.csv", "review"), ElementsAre("accepted", "rejected", "rejected"));
    EXPECT_THAT(bytesOf(m_folder / "out/recipe.json").toStdString(), HasSubstr(R"("nervure_version": "0.2.0")"));
    EXPECT_THAT(bytesOf(m_folder / "out/report.html").toStdString(), HasSubstr("with Nervure 0.2.0."));

    ASSERT_EQ(cli("measure in --um-per-px 5 -o out").status, 0);
    EXPECT_THAT(column("images.csv", "review"), ElementsAre("accepted", "rejected", "rejected"));
    EXPECT_THAT(column("images.csv", "flags").front(), HasSubstr("older version"));
    EXPECT_THAT(editedFiles(), ElementsAre("veins.edited.csv"));
    EXPECT_EQ(bytesOf(m_folder / "out/veins/a.png.png"), "retouched");
    EXPECT_THAT(bytesOf(m_folder / "out/report.html").toStdString(), HasSubstr("with Nervure 0.2.0 and"));
}

} // namespace
} // namespace nervure::test

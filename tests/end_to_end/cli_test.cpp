#include "core/codecs/scan_reader.h"
#include "core/formats/model_file.h"
#include "core/learning/resampling.h"
#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

namespace nervure::test {
namespace {

namespace fs = std::filesystem;

class CommandLine : public testing::Test {
protected:
    CommandLine()
    {
        for (const uint64_t seed : {1, 2}) {
            const SyntheticLeaf leaf = smallLeaf(seed);
            const std::string name = seed == 1 ? "a.png" : "site/b.png";
            writePng(m_folder / "scans" / name, withoutRuler(leaf.pixels),
                     seed == 1 ? std::optional(Scale{100, ScaleSource::Dpi}) : std::nullopt);
            writePng(m_folder / "tracings" / name, leaf.majorVeins);
        }
        writePng(m_folder / "labels/a.png", exampleStrokes(smallLeaf(1), 1).dense());
    }

    CliResult run(const QString& words) const { return runCli(m_folder.path(), words.split(' ')); }
    std::string text(const char* name) const { return bytesOf(m_folder / name).toStdString(); }

    std::map<Path, QByteArray> filesIn(const char* name) const { return visibleFilesIn(m_folder / name); }

    TemporaryFolder m_folder;
};

TEST_F(CommandLine, TrainsExtractsAndEvaluates)
{
    const CliResult trained = run("train scans --labels labels --mode published -o m.json");
    ASSERT_EQ(trained.status, 0) << trained.err;
    EXPECT_THAT(trained.err, HasSubstr("site/b.png is left out"));
    EXPECT_THAT(trained.out, HasSubstr("Held out by stroke"));

    ASSERT_EQ(run("extract scans --model m.json -o out").status, 0);
    EXPECT_EQ(text("out/images.csv"), "\xef\xbb\xbfimage,status,message,um_per_px,scale_source,leaves,flags,review,"
                                      "specimen_kind,leaves_done,leaves_rejected\n"
                                      "a.png,ok,,100,dpi,1,too coarse,,fresh-leaf,0,\nsite/b.png,ok,,,unknown,1,\"too "
                                      "coarse; no scale\",,fresh-leaf,0,\n");
    const cv::Mat1b truth = smallLeaf(2).majorVeins;
    const cv::Mat1b veins = readPixels(m_folder / "out/veins/site/b.png.png");
    EXPECT_GT(overlap(veins, truth), overlapWithEdgesOut(truth, 1));
    EXPECT_TRUE(same(veins, veinsOf(scanOf(withoutRuler(smallLeaf(2).pixels)), readModel(m_folder / "m.json"))));
    const Scan lamina = readScan(ImageSource::ofFile(m_folder / "out/lamina/a.png.png"));
    EXPECT_DOUBLE_EQ(lamina.scale.value().umPerPx, 100);
    const int area = cv::countNonZero(lamina.pixels);
    EXPECT_THAT(text("out/leaves.csv"), HasSubstr(std::to_string(area) + ',' + formatNumber(area / 100.0) + ','));
    EXPECT_EQ(readPixels(m_folder / "out/overlays/a.png.jpg").size(), lamina.size());

    const CliResult scored = run("evaluate scans --tracings tracings --model m.json -o scores.csv");
    EXPECT_EQ(scored.status, 0);
    EXPECT_THAT(scored.err, HasSubstr("a.png is left out: the model was trained on it"));
    // It scores the mask that `extract` wrote, to the seven digits of a table.
    const cv::Mat1b scoredTruth = truth & readPixels(m_folder / "out/lamina/site/b.png.png");
    EXPECT_NEAR(QString::fromStdString(text("scores.csv")).section(',', -1).toDouble(),
                centrelineF1(veins, scoredTruth), 1e-6);
}

TEST_F(CommandLine, GivesTheSameBytesOnAnyThreadsAndFromItsRecipe)
{
    ASSERT_EQ(run("train scans --tracings tracings --seed 3 --threads 1 -o m1.json").status, 0);
    ASSERT_EQ(run("train scans --tracings tracings --seed 3 --threads 4 -o m4.json").status, 0);
    EXPECT_EQ(text("m1.json"), text("m4.json"));
    ASSERT_EQ(run("extract scans --model m1.json --dpi 600 --set veins.close_gaps=true --threads 1 -o one").status, 0);
    ASSERT_EQ(run("extract scans --recipe one/recipe.json --threads 4 -o four").status, 0);
    EXPECT_EQ(filesIn("one").size(), 16);
    EXPECT_TRUE(filesIn("one") == filesIn("four"));
    EXPECT_THAT(text("four/images.csv"), HasSubstr("site/b.png,ok,,42.33333,typed"));
}

TEST_F(CommandLine, NeedsNoModelAndCanWriteTheProbability)
{
    ASSERT_EQ(run("extract scans --set output.probability=true --set veins.least_evidence=0 --set veins.least_hole=0 "
                  "--set veins.complete=false --set veins.redraw=false -o out")
                  .status,
              0);
    EXPECT_THAT(text("out/recipe.json"), HasSubstr(R"("method": "auto")"));
    const cv::Mat1b veins = readPixels(m_folder / "out/veins/a.png.png");
    const Scan scan = scanOf(smallLeaf().pixels);
    EXPECT_TRUE(same(readPixels(m_folder / "out/probability/a.png.png"), analyse(scan, {}).found.probability.levels));
    EXPECT_TRUE(same(readPixels(m_folder / "out/probability/a.png.png") > 127, veins));
}

TEST_F(CommandLine, TrainsOnImagesOfSeveralScalesAtTheirCommonOne)
{
    const SyntheticLeaf leaf = smallLeaf(3);
    for (const auto& [name, zoom] : {std::pair("fine.png", 2), {"usual.png", 1}}) {
        writePng(m_folder / "scans" / name, resampledTo(withoutRuler(leaf.pixels), leaf.pixels.size() * zoom),
                 Scale{100.0 / zoom, ScaleSource::Dpi});
        writePng(m_folder / "tracings" / name, resampledTo(leaf.majorVeins, leaf.pixels.size() * zoom) > 127);
    }
    EXPECT_THAT(run("train scans --tracings tracings -o m.json").out, HasSubstr("scale is 100 micrometres"));
    ASSERT_EQ(run("extract scans/fine.png --model m.json -o out").status, 0);
    // A pixel at the model's scale is two here.
    const cv::Mat1b truth = readPixels(m_folder / "tracings/fine.png");
    const cv::Mat1b veins = readPixels(m_folder / "out/veins/fine.png.png");
    EXPECT_GT(overlap(veins, truth), overlapWithEdgesOut(truth, 2));
    EXPECT_GT(centrelineF1(veins, truth), realF1FromTracings);
}

TEST_F(CommandLine, EvaluatesAndReproducesAtTheScaleThatItIsGiven)
{
    ASSERT_EQ(run("train scans --labels labels -o m.json").status, 0);
    const QString evaluate = "evaluate scans --tracings tracings ";
    const auto scoresIn = [](const std::string& out) { return out.substr(0, out.find("\n\n")); };
    const std::string atModelsScale = scoresIn(run(evaluate + "--model m.json").out);
    const std::string coarser = run(evaluate + "--model m.json --um-per-px 254").out;
    EXPECT_EQ(scoresIn(run(evaluate + "--model m.json --um-per-px 100").out), atModelsScale);
    EXPECT_NE(scoresIn(coarser), atModelsScale);
    EXPECT_EQ(run(evaluate + "--model m.json --dpi 100").out, coarser);
    ASSERT_EQ(run("extract scans --model m.json --dpi 100 -o out").status, 0);
    EXPECT_EQ(run(evaluate + "--recipe out/recipe.json").out, coarser);

    // Files that state scales too far apart for one model.
    writePng(m_folder / "scans/site/b.png", smallLeaf(2).pixels, Scale{1, ScaleSource::Dpi});
    const QString reproduce =
        "reproduce scans --tracings tracings --set rules.mode=weighted --set ants.steps=20 -o papers";
    EXPECT_THAT(run(reproduce).err, HasSubstr("Check both scales"));
    EXPECT_EQ(run(reproduce + " --dpi 254").status, 0);
}

TEST_F(CommandLine, GivesTheSameBytesWithoutFusedMultiplyAdds)
{
    const auto resultsIn = [&](const QString& folder) {
        EXPECT_EQ(run("train scans --labels labels -o " + folder + "/model.json").status, 0);
        for (const QString method : {"auto", "ants", "ridge-canny"})
            EXPECT_EQ(run("extract scans --method " + method + " -o " + folder + '/' + method).status, 0);
        return visibleFilesIn(m_folder / toPath(folder));
    };
    const auto usual = resultsIn("usual");
    qputenv("OPENCV_CPU_DISABLE", "AVX512-SKX,AVX2,FMA3");
    qputenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-AVX2,-FMA");
    EXPECT_TRUE(resultsIn("plain") == usual);
    qunsetenv("OPENCV_CPU_DISABLE");
    qunsetenv("GLIBC_TUNABLES");
}

TEST_F(CommandLine, OneFileWithItsClassesSwappedStopsTheTraining)
{
    const cv::Mat1b strokes = exampleStrokes(smallLeaf(1), 1).dense();
    writePng(m_folder / "labkit/a.png", cv::Mat1b((3 - strokes) & (strokes != 0)));
    ASSERT_EQ(run("train scans --labels labels -o right.json").status, 0);
    ASSERT_EQ(run("train scans --labels labkit --vein-class 2 -o settled.json").status, 0);
    EXPECT_EQ(text("settled.json"), text("right.json"));
    writePng(m_folder / "labkit/b.png", cv::Mat1b(exampleStrokes(smallLeaf(2), 1).dense() & 2));
    const CliResult result = run("train scans --labels labkit -o m.json");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("--vein-class 2"));
    EXPECT_FALSE(fs::exists(m_folder / "m.json"));
}

TEST_F(CommandLine, OneBadImageFailsAlone)
{
    writeBytes(m_folder / "scans/cut.png", bytesOf(m_folder / "scans/a.png").left(5000));
    writePng(m_folder / "scans/blank.png", cv::Mat1b(50, 50, 240));
    writeBytes(m_folder / "scans/.hidden.png", {});
    writeBytes(m_folder / "scans/notes.txt", {});
    const CliResult result = run("extract scans --method none -o out");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("2 of 4"));
    EXPECT_THAT(text("out/images.csv"), HasSubstr("cut.png,failed,cut.png is cut off"));
    EXPECT_THAT(text("out/images.csv"), HasSubstr("No leaf was found in blank.png"));
}

TEST_F(CommandLine, TrainingAndEvaluatingPassOverAnImageThatWillNotFit)
{
    for (const char* name : {"scans/large.png", "tracings/large.png"})
        writePng(m_folder / name, cv::Mat1b(8000, 8000, uchar{0}));
    qputenv("SLURM_MEM_PER_NODE", "500");
    for (const char* words : {"train scans --tracings tracings -o m.json", "evaluate scans --tracings tracings"}) {
        const CliResult result = run(words);
        EXPECT_EQ(result.status, 1) << words;
        EXPECT_THAT(result.err,
                    testing::MatchesRegex("large.png needs about [0-9]+ MB of memory, and only 500 MB[^\n]*\n"));
    }
    qunsetenv("SLURM_MEM_PER_NODE");
}

TEST_F(CommandLine, AFolderOfResultsIsNeitherReadAsInputNorLeftMixed)
{
    ASSERT_EQ(run("extract scans --method none -o scans/out").status, 0);
    EXPECT_THAT(run("extract scans --method none --set output.mask_format=tiff -o scans/out").out, HasSubstr("2 of 2"));
    EXPECT_TRUE(fs::exists(m_folder / "scans/out/lamina/a.png.tif"));
    EXPECT_FALSE(fs::exists(m_folder / "scans/out/lamina/a.png.png"));
    const auto before = filesIn("scans/out");
    EXPECT_THAT(run("extract scans/a.png --method none -o scans/out").err, HasSubstr("Choose an empty folder"));
    EXPECT_TRUE(filesIn("scans/out") == before);
}

TEST_F(CommandLine, WrongCallsExitWithTwoAndWriteNothing)
{
    const auto before = filesIn("");
    const std::vector<std::pair<const char*, const char*>> calls{
        {"extract nowhere --method none -o out", "no such file or folder"},
        {"extract scans --method rules -o out", "Give --model"},
        {"extract scans --method magic -o out", "must be one of"},
        {"extract scans --method none --dpi 0 -o out", "scale must be"},
        {"extract scans --method none --set rules.k=3 -o out", "acts in training"},
        {"extract scans tracings --method none -o out", "both called a.png"},
        {"extract scans --model scans/a.png -o out", "not a JSON file"},
        {"extract scans --method ridge-canny --set ridge.low=9 -o out", "above the high one"},
        {"extract scans --shard 3/3 -o out", "I is from 0"},
        {"extract scans --shard 1 -o out", "takes I/N"},
        {"extract scans a.nervure -o out", "only input"},
        {"merge scans -o out", "no results that can be merged"},
        {"train scans -o m.json", "--labels"},
        {"train scans --labels labels --set rules.k=0 -o m.json", "0.1 to 500"},
        {"train scans --labels labels -o labels/a.png", "never overwritten"},
        {"train scans --labels tracings -o m.json", "use it as a tracing"},
        {"train scans --tracings tracings --regions labels -o m.json", "no region mask"}};
    for (const auto& [words, cause] : calls) {
        const CliResult result = run(words);
        EXPECT_EQ(result.status, 2) << words;
        EXPECT_THAT(result.err, HasSubstr(cause)) << words;
    }
    EXPECT_TRUE(filesIn("") == before);
}

TEST_F(CommandLine, TheExamplesInItsHelpWork)
{
    const QStringList examples = QString::fromStdString(run("--help").out).split('\n').filter("  nervure-cli ");
    EXPECT_GE(examples.size(), 3);
    for (const QString& line : examples)
        EXPECT_EQ(run(line.trimmed().section(' ', 1)).status, 0) << line.toStdString();
}

} // namespace
} // namespace nervure::test

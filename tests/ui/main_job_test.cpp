#include "core/image/masks.h"
#include "tests/ui/window_fixture.h"

#include <QCheckBox>

namespace nervure::test {
namespace {

/// Points of a mask, spread evenly down it.
std::vector<cv::Point> pointsOn(const cv::Mat1b& mask, size_t count)
{
    std::vector<cv::Point> all;
    cv::findNonZero(mask, all);
    std::vector<cv::Point> points(count);
    for (size_t i = 0; i < count; ++i)
        points[i] = all[all.size() * (2 * i + 1) / (2 * count)];
    return points;
}

TEST_F(Window, PaintsTrainsAndExportsWhatTheCommandLineDoes)
{
    const SyntheticLeaf leaf = smallLeaf();
    addLeaf(2, Scale{100, ScaleSource::Dpi});
    addLeaf(1);
    press(Qt::Key_1);
    press(Qt::Key_V);
    for (const cv::Point point : pointsOn(eroded(leaf.majorVeins, 1), 12))
        drag({point, point + cv::Point(0, 4)});
    for (const cv::Point point : pointsOn(leaf.majorVeins, 60))
        drag({point});
    press(Qt::Key_N);
    for (const cv::Point point : pointsOn(eroded(leaf.lamina & ~leaf.majorVeins, 8), 25))
        drag({point - cv::Point(2, 0), point + cv::Point(2, 0)});
    widget<QCheckBox>("watch").setChecked(false);
    press(Qt::Key_T);
    settle();
    EXPECT_THAT(textOf("trainingStatus"), HasSubstr("On held-out parts"));
    const cv::Mat1b onScreen = workspace().image.veins()->analysis.veins;
    EXPECT_GT(overlap(onScreen, leaf.majorVeins), 0.4);

    goTo(ui::Step::Export);
    for (const char* folder : {"window", "labels"})
        std::filesystem::create_directory(m_folder / folder);
    expectQuestion("Are these sizes right?", "These sizes are right");
    expectFileDialog(m_folder / "window");
    use("export");
    settle();
    expectFileDialog(m_folder / "labels");
    use("exportLabels");
    settle();
    expectFileDialog(m_folder / "window-model");
    use("saveModel");
    settle();

    ASSERT_EQ(
        runCli(m_folder.path(), {"train", "scans", "--labels", "labels", "--threads", "1", "-o", "cli-model.json"})
            .status,
        0);
    ASSERT_EQ(runCli(m_folder.path(), {"extract", "scans", "--model", "cli-model.json", "-o", "cli"}).status, 0);
    EXPECT_TRUE(bytesOf(m_folder / "window-model.json") == bytesOf(m_folder / "cli-model.json"));
    for (const char* file : {"veins/leaf1.png.png", "veins/leaf2.png.png", "lamina/leaf1.png.png",
                             "overlays/leaf1.png.jpg", "images.csv", "leaves.csv", "recipe.json"})
        EXPECT_TRUE(bytesOf(m_folder / "window" / file) == bytesOf(m_folder / "cli" / file)) << file;
    EXPECT_TRUE(same(readPixels(m_folder / "window/veins/leaf1.png.png"), onScreen));
}

TEST_F(Window, MillimetresNeedAConfirmedScale)
{
    addLeaf(1, Scale{100, ScaleSource::Dpi});
    std::filesystem::create_directory(m_folder / "out");
    expectQuestion("Are these sizes right?", "Export these in pixels");
    expectFileDialog(m_folder / "out");
    use("export");
    settle();
    EXPECT_THAT(bytesOf(m_folder / "out/images.csv").toStdString(), HasSubstr("leaf1.png,ok,,,unknown,1"));
    ASSERT_EQ(runCli(m_folder.path(), {"extract", "scans", "--recipe", "out/recipe.json", "-o", "again"}).status, 0);
    EXPECT_EQ(bytesOf(m_folder / "again/leaves.csv"), bytesOf(m_folder / "out/leaves.csv"));

    use("confirmScale");
    expectFileDialog(m_folder / "out");
    expectQuestion("Replace the results", "Replace");
    use("export");
    settle();
    EXPECT_THAT(bytesOf(m_folder / "out/images.csv").toStdString(), HasSubstr("leaf1.png,ok,,100,dpi,1"));
}

TEST_F(Window, TheSampleIsReadyToTrain)
{
    use("sample");
    settle();
    ASSERT_EQ(project().images.size(), 3);
    EXPECT_THAT(project().images[0]->source.name, HasSubstr("synthetic"));
    widget<QCheckBox>("watch").setChecked(false);
    use("train");
    settle();
    EXPECT_GT(project().model->heldOut.value().rates.truePositive, 0.8);
}

} // namespace
} // namespace nervure::test

#include "core/methods/ants/trails.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/plot.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSlider>
#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

class Methods : public Window {
protected:
    void choose(const char* box, const QString& text)
    {
        auto& combo = widget<QComboBox>(box);
        ASSERT_GE(combo.findText(text), 0);
        while (combo.currentText() != text)
            QTest::keyClick(&combo, combo.findText(text) > combo.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        settle();
    }

    void startWith(const QString& method)
    {
        addLeaf();
        goTo(ui::Step::Train);
        choose("method", method);
    }

    cv::Mat1b veins() { return workspace().image.veins()->analysis.veins; }

    cv::Mat1b commandLineVeins(const QStringList& options)
    {
        EXPECT_EQ(runCli(m_folder.path(), QStringList{"extract", "scans", "-o", "out"} + options).status, 0);
        return readPixels(m_folder / "out/veins/leaf1.png.png");
    }
};

TEST_F(Methods, ASliderPreviewsRidgeCannyAndCommitsWhenLetGo)
{
    startWith("Ridge-Canny");
    EXPECT_TRUE(same(veins(), commandLineVeins({"--method", "ridge-canny"})));
    EXPECT_THAT(textOf("ridgeFindings"), HasSubstr("Light veins"));
    const QImage before = canvas().grab().toImage();

    auto& slider = widget<QSlider>("ridge.low slider");
    const QPoint handle(7 + (slider.width() - 14) * slider.value() / slider.maximum(), slider.height() / 2);
    const QPoint farRight(slider.width() * 8 / 10, handle.y());
    QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
    QTest::mouseMove(&slider, farRight);
    waitUntil([&] { return canvas().grab().toImage() != before; });
    EXPECT_TRUE(project().settings.ridge.automaticThresholds);
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, farRight);
    settle();
    const RidgeParams& params = project().settings.ridge;
    EXPECT_FALSE(params.automaticThresholds);
    EXPECT_GT(params.lowThreshold, 100);
    EXPECT_EQ(params.highThreshold, params.lowThreshold) << "The high threshold is pushed along";
    EXPECT_THAT(textOf("whyEmpty"), HasSubstr("thresholds are too high"));
}

TEST_F(Methods, TheHistogramsThresholdsCanBeDragged)
{
    startWith("Ridge-Canny");
    const double low = widget<QDoubleSpinBox>("ridge.low").value();
    const double high = widget<QDoubleSpinBox>("ridge.high").value();
    QWidget* surface = widget<ui::Plot>("histogram").findChild<QWidget*>();
    QTest::qWait(50);
    for (int x = surface->width() - 5; x > 0 && project().settings.ridge.automaticThresholds; x -= 6) {
        QTest::mousePress(surface, Qt::LeftButton, {}, {x, 80});
        QTest::mouseMove(surface, {x + 30, 80});
        QTest::mouseRelease(surface, Qt::LeftButton, {}, {x + 30, 80});
    }
    EXPECT_GT(project().settings.ridge.highThreshold, high);
    EXPECT_EQ(project().settings.ridge.lowThreshold, low);
}

TEST_F(Methods, EachStageHasItsPictureAndAProfileSuggestsAScale)
{
    startWith("Ridge-Canny");
    std::set<double> brightnesses{cv::mean(canvas().scene().picture->levels.front())[0]};
    for (const char* stage : {"1  Response", "2  Orientation", "3  Suppressed", "4  Linked"}) {
        choose("stage", stage);
        brightnesses.insert(cv::mean(canvas().scene().picture->levels.front())[0]);
    }
    EXPECT_EQ(brightnesses.size(), 5);

    showTab("details", 6);
    press(Qt::Key_1);
    use("profile");
    const cv::Rect stalk = cv::boundingRect(smallLeaf().majorVeins.row(570));
    drag({{stalk.x - 15, 570}, {stalk.br().x + 15, 570}});
    EXPECT_THAT(textOf("profileAdvice"), HasSubstr("suits it"));
    use("adoptScale");
    EXPECT_NEAR(project().settings.ridge.filter.sigmaPx, stalk.width / 2.7, 0.6);
}

TEST_F(Methods, TheAntsPauseStepAndRestartWithoutChangingTheResult)
{
    startWith("Ant colony");
    const ui::AntShow& show = workspace().ants;
    waitUntil([&] { return show.frame().step > 2; });
    use("play");
    QTest::qWait(150);
    settle();
    const int paused = show.frame().step;
    use("step");
    waitUntil([&] { return show.frame().step > paused; });
    QTest::qWait(150);
    EXPECT_EQ(show.frame().step, paused + 1);
    ASSERT_EQ(show.coverage().size(), paused + 1);
    const double firstCoverage = show.coverage().front();
    use("restart");
    EXPECT_TRUE(show.coverage().empty());
    waitUntil([&] { return !show.coverage().empty(); });
    EXPECT_EQ(show.coverage().front(), firstCoverage);

    const auto trails = workspace().image.veins()->analysis.found.workingsAs<Trails>();
    typeInto("ants.threshold", "5");
    settle();
    EXPECT_EQ(workspace().image.veins()->analysis.found.workingsAs<Trails>(), trails);
    EXPECT_FALSE(show.onShow());
    EXPECT_TRUE(same(veins(), commandLineVeins({"--method", "ants", "--set", "ants.threshold=5"})));
}

TEST_F(Methods, ReleasedAntsAreAnEditThatTheExportKeeps)
{
    startWith("Ant colony");
    const cv::Mat1b before = veins();
    use("releaseAnts");
    drag({{170, 350}});
    settle();
    ASSERT_EQ(project().images[0]->edits.antReleases.size(), 1);
    EXPECT_FALSE(same(veins(), before));
    std::filesystem::create_directory(m_folder / "window");
    expectFileDialog(m_folder / "window");
    use("export");
    settle();
    EXPECT_TRUE(same(readPixels(m_folder / "window/veins/leaf1.png.png"), veins()));
    EXPECT_TRUE(same(commandLineVeins({"--recipe", "window/recipe.json"}), veins()));
    EXPECT_TRUE(std::filesystem::exists(m_folder / "window/pheromone/leaf1.png.png"));
    expectFileDialog(m_folder / "ants");
    use("saveAnimation");
    settle();
    EXPECT_TRUE(bytesOf(m_folder / "ants.gif").startsWith("GIF89a"));
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_TRUE(same(veins(), before));
}

TEST_F(Methods, TwoAreComparedSideBySideOrAsADifference)
{
    startWith("Ridge-Canny");
    showTab("details", 8);
    choose("compareWith", "Evolved rules");
    EXPECT_THAT(textOf("compareNote"), HasSubstr("overlap"));
    choose("compareWith", "Ant colony");
    auto& beside = widget<ui::Canvas>("comparisonCanvas");
    ASSERT_TRUE(beside.isVisible());
    beside.zoomBy(3);
    EXPECT_EQ(beside.viewport(), canvas().viewport());
    const cv::Mat1b ants = commandLineVeins({"--method", "ants"});
    EXPECT_TRUE(same(beside.scene().layers.back().values->levels.front(), ants));

    widget<QCheckBox>("difference").click();
    EXPECT_FALSE(beside.isVisible());
    EXPECT_TRUE(same(canvas().scene().layers.back().values->levels.front(), ants & ~veins()));
}

} // namespace
} // namespace nervure::test

#include "core/formats/model_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/plot.h"

#include <QCheckBox>
#include <QSlider>
#include <QTableWidget>

namespace nervure::test {
namespace {

class Live : public Window {
protected:
    cv::Mat1b veins() { return workspace().image.veins()->analysis.veins; }
    void tick(const char* box) { QTest::mouseClick(&widget<QCheckBox>(box), Qt::LeftButton, {}, {6, 8}); }

    void paintNonVein()
    {
        press(Qt::Key_N);
        drag({{140, 320}, {140, 390}});
        settle();
    }

    /// Clicks all over a plot until that has changed the settings.
    void clickAPointOf(const char* plot)
    {
        QWidget* surface = widget<ui::Plot>(plot).findChild<QWidget*>();
        const Settings before = project().settings;
        for (int at = 0; project().settings == before && at < surface->width() * surface->height(); at += 97)
            QTest::mouseClick(surface, Qt::LeftButton, {}, {at % surface->width() + 1, at / surface->width() + 1});
        settle();
    }
};

TEST_F(Live, AStrokeCorrectsTheAutomaticVeinsAndUndoBringsThemBack)
{
    addLeaf();
    const cv::Mat1b automatic = veins();
    EXPECT_TRUE(same(automatic, analyse(scanOf(smallLeaf().pixels), {}).veins));
    paintNonVein();
    const cv::Mat1b stroke = project().images[0]->labels.dense() != 0;
    EXPECT_LT(cv::countNonZero(veins() & stroke), cv::countNonZero(automatic & stroke) / 2);
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_FALSE(project().model);
    EXPECT_TRUE(same(veins(), automatic));
}

TEST_F(Live, CanBeSwitchedOffAndLeavesALoadedModelAlone)
{
    addLeaf();
    workspace().trainer.setLive(false);
    paintNonVein();
    EXPECT_FALSE(project().model);
    expectQuestion("not been trained on", "Cancel");
    use("export");
    workspace().trainer.setLive(true);
    settle();
    EXPECT_TRUE(project().model);

    writeModel({}, m_folder / "m.json", smallModel());
    expectFileDialog(m_folder / "m.json");
    expectQuestion("Replace this project", "Replace");
    use("loadModel");
    drag({{250, 320}, {250, 390}});
    settle();
    EXPECT_EQ(*project().model, smallModel());
}

TEST_F(Live, AModelOutlivesTheRemovalOfItsImages)
{
    addLeaf(2);
    addLabelledLeaf();
    workspace().document.setImages({}, {project().images.front()});
    settle();
    EXPECT_EQ(project().labelCounts().total(), 0);
    EXPECT_TRUE(project().model);
}

TEST_F(Live, CorrectingTheScaleRetrainsAtTheNewOne)
{
    addLabelledLeaf();
    const cv::Mat1b before = veins();
    for (const double umPerPx : {50, 150}) {
        workspace().document.editCurrentImage(
            {}, [=](ProjectImage& image) { image.scale = Scale{umPerPx, ScaleSource::Ruler}; });
        settle();
        EXPECT_EQ(project().model->classifier->workingScale().value().umPerPx, umPerPx);
        EXPECT_TRUE(same(veins(), before));
    }
}

TEST_F(Live, TheThresholdShowsWhileItsSliderIsHeldAndNeedsNoTraining)
{
    addLabelledLeaf();
    goTo(ui::Step::Train);
    const auto model = project().model;
    const int area = cv::countNonZero(veins());
    auto& slider = widget<QSlider>("veins.threshold slider");
    slider.setSliderDown(true);
    slider.setSliderPosition(10);
    const ui::Layer shown = canvas().scene().layers.back();
    EXPECT_EQ(shown.values, workspace().image.veins()->probability);
    EXPECT_NE(shown.palette[40], 0);
    EXPECT_EQ(shown.palette[5], 0);
    slider.setSliderDown(false);
    settle();
    EXPECT_GT(cv::countNonZero(veins()), area);
    EXPECT_EQ(project().model, model);
}

TEST_F(Live, ThePlotsSetTheThresholdAndK)
{
    addLabelledLeaf();
    goTo(ui::Step::Train);
    showTab("details", 2);
    clickAPointOf("thresholdPlot");
    EXPECT_NE(project().settings.veins.thresholdPercent, 50);
    showTab("details", 3);
    settle();
    clickAPointOf("kPlot");
    EXPECT_NE(project().model->params.k, 5);
    showTab("details", 4);
    EXPECT_EQ(widget<QTableWidget>("rules").rowCount(), project().model->classifier->ruleCount());
    settle();
    EXPECT_THAT(widget<QTableWidget>("rules").item(0, 2)->text().toStdString(), HasSubstr("% of the"));
}

TEST_F(Live, WhereNextVisitsNewDoubtfulPlacesInEveryImage)
{
    addLeaf(2);
    addLeaf(1);
    press(Qt::Key_U);
    std::set<std::tuple<int64_t, int, int>> places;
    std::set<int64_t> images;
    for (int asked = 0; asked < 8; ++asked) {
        press(Qt::Key_W);
        settle();
        const cv::Point middle = canvas().viewport().pixelAt(QRectF(canvas().rect()).center());
        const cv::Mat uncertainty = canvas().scene().layers.back().values->levels.front();
        EXPECT_GT(cv::mean(uncertainty(grown({middle, middle}, 20)))[0], 2 * cv::mean(uncertainty)[0]);
        images.insert(workspace().document.currentImage()->id);
        places.emplace(workspace().document.currentImage()->id, middle.x, middle.y);
    }
    EXPECT_EQ(places.size(), 8);
    EXPECT_EQ(images.size(), 2);
}

TEST_F(Live, AntsCloseGapsAndAreShownOnlyWhenAskedFor)
{
    addLeaf();
    goTo(ui::Step::Train);
    const cv::Mat1b before = workspace().image.veins()->analysis.kept;
    tick("veins.close_gaps");
    settle();
    EXPECT_GT(cv::countNonZero(workspace().image.veins()->analysis.kept), cv::countNonZero(before));
    EXPECT_EQ(cv::countNonZero(before & ~workspace().image.veins()->analysis.kept), 0);
    EXPECT_FALSE(workspace().ants.onShow());
    workspace().ants.setStepsPerSecond(300);
    use("play");
    EXPECT_TRUE(workspace().ants.onShow());
    waitUntil([&] { return !workspace().ants.onShow(); });
    EXPECT_EQ(workspace().ants.frame().step, 320);
}

TEST_F(Live, OnALargeImageWhatIsInViewComesFirst)
{
    expectFileDialog(
        writePng(m_folder / "large.png", cv::repeat(smallLeaf().pixels(cv::Rect(130, 270, 160, 160)), 8, 20)));
    workspace().document.setSettings({}, {.leaves = {.wholeFrame = true}});
    use("add");
    settle();
    canvas().setViewport({1, {}});
    ui::PyramidRef early;
    QObject::connect(&workspace().image, &ui::CurrentImage::changed, m_window.get(),
                     [&] { early = early ? early : workspace().image.earlyVeins(); });
    paintNonVein();
    ASSERT_TRUE(early);
    const cv::Rect inView(20, 20, 400, 300);
    EXPECT_GT(overlap(early->levels.front()(inView), workspace().image.veins()->analysis.kept(inView)), 0.95);
    m_window.reset();
}

} // namespace
} // namespace nervure::test

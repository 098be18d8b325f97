#include "core/formats/file_kind.h"
#include "core/methods/weighted/weighted_classifier.h"
#include "core/project/project_schema.h"
#include "tests/support/phantoms.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/plot.h"

#include <QAction>
#include <QComboBox>
#include <qcustomplot.h>

// What the window shows is what the project holds, and what an export gives.
namespace nervure::test {
namespace {

namespace fs = std::filesystem;

class FaithfulView : public Window {
protected:
    void chooseMethod(Method method)
    {
        goTo(ui::Step::Train);
        auto& box = widget<QComboBox>("method");
        while (box.currentIndex() != static_cast<int>(method))
            QTest::keyClick(&box, box.currentIndex() < static_cast<int>(method) ? Qt::Key_Down : Qt::Key_Up);
        settle();
    }

    void exportTo(const char* folder, const char* action = "export")
    {
        fs::create_directory(m_folder / folder);
        expectFileDialog(m_folder / folder);
        use(action);
    }
};

TEST_F(FaithfulView, AutomaticKeepsTheVeinsOfAnUntrainedProject)
{
    addLeaf();
    const cv::Mat1b before = workspace().image.veins()->analysis.veins;
    for (const Method method : {methodId<Automatic>, methodId<EvolvedRules>}) {
        chooseMethod(method);
        ASSERT_TRUE(workspace().image.veins());
        EXPECT_TRUE(same(workspace().image.veins()->analysis.veins, before));
    }
}

TEST_F(FaithfulView, APresetsChoiceOfOrdersIsForItsMethodAloneAndTheUsersOwnIsNot)
{
    addLeaf();
    chooseMethod(methodId<AntColony>);
    use("preset major-veins");
    EXPECT_TRUE(project().settings.majorOnly);
    EXPECT_EQ(readProject(workspace().document.path()).settings, project().settings);
    chooseMethod(methodId<EvolvedRules>);
    EXPECT_FALSE(project().settings.majorOnly);

    goTo(ui::Step::Measure);
    QTest::keyClick(&widget<QWidget>("orders.major_only"), Qt::Key_Space);
    chooseMethod(methodId<Automatic>);
    EXPECT_TRUE(project().settings.majorOnly);
}

TEST_F(FaithfulView, ADeletedVeinShowsInNoPictureOnTheWayToNewVeins)
{
    const Phantom leaf = pinnateLeaf({.zoom = 2});
    cv::Mat3b pixels(leaf.veins.size(), {60, 110, 50});
    pixels.setTo(cv::Scalar(170, 200, 120), leaf.veins);
    workspace().document.setSettings("", {.leaves = {true}});
    m_window->openPaths({writePng(m_folder / "large.png", pixels)});
    goTo(ui::Step::Measure);
    settle();
    const cv::Point onVein = leaf.place(onSecondary(4, 50));
    ASSERT_NE(workspace().image.veins()->analysis.veins(onVein), 0);
    canvas().setViewport({2, QRectF(canvas().rect()).center() - 2 * QPointF(onVein.x, onVein.y)});
    use("deleteVein");
    drag({onVein});
    settle();

    int earlyPictures = 0;
    QTimer watch;
    const auto look = [&] {
        earlyPictures += workspace().image.earlyVeins() ? 1 : 0;
        for (const ui::Layer& layer : canvas().scene().layers)
            EXPECT_EQ(qAlpha(layer.palette.at(layer.values->levels.front().at<uchar>(onVein))), 0);
    };
    goTo(ui::Step::Label);
    QObject::connect(&workspace().image, &ui::CurrentImage::changed, &watch, look);
    QObject::connect(&watch, &QTimer::timeout, look);
    watch.start(5);
    press(Qt::Key_N);
    drag({onVein + cv::Point(60, 60), onVein + cv::Point(70, 60)});
    settle();
    EXPECT_GT(earlyPictures, 0);
    use("train");
    settle();
    workspace().view.change(
        [&](ui::ViewOptions& options) { options.trial.emplace(project().settings).veins.thresholdPercent = 30; });
    look();
}

TEST_F(FaithfulView, MeasuringAllSaysWhyAnImageFailedAndMindsTheMemory)
{
    addLeaf(2);
    m_window->openPaths({writePng(m_folder / "large.png", cv::Mat1b(6000, 6000, 240))});
    waitUntil([this] { return project().images.size() == 2; });
    addLeaf(1);
    fs::remove(m_folder / "scans/leaf2.png");
    goTo(ui::Step::Measure);
    showTab("traitViews", 5);
    settle();
    qputenv("SLURM_MEM_PER_NODE", "400");
    expectDialog([](QDialog& dialog) {
        const std::string text = dialog.findChild<QLabel*>("qt_msgbox_label")->text().toStdString();
        EXPECT_THAT(text, testing::AllOf(HasSubstr("leaf2.png is missing"), HasSubstr("large.png needs about")));
        dialog.accept();
    });
    use("measureAll");
    settle();
    qunsetenv("SLURM_MEM_PER_NODE");
}

TEST_F(FaithfulView, ExportingInPixelsKeepsTheMaskOnScreen)
{
    Model model = smallModel();
    model.classifier =
        std::make_shared<const WeightedClassifier>(dynamic_cast<const WeightedClassifier&>(*model.classifier).rules(),
                                                   WorkingScale{100, model.classifier->workingScale().value().zoom});
    workspace().document.setModel(std::make_shared<const Model>(model), std::nullopt);
    addLeaf(2, Scale{150, ScaleSource::Dpi});
    const cv::Mat1b onScreen = workspace().image.veins()->analysis.veins;
    ASSERT_FALSE(same(onScreen, veinsOf(scanOf(smallLeaf(2).pixels), model))) << "The scale must matter";
    expectQuestion("Are these sizes right?", "Export these in pixels");
    exportTo("out");
    settle();
    EXPECT_TRUE(same(readPixels(m_folder / "out/veins/leaf2.png.png"), onScreen));
    EXPECT_EQ(readCsv(m_folder / "out/leaves.csv").at(0).at("vla_per_mm"), "");
    ASSERT_EQ(runCli(m_folder.path(), {"extract", "scans", "--recipe", "out/recipe.json", "-o", "again"}).status, 0);
    EXPECT_TRUE(visibleFilesIn(m_folder / "again") == visibleFilesIn(m_folder / "out"));
}

TEST_F(FaithfulView, AnExportDeletesOtherResultsOnlyWhenToldToAndNeverTheUsersFiles)
{
    addLeaf(1);
    addLeaf(2);
    exportTo("out");
    settle();
    writeBytes(m_folder / "out/veins/mine.png", "my own");
    writeBytes(m_folder / "out/leaves.csv", "my column");
    const auto exportOne = [&](const char* answer) {
        expectFileDialog(m_folder / "out");
        expectQuestion("such as leaf1.png", answer);
    };
    exportOne("Keep the others");
    expectQuestion("kept as leaves.edited.csv", "OK");
    use("exportSelected");
    settle();
    EXPECT_EQ(readCsv(m_folder / "out/leaves.csv").size(), 2);
    exportOne("Delete the others");
    use("exportSelected");
    settle();
    EXPECT_EQ(readCsv(m_folder / "out/leaves.csv").size(), 1);
    EXPECT_EQ(bytesOf(m_folder / "out/veins/mine.png"), "my own");
    EXPECT_EQ(bytesOf(m_folder / "out/leaves.edited.csv"), "my column");
}

TEST_F(FaithfulView, ANewProjectLeavesTheReviewBehind)
{
    addLeaf();
    exportTo("out");
    settle();
    use("reviewLast");
    settle();
    ASSERT_TRUE(widget<QAction>("resumeReview").isEnabled());
    expectQuestion("Save this project first?", "Discard");
    use("new");
    settle();
    EXPECT_FALSE(widget<QAction>("resumeReview").isEnabled());
    EXPECT_FALSE(widget<QAction>("reviewLast").isEnabled());
    EXPECT_FALSE(widget<QWidget>("reviewWindow").isVisible());
}

TEST_F(FaithfulView, APlotDrawsItsLastCategoryAndReplacesOnlyAPlot)
{
    ui::Plot plot({}, {});
    plot.resize(500, 220);
    for (const int count : {2, 13, 50}) {
        const auto pictureWithLast = [&](const char* name) {
            QStringList names(count - 1, "a long name of a leaf.tif");
            plot.setCategories(names << name);
            return plot.findChild<QCustomPlot*>()->toPixmap(500, 220).toImage();
        };
        EXPECT_NE(pictureWithLast("0 long name of a leaf.tif"), pictureWithLast("1 long name of a leaf.tif")) << count;
    }
    for (const QByteArray& bytes : {plot.pngBytes(), plot.pdfBytes()})
        EXPECT_EQ(errorOf([&] { saveFile(FileKind::Plot, {}, writeBytes(m_folder / "plot", bytes), bytes); }), "");
    EXPECT_THAT(
        errorOf([&] { saveFile(FileKind::Plot, {}, writePng(m_folder / "scan.png", cv::Mat1b(9, 9, 9)), "x"); }),
        HasSubstr("another kind of file"));
}

} // namespace
} // namespace nervure::test

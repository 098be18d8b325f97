#include "tests/ui/window_fixture.h"
#include "ui/common/icons.h"
#include "ui/common/preferences.h"
#include "ui/widgets/plot.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>

namespace nervure::test {
namespace {

namespace fs = std::filesystem;
using ui::Step;

class FirstRun : public Window {
protected:
    void click(const char* button) { QTest::mouseClick(&widget<QPushButton>(button), Qt::LeftButton); }

    bool drop(const QUrl& url)
    {
        QMimeData data;
        data.setUrls({url});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window.get(), &enter);
        QDropEvent dropped({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        if (enter.isAccepted())
            QCoreApplication::sendEvent(m_window.get(), &dropped);
        QCoreApplication::processEvents();
        settle();
        return enter.isAccepted();
    }

    void measureRuler(const QString& length)
    {
        expectDialog([=](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), length);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        drag({{400, 100}, {400, 500}});
        settle();
    }
};

TEST_F(FirstRun, TheWelcomeGivesWayToImagesThatAreDropped)
{
    EXPECT_TRUE(widget<QWidget>("welcome").isVisible());
    EXPECT_FALSE(drop(QUrl("https://example.org/leaf.png")));
    writePng(m_folder / "scans/a.png", smallLeaf().pixels);
    EXPECT_TRUE(drop(QUrl::fromLocalFile(toQString(m_folder / "scans"))));
    EXPECT_EQ(project().images.size(), 1);
    EXPECT_FALSE(widget<QWidget>("welcome").isVisible());
    EXPECT_TRUE(canvas().hasFocus());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(widget<QWidget>("welcome").isVisible());
}

TEST_F(FirstRun, ASavedProjectIsOfferedAtTheNextStart)
{
    addLabelledLeaf();
    const LabelCounts labels = project().labelCounts();
    expectFileDialog(m_folder / "oaks.nervure");
    use("saveAs");
    settle();
    const auto clickRecent = [this] {
        restart();
        auto& list = widget<QListWidget>("recentProjects");
        ASSERT_EQ(list.count(), 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        settle();
    };
    clickRecent();
    EXPECT_EQ(project().labelCounts(), labels);

    fs::remove(m_folder / "oaks.nervure");
    expectQuestion("is no longer there", "Take it off the list");
    clickRecent();
    EXPECT_TRUE(ui::recentProjects().isEmpty());
}

TEST_F(FirstRun, EachStepSaysWhatToDoAndLeadsToTheNext)
{
    addLeaf(1, Scale{100, ScaleSource::Dpi});
    addLeaf(2);
    EXPECT_THAT(textOf("guidance"), HasSubstr("measure a ruler"));
    use("ruler");
    measureRuler("8");
    EXPECT_THAT(textOf("guidance"), HasSubstr("1 other still needs one"));
    use("nextUnscaled");
    settle();
    measureRuler("4");
    EXPECT_NEAR(project().images[0]->scale->umPerPx, 100, 0.5);
    EXPECT_NEAR(project().images[1]->scale->umPerPx, 200, 1);
    EXPECT_FALSE(widget<QAction>("nextUnscaled").isEnabled());

    std::set<std::string> advice{textOf("guidance")};
    for (const Step step : {Step::Label, Step::Train, Step::Measure, Step::Export}) {
        click("nextStep");
        EXPECT_EQ(workspace().view->step, step);
        EXPECT_TRUE(advice.insert(textOf("guidance")).second) << textOf("guidance");
    }
    press(Qt::Key_4, Qt::ControlModifier);
    EXPECT_EQ(workspace().view->step, Step::Measure);
    press(Qt::Key_N);
    EXPECT_EQ(workspace().view->step, Step::Label) << "Labels are not shown in Measure";
    EXPECT_EQ(workspace().view->tool, ui::ToolKind::NotVein);
}

TEST_F(FirstRun, AFolderThatHoldsOtherThingsGetsAFolderOfResults)
{
    addLeaf();
    expectFileDialog(m_folder / "scans");
    use("export");
    settle();
    EXPECT_TRUE(fs::exists(m_folder / "scans/nervure-results/leaves.csv"));
    EXPECT_EQ(std::distance(fs::directory_iterator(m_folder / "scans"), {}), 2);
    expectFileDialog(m_folder / "scans");
    expectQuestion("Replace the results in " + toQString(m_folder / "scans/nervure-results"),
                   "Use a new folder beside it");
    use("export");
    settle();
    EXPECT_EQ(bytesOf(m_folder / "scans/nervure-results-2/leaves.csv"),
              bytesOf(m_folder / "scans/nervure-results/leaves.csv"));
}

TEST_F(FirstRun, AFolderTypedKeyByKeyIsChosenAndNotItsParent)
{
    addLeaf();
    // Qt slips if the folder on show is one key on from its parent, and both have the same place in their lists.
    fs::create_directories(m_folder / "study/a/b/out");
    expectDialog([&](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog).setDirectory(toQString(m_folder / "study/a/b"));
        dialog.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        for (const QChar key : toQString(m_folder / "study/a/b/out")) {
            QTest::keyClicks(name, QString(key));
            QTest::qWait(10);
        }
        QTest::keyClick(name, Qt::Key_Return);
    });
    use("export");
    settle();
    EXPECT_TRUE(fs::exists(m_folder / "study/a/b/out/leaves.csv"));
    EXPECT_FALSE(fs::exists(m_folder / "study/a/b/nervure-results"));
}

TEST_F(FirstRun, AMicrographsScaleIsTypedInMicrometres)
{
    workspace().document.setSettings({}, {.leaves = {.wholeFrame = true}});
    addLeaf();
    expectDialog([](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "2.5");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    use("typeScale");
    EXPECT_EQ(project().images[0]->scale->umPerPx, 2.5);
}

TEST_F(FirstRun, TheLeavesOfASheetAreShownInTurn)
{
    cv::Mat sheet;
    cv::hconcat(smallLeaf(1).pixels, smallLeaf(2).pixels, sheet);
    m_window->openPaths({writePng(m_folder / "sheet.png", sheet)});
    settle();
    const ui::Viewport whole = canvas().viewport();
    ASSERT_EQ(workspace().image.leaves()->map.leaves.size(), 2);
    for (const Leaf& leaf : workspace().image.leaves()->map.leaves) {
        press(Qt::Key_L);
        const cv::Rect box = leaf.region.box;
        EXPECT_LT((placeOf((box.tl() + box.br()) / 2) - canvas().rect().center()).manhattanLength(), 6);
        EXPECT_GT(canvas().viewport().zoom, whole.zoom);
    }
    press(Qt::Key_L);
    EXPECT_EQ(canvas().viewport(), whole);
}

TEST_F(FirstRun, TheLayoutIsRememberedAndCanBeReset)
{
    addLeaf();
    const QList<int> usual = widget<QSplitter>("columns").sizes();
    widget<QSplitter>("columns").setSizes({usual[0], usual[1] - 40, usual[2] + 40});
    const int wider = widget<QSplitter>("columns").sizes().back();
    ASSERT_GT(wider, usual.back());
    m_window->resize(m_window->width(), 560);
    restart();
    addLeaf();
    EXPECT_EQ(m_window->height(), 560);
    EXPECT_NEAR(widget<QSplitter>("columns").sizes().back(), wider, 4);
    use("resetLayout");
    EXPECT_NEAR(widget<QSplitter>("columns").sizes().back(), usual.back(), 4);
}

TEST_F(FirstRun, TheDarkThemeReachesIconsAndPlotsButNotSavedPlots)
{
    addLeaf();
    goTo(Step::Train);
    auto& plot = widget<ui::Plot>("fitnessPlot");
    const auto inkOfIcon = [] { return ui::iconNamed("add").pixmap(48).toImage().pixelColor(24, 24).lightness(); };
    use("lightTheme");
    const QByteArray saved = plot.pngBytes();
    EXPECT_LT(inkOfIcon(), 80);
    use("darkTheme");
    settle();
    EXPECT_GT(inkOfIcon(), 180);
    waitUntil([&] { return plot.grab().toImage().pixelColor(1, 1).lightness() < 80; });
    EXPECT_TRUE(plot.pngBytes() == saved);
    EXPECT_EQ(ui::chosenTheme(), ui::Theme::Dark);
}

TEST_F(FirstRun, AboutGivesTheCitationOfTheCitationFile)
{
    expectDialog([](QDialog& dialog) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text() == "Copy the references")
                button->click();
        dialog.reject();
    });
    use("about");
    const QString copied = QGuiApplication::clipboard()->text();
    EXPECT_THAT(copied.toStdString(), testing::AllOf(HasSubstr("Cope"), HasSubstr("Palaniswamy")));
    const QString file = bytesOf(Path(NERVURE_TEST_FILES) / "../../CITATION.cff");
    const auto field = [&](const QString& key) {
        return file.section('\n' + key + ": ", 1).section('\n', 0, 0).remove('"');
    };
    EXPECT_TRUE(copied.contains(field("title") + ". Version " + field("version") + '.')) << copied.toStdString();
}

TEST_F(FirstRun, LongWorkShowsTheTimeLeft)
{
    ui::JobRunner runner(workspace().jobs, ui::JobRunner::Kind::Wanted);
    runner.start("Waiting", [](const JobContext& job) -> ui::JobRunner::Delivery {
        for (job.report(0.5);; QThread::msleep(10))
            job.throwIfCancelled();
    });
    waitUntil([this] { return textOf("activity").starts_with("Waiting, about"); });
    EXPECT_THAT(textOf("activity"), testing::EndsWith(" s left"));
}

} // namespace
} // namespace nervure::test

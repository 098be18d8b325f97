#include "tests/ui/window_fixture.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QSplitter>
#include <QStatusBar>

// The manual's pictures, made from the samples and written to the working folder.
namespace nervure::test {
namespace {

using ui::Step;

class Screenshots : public Window {
protected:
    Screenshots()
    {
        QApplication::setFont(QFont("DejaVu Sans", 9));
        QApplication::setPalette(paletteOf(ui::Theme::Light));
        restart();
        m_window->resize(1280, 700);
        m_window->statusBar()->hide();
    }

    void save(const char* name)
    {
        // The plots redraw on a timer.
        QTest::qWait(400);
        EXPECT_TRUE(m_window->grab().save(QString(name) + ".png"));
    }

    void openSamples()
    {
        use("sample");
        settle();
        widget<QCheckBox>("watch").setChecked(false);
    }

    void choose(Method method)
    {
        Settings settings = project().settings;
        settings.method = method;
        workspace().document.setSettings({}, settings);
        goTo(Step::Train);
        settle();
    }
};

TEST_F(Screenshots, Tutorial)
{
    save("welcome");
    openSamples();
    save("scale");
    EXPECT_NEAR(project().images.front()->scale->umPerPx, SyntheticLeaf::umPerPx, 1);

    goTo(Step::Label);
    use("train");
    settle();
    save("train");
    goTo(Step::Label);
    canvas().fit({330, 700, 450, 380});
    save("label");

    canvas().fit();
    goTo(Step::Measure);
    widget<QCheckBox>("showAngles").setChecked(true);
    settle();
    widget<QSplitter>("rows").setSizes({470, 150});
    QCoreApplication::processEvents();
    use("nextLeaf");
    save("measure");

    goTo(Step::Export);
    canvas().fit();
    std::filesystem::create_directory(m_folder / "results");
    expectFileDialog(m_folder / "results");
    use("export");
    settle();
    use("reviewLast");
    settle();
    QTest::qWait(400);
    settle();
    auto& review = widget<QWidget>("reviewWindow");
    review.resize(1100, 480);
    QTest::qWait(400);
    EXPECT_TRUE(review.grab().save("review.png"));
}

TEST_F(Screenshots, OtherMethods)
{
    openSamples();
    choose(methodId<RidgeCanny>);
    save("ridge-canny");

    QApplication::setPalette(paletteOf(ui::Theme::Dark));
    choose(methodId<AntColony>);
    workspace().ants.setStepsPerSecond(200);
    waitUntil([this] { return workspace().ants.frame().step >= 150; });
    workspace().ants.setPlaying(false);
    save("ants");
}

} // namespace
} // namespace nervure::test

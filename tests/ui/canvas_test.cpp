#include "core/analysis/overlay.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QWheelEvent>

namespace nervure::test {
namespace {

const cv::Point onBlade(170, 350);

TEST_F(Window, TheWheelZoomsToTheCursorDownToSinglePixels)
{
    addLeaf();
    const QPoint cursor = placeOf(onBlade);
    const QPointF under = canvas().viewport().toImage(cursor);
    for (int notch = 0; notch < 30; ++notch) {
        QWheelEvent event(cursor, cursor, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas(), &event);
    }
    EXPECT_EQ(canvas().viewport().zoom, 64);
    EXPECT_LT(QLineF(canvas().viewport().toImage(cursor), under).length(), 1e-6);
    press(Qt::Key_O);
    EXPECT_EQ(canvas().grab().toImage().pixelColor(placeOf(onBlade)), ui::toQColor(smallLeaf().pixels(onBlade)));
}

TEST_F(Window, AClickIsOnePixelAndEachStrokeIsOneUndoStep)
{
    addLeaf();
    press(Qt::Key_1);
    press(Qt::Key_N);
    drag({onBlade});
    EXPECT_EQ(project().labelCounts(), (LabelCounts{0, 1}));
    EXPECT_EQ(project().images[0]->labels.at(onBlade), Label::NotVein);

    press(Qt::Key_V);
    press(Qt::Key_BracketLeft);
    drag({{150, 300}, {160, 300}, {169, 300}});
    EXPECT_EQ(project().labelCounts(), (LabelCounts{20, 1}));
    press(Qt::Key_E);
    drag({onBlade});
    EXPECT_EQ(project().labelCounts(), (LabelCounts{20, 0}));
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project().labelCounts(), (LabelCounts{0, 1}));
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(project().labelCounts(), (LabelCounts{20, 1}));
}

TEST_F(Window, AStrokeStaysOnItsImageWhenAKeyShowsAnother)
{
    addLeaf(2);
    addLeaf(1);
    press(Qt::Key_V);
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, placeOf({150, 300}));
    QTest::mouseMove(&canvas(), placeOf({180, 300}));
    press(Qt::Key_PageUp);
    settle();
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, placeOf({250, 400}));
    EXPECT_TRUE(project().images[0]->labels.empty());
    EXPECT_FALSE(project().images[1]->labels.empty());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(workspace().document.currentImage(), project().images[1]) << "Undo shows what it undid";
}

TEST_F(Window, OneKeyFlicksTheOverlayOffAndFeaturesCanBeSeen)
{
    addLeaf();
    const auto colour = [&] { return canvas().grab().toImage().pixelColor(placeOf(onBlade)); };
    workspace().document.setSettings({}, {.method = methodId<LeavesOnly>});
    settle();
    press(Qt::Key_M);
    const QColor bare = colour();
    press(Qt::Key_N);
    drag({onBlade - cv::Point(9, 0), onBlade + cv::Point(19, 0)});
    EXPECT_NE(colour(), bare);
    press(Qt::Key_O);
    EXPECT_EQ(colour(), bare);
    widget<QComboBox>("feature").setCurrentIndex(3);
    settle();
    EXPECT_EQ(colour().saturation(), 0);
}

TEST_F(Window, ARulerSetsTheScale)
{
    addLeaf();
    EXPECT_THAT(textOf("scaleSummary"), HasSubstr("Unknown"));
    press(Qt::Key_1);
    use("ruler");
    expectDialog([](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "2.5");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    drag({{440, 100}, {440, 300}});
    EXPECT_EQ(project().images[0]->scale, (Scale{125, ScaleSource::Ruler}));
    EXPECT_THAT(textOf("scaleSummary"), HasSubstr("The leaf is 7.")) << "92% of 640 px at 125 um";
}

TEST_F(Window, LeavesCanBeSplitJoinedAndDropped)
{
    addLeaf();
    const auto after = [&](const char* tool, const std::vector<cv::Point>& pixels) {
        use(tool);
        drag(pixels);
        settle();
        return workspace().image.leaves()->map.leaves.size();
    };
    EXPECT_EQ(after("split", {{20, 300}, {200, 300}}), 1);
    EXPECT_THAT(textOf("hint"), HasSubstr("That parted nothing"));
    EXPECT_EQ(after("split", {{20, 300}, {420, 300}}), 2);
    EXPECT_EQ(after("join", {{210, 250}, {210, 350}}), 1);
    EXPECT_EQ(after("dropLeaf", {onBlade}), 0);
    EXPECT_EQ(after("outline", {{100, 100}, {300, 100}, {300, 300}}), 1);
    EXPECT_THAT(textOf("leavesSummary"), HasSubstr("1 leaf found"));
}

TEST_F(Window, RandomPixelsAreAnsweredWithOneKeyEach)
{
    addLeaf();
    expectDialog([](QDialog& dialog) {
        ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
        for (const Qt::Key key :
             {Qt::Key_V, Qt::Key_N, Qt::Key_N, Qt::Key_S, Qt::Key_V, Qt::Key_Backspace, Qt::Key_N, Qt::Key_Escape})
            QTest::keyClick(dialog.windowHandle(), key);
    });
    use("random");
    EXPECT_EQ(project().labelCounts(), (LabelCounts{1, 3}));
    EXPECT_EQ(cv::countNonZero(project().images[0]->labels.dense() & ~workspace().image.leaves()->map.lamina()), 0);
}

TEST_F(Window, ATracingCanCoverADrawnRegionOnly)
{
    addLeaf();
    press(Qt::Key_1);
    expectFileDialog(writePng(m_folder / "traced/leaf1.png", ~smallLeaf().majorVeins));
    expectQuestion("How much was traced?", "A region that I draw");
    use("importTracings");
    expectQuestion("Does the orange lie on the veins?", "Import");
    drag({{180, 380}, {249, 380}, {249, 429}, {180, 429}});
    settle();
    const cv::Rect region(180, 380, 70, 50);
    const int lamina = cv::countNonZero(workspace().image.leaves()->map.lamina()(region));
    const int veins = cv::countNonZero(smallLeaf().majorVeins(region));
    EXPECT_EQ(project().labelCounts(), (LabelCounts{veins, lamina - veins}));
}

} // namespace
} // namespace nervure::test

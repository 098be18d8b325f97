#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "tests/support/scenes.h"
#include "tests/ui/measuring_fixture.h"

#include <QTest>
#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

class Editing : public Measuring {
protected:
    cv::Mat1b veins() { return workspace().image.veins()->analysis.veins.clone(); }
    const std::vector<VeinEdit>& corrections() { return project().images[0]->edits.veins; }

    void stroke(Qt::Key tool, const std::vector<cv::Point2d>& points)
    {
        press(tool);
        std::vector<cv::Point> pixels(points.size());
        std::ranges::transform(points, pixels.begin(), [&](cv::Point2d point) { return m_leaf.place(point); });
        drag(pixels);
        settle();
    }

    /// The box around the changes, less single pixels at the veins' edges, whose widths are read anew.
    cv::Rect changeSince(const cv::Mat1b& before)
    {
        return cv::boundingRect((veins() - dilated(before, 1)) | (before - dilated(veins(), 1)));
    }
    cv::Rect around(cv::Point2d from, cv::Point2d to, int margin) const
    {
        return grown({m_leaf.place(from), m_leaf.place(to)}, margin);
    }
};

TEST_F(Editing, ThePenAndTheEraserActOnlyWhereTheyTouchAndTeachNothing)
{
    const cv::Mat1b before = veins();
    stroke(Qt::Key_B, {{0, -340}, {-60, -340}});
    EXPECT_NE(veins()(m_leaf.place({-40, -340})), 0);
    EXPECT_EQ(changeSince(before) & around({0, -340}, {-60, -340}, 12), changeSince(before));

    const cv::Mat1b drawn = veins();
    stroke(Qt::Key_X, {onSecondary(4, 110), onSecondary(4, 125)});
    EXPECT_EQ(veins()(m_leaf.place(onSecondary(4, 118))), 0);
    EXPECT_EQ(changeSince(drawn) & around(onSecondary(4, 110), onSecondary(4, 125), 16), changeSince(drawn));
    EXPECT_EQ(project().labelCounts().total(), 0);
    EXPECT_FALSE(project().model);

    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_EQ(cv::countNonZero(veins() != before), 0);
}

TEST_F(Editing, ALassoDeletesAllWithinItAndCanTeachTheModel)
{
    const double length = leaf().traits.veinLength.number;
    const cv::Mat1b before = veins();
    QTest::mouseClick(&widget<QCheckBox>("deletingTeaches"), Qt::LeftButton, {}, {5, 8});
    stroke(Qt::Key_Q, {{20, -100}, {200, -100}, {200, 100}, {20, 100}});
    EXPECT_EQ(cv::countNonZero(veins()(around({20, -100}, {200, 100}, -4))), 0);
    EXPECT_LT(leaf().traits.veinLength.number, length);
    const cv::Mat1b labels = project().images[0]->labels.dense() != 0;
    EXPECT_EQ(project().labelCounts().vein, 0);
    EXPECT_GT(cv::countNonZero(labels), 0);
    EXPECT_EQ(countBoth(labels, ~dilated(before, 1)), 0);
    EXPECT_TRUE(project().model);
}

TEST_F(Editing, WaypointsMakeOneCorrectionWhoseWayShowsBeforehand)
{
    stroke(Qt::Key_C, {onSecondary(4, 50)});
    stroke(Qt::Key_A, {onSecondary(4, 0)});
    const QImage plain = canvas().grab().toImage();
    QTest::mouseMove(m_window->windowHandle(),
                     canvas().mapTo(m_window.get(), placeOf(m_leaf.place(onSecondary(4, 60)))));
    settle();
    EXPECT_NE(canvas().grab().toImage().copy(QRect(placeOf(m_leaf.place(onSecondary(4, 35))), QSize(2, 2))),
              plain.copy(QRect(placeOf(m_leaf.place(onSecondary(4, 35))), QSize(2, 2))));
    EXPECT_EQ(corrections().size(), 1);
    // The second click does not wait for the first.
    drag({m_leaf.place(onSecondary(4, 45))});
    click(onSecondary(4, 145));
    EXPECT_EQ(corrections().size(), 2);
    EXPECT_EQ(secondaries(), 10);
    press(Qt::Key_Escape);
    click({100, -330});
    EXPECT_EQ(corrections().size(), 2);
}

TEST_F(Editing, OneClickCountsUncountsOrTracesASecondary)
{
    stroke(Qt::Key_S, {onSecondary(4, 50)});
    EXPECT_EQ(secondaries(), 9);
    click(onSecondary(4, 50));
    EXPECT_EQ(secondaries(), 10);
    stroke(Qt::Key_C, {onSecondary(7, 50)});
    EXPECT_EQ(secondaries(), 9);
    stroke(Qt::Key_S, {onSecondary(7, 148)});
    EXPECT_EQ(secondaries(), 10);
    const WholeVein& traced = veinOf(leaf(), m_leaf.place(onSecondary(7, 50)));
    EXPECT_LT(cv::norm(cv::Point2d(traced.line.front().at) - m_leaf.place(onSecondary(7, 0))), 10);
}

TEST_F(Editing, ATracedSecondaryTakesThePlaceOfOneThatWentAstray)
{
    const cv::Point2d end = onSecondary(4, 190) + cv::Point2d(20, -25);
    stroke(Qt::Key_B, {onSecondary(4, 95), (onSecondary(4, 95) + end) / 2});
    stroke(Qt::Key_S, {end});
    EXPECT_EQ(secondaries(), 10);
    EXPECT_EQ(&veinOf(leaf(), m_leaf.place(end)), &veinOf(leaf(), m_leaf.place(onSecondary(4, 40))));
}

TEST_F(Editing, ACorrectionIsPickedOnThePictureAndRemoved)
{
    stroke(Qt::Key_C, {onSecondary(4, 50)});
    click(onSecondary(7, 50));
    const std::vector<VeinEdit> both = corrections();
    press(Qt::Key_M);
    const QPoint middle = placeOf(both[0].line[both[0].line.size() / 2].at);
    const cv::Point2f along = 11 * directionAt(both[0].line, both[0].line.size() / 2);
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, middle + QPointF(along.y, -along.x).toPoint());
    press(Qt::Key_Delete);
    settle();
    EXPECT_EQ(corrections(), std::vector{both[1]});
    EXPECT_EQ(secondaries(), 9);
}

TEST_F(Editing, ANumberOfTheSummaryLightsUpWhatItCountsAndEmptyRowsAreHidden)
{
    const auto& table = *widget<QTableView>("leafTable").model();
    EXPECT_EQ(table.headerData(0, Qt::Vertical), "Secondaries");
    for (int row = 0; row < table.rowCount(); ++row)
        EXPECT_NE(table.index(row, 0).data(), "–");

    const QImage plain = canvas().grab().toImage();
    QTest::mouseClick(&widget<QToolButton>("vla"), Qt::LeftButton);
    settle();
    const cv::Mat1b lines = canvas().scene().layers.back().values->levels[0] == 255;
    EXPECT_EQ(countBoth(lines, veins()), cv::countNonZero(lines));
    EXPECT_NEAR(cv::countNonZero(lines) / leaf().traits.veinLength.number, 0.85, 0.15);
    QTest::mouseClick(&widget<QToolButton>("secondaries"), Qt::LeftButton);
    settle();
    EXPECT_NE(canvas().grab().toImage(), plain);
    QTest::mouseClick(&widget<QToolButton>("secondaries"), Qt::LeftButton);
    settle();
    EXPECT_EQ(canvas().grab().toImage(), plain);
}

TEST_F(Window, ARulerGivesTheScaleUnaskedAndAScaleBarTakesOneClick)
{
    const Scale resized{60, ScaleSource::Dpi};
    m_window->openPaths({writePng(m_folder / "ruled.png", generateLeaf(1).pixels, resized)});
    settle();
    EXPECT_THAT(textOf("scaleSummary"), HasSubstr("Read from the ruler"));
    EXPECT_NEAR(project().images[0]->scale->umPerPx, SyntheticLeaf::umPerPx, 0.1);
    use("useFileScale");
    EXPECT_TRUE(project().images[0]->scaleNeedsConfirming());
    use("readRuler");
    settle();
    EXPECT_TRUE(ui::hasSettledScale(*project().images[0]));

    cv::Mat3b field = stainedField({600, 400});
    field(cv::Rect(380, 360, 160, 6)) = cv::Vec3b::all(0);
    m_window->openPaths({writePng(m_folder / "field.png", field)});
    settle();
    use("ruler");
    expectDialog([](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "200");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    drag({{420, 363}});
    settle();
    EXPECT_EQ(project().images[1]->scale, (Scale{1.25, ScaleSource::Ruler}));
}

} // namespace
} // namespace nervure::test

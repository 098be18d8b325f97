#include "core/formats/model_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/plot.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTableWidget>

namespace nervure::test {
namespace {

TEST_F(Window, TrainingSaysWhatToPaint)
{
    Settings forPublished;
    forPublished.rules = published;
    workspace().document.setSettings({}, forPublished);
    addLeaf();
    press(Qt::Key_V);
    drag({{170, 300}, {170, 350}});
    press(Qt::Key_T);
    settle();
    EXPECT_THAT(textOf("trainingAdvice"), HasSubstr("Paint a few non-vein strokes"));
    EXPECT_FALSE(project().model);
}

TEST_F(Window, TrainingPausesAndStopKeepsTheRulesSoFar)
{
    addLeafForPublishedRules();
    const ui::Trainer& trainer = workspace().trainer;
    use("train");
    waitUntil([&] { return trainer.growingRules() && trainer.growingRules()->ruleCount() > 0; });
    use("pause");
    waitUntil([&] { return canvas().scene().layers.size() == 2; });
    QTest::qWait(200);
    const size_t generations = trainer.history().size();
    const std::vector<Rule> soFar = ruleSetOf(*trainer.growingRules()).rules;
    QTest::qWait(200);
    EXPECT_EQ(trainer.history().size(), generations);
    use("stop");
    settle();
    EXPECT_EQ(project().model->params.maxRules, soFar.size());
    EXPECT_EQ(ruleSetOf(*project().model->classifier).rules.front(), soFar.front());
    expectQuestion("stopped early", "Cancel");
    use("export");
}

TEST_F(Window, ChangingKRetrainsButLeavesALoadedModelAlone)
{
    addLeafForPublishedRules();
    goTo(ui::Step::Train);
    typeInto("rules.k", "20");
    settle();
    EXPECT_EQ(project().model->params.k, 20);
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_EQ(*project().model, smallModel(published));

    writeModel({}, m_folder / "m.json", smallModel(published));
    expectFileDialog(m_folder / "m.json");
    expectQuestion("Replace this project", "Replace");
    use("loadModel");
    typeInto("rules.k", "30");
    settle();
    EXPECT_EQ(project().model->params.k, 5);
}

TEST_F(Window, ExportWarnsOfAStaleModel)
{
    addLeafForPublishedRules();
    widget<QCheckBox>("watch").setChecked(false);
    use("train");
    settle();
    press(Qt::Key_N);
    drag({{170, 300}, {170, 350}});
    EXPECT_THAT(textOf("trainingAdvice"), HasSubstr("have changed"));
    expectQuestion("changed since training", "Train first");
    use("export");
    settle();
    EXPECT_FALSE(project().modelIsStale());
}

TEST_F(Window, AClickOnTheRocPlotAdoptsThatPoint)
{
    addLeafForPublishedRules();
    goTo(ui::Step::Train);
    showTab("details", 1);
    typeInto("rules.generations", "8");
    settle();
    QTest::mouseClick(&widget<QPushButton>("sweep"), Qt::LeftButton);
    settle();
    const std::vector<RocPoint> points = workspace().trainer.rocPoints();
    ASSERT_EQ(points.size(), 24);

    QWidget* surface = widget<ui::Plot>("rocPlot").findChild<QWidget*>();
    const RuleParams before = project().settings.rules;
    for (int at = 0; project().settings.rules == before && at < surface->width() * surface->height(); at += 97)
        QTest::mouseClick(surface, Qt::LeftButton, {}, {at % surface->width() + 1, at / surface->width() + 1});
    settle();
    const Model& model = *project().model;
    ASSERT_NE(model.params, before);
    const auto adopted = std::ranges::find_if(
        points, [&](const RocPoint& p) { return p.k == model.params.k && p.startWidth == model.params.startWidth; });
    ASSERT_NE(adopted, points.end());
    EXPECT_EQ(model.heldOut.value().rates, adopted->rates);

    for (const auto& [name, start] : {std::pair("roc.png", "\x89PNG"), {"roc.pdf", "%PDF"}}) {
        expectFileDialog(m_folder / name);
        QTest::mouseClick(&widget<QPushButton>("save ROC"), Qt::LeftButton);
        EXPECT_TRUE(bytesOf(m_folder / name).startsWith(start));
    }
}

TEST_F(Window, SelectingARuleHighlightsItsPixels)
{
    addLeafForPublishedRules();
    widget<QCheckBox>("watch").setChecked(false);
    use("train");
    settle();
    showTab("details", 4);
    auto& table = widget<QTableWidget>("rules");
    ASSERT_EQ(table.rowCount(), ruleSetOf(*project().model->classifier).rules.size());
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(0, 0)).center());
    settle();
    const cv::Mat highlighted = canvas().scene().layers.back().values->levels.front();
    const cv::Mat1b all = workspace().image.veins()->analysis.found.raw;
    EXPECT_THAT(cv::countNonZero(highlighted), testing::AllOf(testing::Gt(0), testing::Lt(cv::countNonZero(all))));
    EXPECT_EQ(cv::countNonZero(highlighted & ~all), 0);
}

} // namespace
} // namespace nervure::test

#include "tests/ui/measuring_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>

namespace nervure::test {
namespace {

TEST_F(Measuring, AnOldCorrectionCanBeRemovedAlone)
{
    use("deleteVein");
    click(onSecondary(4, 50));
    click(onSecondary(7, 50));
    ASSERT_EQ(secondaries(), 8);
    const VeinEdit later = project().images[0]->edits.veins.back();
    auto& menu = widget<QMenu>("corrections");
    menu.popup({});
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().front()).center());
    settle();
    EXPECT_EQ(secondaries(), 9);
    EXPECT_EQ(project().images[0]->edits.veins, std::vector{later});
}

TEST_F(Measuring, TheSummaryTellsARegionFromTheLeaf)
{
    use("region");
    drag({m_leaf.place({-150, -150}), m_leaf.place({150, -150}), m_leaf.place({150, 150}), m_leaf.place({-150, 150})});
    settle();
    EXPECT_THAT(summary(), testing::ContainsRegex("Leaf 1.*Secondary angle"));
    EXPECT_THAT(textOf("regionSummary"), testing::ContainsRegex("Region 1.*VLA"));
}

TEST_F(Measuring, CorrectionsUpdateTheTraitsAndAreUndoneSavedAndExported)
{
    EXPECT_THAT(summary(), HasSubstr("Secondaries: 10"));
    use("deleteVein");
    click({150, 0});
    EXPECT_EQ(textOf("hint"), "There is no vein there.");
    click(onSecondary(4, 50));
    EXPECT_THAT(summary(), HasSubstr("Secondaries: 9"));
    use("traceVein");
    click(onSecondary(4, 0));
    click(onSecondary(4, 145));
    EXPECT_EQ(secondaries(), 10);
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_EQ(secondaries(), 9);
    widget<QComboBox>("orderToSet").setCurrentIndex(2);
    click(onSecondary(7, 50));
    EXPECT_EQ(secondaries(), 8);
    widget<QComboBox>("orderToSet").setCurrentIndex(4);
    click(onSecondary(2, 50));
    EXPECT_EQ(leaf().traits.intersecondaries.number, 1);
    use("markMidvein");
    click(onSecondary(9, 60));
    EXPECT_EQ(veinOf(leaf(), m_leaf.place(onSecondary(9, 120))).kind, VeinKind::Midvein);
    use("markTip");
    click({0, 402});
    EXPECT_LT(cv::norm(cv::Point2d(veinOf(leaf(), m_leaf.place({0, 300})).line.back().at) - m_leaf.place({0, 400})), 6);
    use("moveBase");
    click({0, -450});
    EXPECT_NEAR(leaf().traits.bladeLength.number, 850, 10);
    use("region");
    drag({m_leaf.place({-100, -100}), m_leaf.place({100, -100}), m_leaf.place({100, 100}), m_leaf.place({-100, 100})});
    settle();
    EXPECT_NEAR(leaf().regionRows.at(0).area.number, 40000, 2000);

    Settings other = project().settings;
    other.veins.thresholdPercent = 65;
    workspace().document.setSettings("", other);
    settle();
    EXPECT_EQ(secondaries(), 7);
    const double length = leaf().traits.veinLength.number;
    const ImageEdits edits = project().images[0]->edits;

    goTo(ui::Step::Export);
    std::filesystem::create_directory(m_folder / "out");
    expectFileDialog(m_folder / "out");
    use("export");
    settle();
    EXPECT_NEAR(std::stod(readCsv(m_folder / "out/leaves.csv").at(0).at("vein_length_px")), length, 0.01);
    EXPECT_EQ(readCsv(m_folder / "out/regions.csv").size(), 1);
    ASSERT_EQ(runCli(m_folder.path(), {"extract", "dry", "--recipe", "out/recipe.json", "-o", "again"}).status, 0);
    EXPECT_TRUE(bytesOf(m_folder / "out/veins.csv") == bytesOf(m_folder / "again/veins.csv"));

    saveAndReopen();
    EXPECT_EQ(project().images.at(0)->edits, edits);
}

TEST_F(Measuring, AnotherProjectTakesItsTraitsAway)
{
    workspace().document.reset({});
    settle();
    EXPECT_EQ(textOf("traitSummary"), "No image is open.");
}

TEST_F(Measuring, RowsAndTheCanvasFollowEachOther)
{
    click({0, 20});
    auto& table = widget<QTableView>("veinTable");
    ASSERT_TRUE(table.isVisible());
    EXPECT_EQ(cell(table, table.currentIndex().row(), "Order"), "1");
    table.sortByColumn(2, Qt::DescendingOrder);
    EXPECT_EQ(cell(table, table.currentIndex().row(), "Order"), "1");

    table.scrollToTop();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 0)).center());
    const Pick pick = workspace().traits.pick().value();
    EXPECT_EQ(std::to_string(pick.row + 1), cell(table, 0, "Vein"));
    const cv::Point tip = leaf().venation->veins[pick.row].line.back().at;
    EXPECT_TRUE(canvas().rect().contains(placeOf(tip)));
}

TEST_F(Measuring, SpecimenColumnsGroupTheLeavesAndReachTheTables)
{
    addImage("wet/b.png", pinnateLeaf({30}));
    showTab("traitViews", 4);
    expectDialog([](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setTextValue("site");
        dialog.accept();
    });
    use("addColumn");
    settle();
    auto& parts = widget<QMenu>("nameParts");
    Q_EMIT parts.aboutToShow();
    const QList<QAction*> choices = parts.actions();
    (*std::ranges::find(choices, "Its folder: dry", &QAction::text))->trigger();
    QGuiApplication::clipboard()->setText("image\tspecies\nb\t=robur\n");
    expectQuestion("Images that have no row stay as they are: 1", "Paste");
    use("pasteSpecimens");
    auto& table = widget<QTableView>("specimenTable");
    table.setCurrentIndex(table.model()->index(0, 1));
    QTest::keyClick(&table, Qt::Key_V);
    for (const Qt::Key key : {Qt::Key_T, Qt::Key_Return})
        QTest::keyClick(table.findChild<QLineEdit*>(), key);
    settle();
    EXPECT_EQ(project().images[0]->specimen, (Specimen{{"site", "dry"}, {"species", "vt"}}));

    showTab("traitViews", 5);
    EXPECT_EQ(widget<QComboBox>("surveyGroup").currentText(), "By site");
    Settings other = project().settings;
    other.majorOnly = true;
    workspace().document.setSettings("", other);
    settle();
    EXPECT_THAT(textOf("surveyNote"), HasSubstr("Images to measure: 1"));
    use("measureAll");
    settle();
    EXPECT_EQ(textOf("surveyNote"), "");

    std::filesystem::create_directory(m_folder / "out");
    expectFileDialog(m_folder / "out");
    use("export");
    settle();
    const auto last = readCsv(m_folder / "out/veins.csv").back();
    EXPECT_EQ(last.at("site"), "wet");
    EXPECT_EQ(last.at("species"), "'=robur");
}

TEST_F(Measuring, AMaskShowsItsAreolesTheirHistogramAndItsResolution)
{
    const Phantom mesh = honeycomb(400, 30, 6);
    m_window->openPaths({writePng(m_folder / "mask.png", mesh.veins & 1)});
    widget<QComboBox>("method").setCurrentIndex(static_cast<int>(methodId<ImportedMask>));
    Q_EMIT widget<QComboBox>("method").activated(static_cast<int>(methodId<ImportedMask>));
    settle();
    widget<QComboBox>("colouring").setCurrentIndex(2);
    settle();
    const cv::Point centre = leaf().areoles.at(9).centre;
    EXPECT_NE(canvas().scene().layers.back().values->levels[0].at<uchar>(centre), 0);
    drag({centre});
    auto& table = widget<QTableView>("areoleTable");
    EXPECT_EQ(cell(table, table.currentIndex().row(), "Areole"), "10");

    showTab("traitViews", 3);
    auto& trait = widget<QComboBox>("histogramTrait");
    trait.setCurrentIndex(trait.findText("Areoles: Area"));
    EXPECT_THAT(textOf("histogramSummary"), HasSubstr("Count: " + std::to_string(leaf().areoles.size())));
    showTab("traitViews", 6);
    use("checkResolution");
    settle();
    EXPECT_THAT(textOf("resolutionVerdict"), HasSubstr("well resolved"));
}

} // namespace
} // namespace nervure::test

#include "core/formats/trait_tables.h"
#include "core/project/project_schema.h"
#include "tests/ui/measuring_fixture.h"

#include <QTest>

namespace nervure::test {
namespace {

class FinishingLeaves : public Measuring {
protected:
    void exportTo(const char* folder)
    {
        const bool isNew = std::filesystem::create_directory(m_folder / folder);
        expectFileDialog(m_folder / folder);
        if (!isNew)
            expectQuestion("Replace the results", "Replace");
        use("export");
        settle();
        goTo(ui::Step::Measure);
        settle();
    }

    /// An image's lines of the four tables.
    QByteArray rowsOf(const char* folder, const QByteArray& image) const
    {
        QByteArray rows;
        for (const char* table : traitTableNames)
            for (const QByteArray& line : bytesOf(m_folder / folder / table).split('\n'))
                rows += line.startsWith(image + ',') ? line : QByteArray();
        return rows;
    }

    void hit(Qt::Key key)
    {
        press(key);
        settle();
    }

    void paintOverASecondary()
    {
        hit(Qt::Key_N);
        drag({m_leaf.place(onSecondary(4, 20)), m_leaf.place(onSecondary(4, 140))});
        settle();
        goTo(ui::Step::Measure);
        settle();
    }

    void choose(const char* box, int index)
    {
        for (auto& choices = widget<QComboBox>(box); choices.currentIndex() != index;)
            QTest::keyClick(&choices, choices.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        settle();
    }

    std::string shownName() { return workspace().document.currentImage()->source.name; }
};

TEST_F(FinishingLeaves, ADoneLeafKeepsItsBytesUntilItIsReopened)
{
    addImage("dry/b.png", pinnateLeaf({0, false, 1.02}));
    hit(Qt::Key_PageUp);
    hit(Qt::Key_C);
    click(onSecondary(7, 50));
    exportTo("open");
    hit(Qt::Key_D);
    ASSERT_EQ(shownName(), "b.png");
    exportTo("out");
    const QByteArray rows = rowsOf("out", "a.png");
    const QByteArray openRows = rowsOf("out", "b.png");
    EXPECT_EQ(rows, rowsOf("open", "a.png"));
    EXPECT_EQ(readCsv(m_folder / "out/images.csv").at(0).at("review"), "accepted");

    paintOverASecondary();
    ASSERT_TRUE(project().model);
    exportTo("out");
    EXPECT_EQ(rowsOf("out", "a.png"), rows);
    EXPECT_NE(rowsOf("out", "b.png"), openRows);

    choose("method", static_cast<int>(methodId<RidgeCanny>));
    saveAndReopen();
    exportTo("later");
    EXPECT_EQ(rowsOf("later", "a.png"), rows);
    for (const char* file : {"veins/a.png.png", "lamina/a.png.png", "orders/a.png.png", "overlays/a.png.jpg"})
        EXPECT_TRUE(bytesOf(m_folder / "later" / file) == bytesOf(m_folder / "open" / file)) << file;
    ASSERT_EQ(runCli(m_folder.path(), {"extract", "dry", "--recipe", "later/recipe.json", "-o", "again"}).status, 0);
    ASSERT_EQ(runCli(m_folder.path(), {"extract", "dry", "-o", "later"}).status, 0);
    for (const char* folder : {"again", "later"})
        EXPECT_EQ(rowsOf(folder, "a.png"), rows) << folder;

    hit(Qt::Key_C);
    click(onSecondary(2, 50));
    EXPECT_THAT(textOf("hint"), HasSubstr("Reopen it"));
    use("reopen");
    settle();
    exportTo("out");
    EXPECT_NE(rowsOf("out", "a.png"), rows);
    EXPECT_EQ(readCsv(m_folder / "out/images.csv").at(0).at("review"), "");
}

TEST_F(FinishingLeaves, ANewScaleOnlyConvertsItsUnits)
{
    hit(Qt::Key_D);
    exportTo("before");
    expectDialog([](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "254");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    use("typeScale");
    exportTo("after");
    const auto before = readCsv(m_folder / "before/leaves.csv").at(0);
    const auto after = readCsv(m_folder / "after/leaves.csv").at(0);
    for (const auto& [column, value] : before)
        EXPECT_TRUE(!column.ends_with("px") || column == "um_per_px" || after.at(column) == value) << column;
    EXPECT_NEAR(std::stod(after.at("vein_length_mm")), std::stod(before.at("vein_length_px")) / 10, 1e-3);
}

TEST_F(FinishingLeaves, AcceptingInTheReviewIsTheSameThing)
{
    exportTo("out");
    const QByteArray rows = rowsOf("out", "a.png");
    const auto judge = [this](Qt::Key key) {
        use("reviewLast");
        settle();
        auto& grid = widget<QListView>("thumbnails");
        ASSERT_TRUE(QTest::qWaitForWindowActive(grid.window()));
        QTest::keyClick(&grid, key);
        settle();
        grid.window()->hide();
    };
    judge(Qt::Key_A);
    EXPECT_THAT(summary(), HasSubstr("done"));
    paintOverASecondary();
    exportTo("other");
    EXPECT_EQ(rowsOf("other", "a.png"), rows);
    judge(Qt::Key_U);
    EXPECT_FALSE(project().images[0]->edits.hasStoredLeaves());
    EXPECT_EQ(readCsv(m_folder / "other/images.csv").at(0).at("review"), "");
}

TEST_F(FinishingLeaves, EachLeafOfASheetIsNamedRejectedAndDoneAlone)
{
    Phantom sheet = m_leaf;
    cv::hconcat(
        std::vector<cv::Mat>(3, m_leaf.veins.colRange(m_leaf.veins.cols / 2 - 280, m_leaf.veins.cols / 2 + 280)),
        sheet.veins);
    cv::hconcat(
        std::vector<cv::Mat>(3, m_leaf.lamina.colRange(m_leaf.veins.cols / 2 - 280, m_leaf.veins.cols / 2 + 280)),
        sheet.lamina);
    addImage("dry/sheet.png", sheet);
    // The first press only shows the first leaf.
    hit(Qt::Key_D);
    EXPECT_FALSE(project().images[1]->edits.hasStoredLeaves());
    expectDialog([](QDialog& dialog) {
        for (int index = 0; const char* text : {"=top, \"sun\"", "whorl", "3"})
            QTest::keyClicks(dialog.findChildren<QLineEdit*>().at(index++), text);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    use("describeLeaf");
    settle();
    hit(Qt::Key_D);
    expectDialog([](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setTextValue("torn");
        dialog.accept();
    });
    use("rejectLeaf");
    settle();
    EXPECT_THAT(summary(), HasSubstr("Leaf 3"));
    exportTo("out");
    const auto rows = readCsv(m_folder / "out/leaves.csv");
    ASSERT_EQ(rows.size(), 3);
    EXPECT_EQ(rows[1].at("leaf_name"), "'=top, \"sun\"");
    EXPECT_EQ(rows[1].at("whorl") + ' ' + rows[2].at("whorl") + rows[2].at("leaf"), "3 3");
    const auto image = readCsv(m_folder / "out/images.csv").at(1);
    EXPECT_EQ(image.at("leaves_done") + ", " + image.at("leaves_rejected") + image.at("review"), "1, 2: torn");

    hit(Qt::Key_D);
    EXPECT_EQ(shownName(), "a.png");
    auto& list = widget<QListWidget>("images");
    EXPECT_THAT(list.item(1)->data(Qt::AccessibleDescriptionRole).toString().toStdString(),
                testing::StartsWith("done, "));
    choose("imageFilter", 1);
    EXPECT_TRUE(list.isRowHidden(1) && !list.isRowHidden(0));
    hit(Qt::Key_PageDown);
    EXPECT_EQ(shownName(), "a.png");
    EXPECT_FALSE(workspace().thumbnails.of(project().images[1]).isNull());
}

TEST_F(FinishingLeaves, ACheckIsLeftOutOfTrainingAndSetBesideTheModel)
{
    hit(Qt::Key_C);
    click(onSecondary(7, 50));
    hit(Qt::Key_D);
    showTab("traitViews", 7);
    use("keepAsCheck");
    QTest::mouseClick(&widget<QCheckBox>("done.teach"), Qt::LeftButton, {}, {5, 8});
    settle();
    ASSERT_TRUE(project().settings.doneLeavesTeach);
    EXPECT_FALSE(project().model);
    choose("checkedTrait", 3);
    const auto& table = widget<QTableView>("checksTable");
    EXPECT_EQ(cell(table, 0, "Person") + ' ' + cell(table, 0, "Nervure"), "9 10");
    for (const char* name : {"agreement.csv", "agreement.svg"}) {
        expectFileDialog(m_folder / name);
        QTest::mouseClick(&widget<QPushButton>("saveChecks"), Qt::LeftButton);
    }
    EXPECT_EQ(readCsv(m_folder / "agreement.csv").back().at("trait"), "secondaries");
    EXPECT_TRUE(bytesOf(m_folder / "agreement.svg").contains("bias +11.1%"));

    use("keepAsCheck");
    settle();
    ASSERT_TRUE(project().model);
    EXPECT_EQ(project().model->imageHashes, std::vector{project().images[0]->pixelHash});
}

TEST_F(FinishingLeaves, SteadinessFollowsTheStrokes)
{
    goTo(ui::Step::Label);
    settle();
    const ui::Steadiness& steadiness = workspace().steadiness;
    EXPECT_EQ(steadiness.atOtherThresholds().size(), 2);
    hit(Qt::Key_N);
    drag({m_leaf.place(onSecondary(4, 15)), m_leaf.place(onSecondary(4, 150))});
    settle();
    ASSERT_EQ(steadiness.history().size(), 2);
    EXPECT_EQ(steadiness.history().front().back(), 10);
    goTo(ui::Step::Measure);
    settle();
    EXPECT_EQ(steadiness.history().back().front(), leaf().traits.vla.number);
    EXPECT_LT(steadiness.history().back().front(), steadiness.history().front().front());
}

} // namespace
} // namespace nervure::test

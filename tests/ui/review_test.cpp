#include "tests/support/phantoms.h"
#include "tests/ui/window_fixture.h"
#include "ui/document/shown_traits.h"

#include <QListView>

namespace nervure::test {
namespace {

class Reviewing : public Window {
protected:
    Reviewing()
    {
        for (int i = 0; const char* name : {"a.png", "b.png", "site/c.png"})
            writePng(m_folder / "in" / name, honeycomb(300, 30 + i++, 5).veins);
        writeBytes(m_folder / "in/z.png", {});
    }

    QListView& grid() { return widget<QListView>("thumbnails"); }

    void key(Qt::Key key)
    {
        ASSERT_TRUE(QTest::qWaitForWindowActive(grid().window()));
        QTest::keyClick(&grid(), key);
    }

    void review()
    {
        expectFileDialog(m_folder / "out");
        use("reviewFolder");
        settle();
    }

    std::string cell(const char* table, const std::string& image, const char* column)
    {
        for (const auto& row : readCsv(m_folder / "out" / table))
            if (row.at("image") == image)
                return row.at(column);
        return "no row";
    }

    std::string currentName() { return grid().currentIndex().data().toString().toStdString(); }
};

TEST_F(Reviewing, VerdictsAndCorrectionsReachTheTablesOfARunFromTheCommandLine)
{
    ASSERT_EQ(runCli(m_folder.path(), {"measure", "in", "-o", "out"}).status, 1);
    review();
    EXPECT_THAT(textOf("reviewDetails"), HasSubstr("z.png is empty"));
    key(Qt::Key_Right);
    const std::string accepted = currentName();
    key(Qt::Key_A);
    const std::string rejected = currentName();
    key(Qt::Key_R);
    const std::string corrected = currentName();
    settle();
    EXPECT_EQ(cell("images.csv", accepted, "review"), "accepted");
    EXPECT_EQ(cell("leaves.csv", rejected, "leaf"), "no row");

    const int areoles = std::stoi(cell("leaves.csv", corrected, "areoles"));
    key(Qt::Key_Return);
    settle();
    ASSERT_EQ(project().images.size(), 1);
    EXPECT_EQ(project().settings.method, methodId<ImportedMask>);
    use("deleteVein");
    const Venation& venation = *workspace().traits.shown()->measurement.at(0).venation;
    const Centreline& middle = venation.veins.at(veinAt(venation, {150, 150}, 40).vein).line;
    drag({middle[middle.size() / 2].at});
    settle();
    EXPECT_EQ(cell("leaves.csv", corrected, "corrections"), "1");
    EXPECT_EQ(std::stoi(cell("leaves.csv", corrected, "areoles")), areoles - 1);
    EXPECT_EQ(cell("leaves.csv", rejected, "leaf"), "no row");
    use("resumeReview");
    EXPECT_EQ(currentName(), corrected);
}

TEST_F(Reviewing, AVerdictOutlivesAWindowThatGoesAtOnce)
{
    runCli(m_folder.path(), {"measure", "in", "-o", "out"});
    review();
    key(Qt::Key_Right);
    const std::string rejected = currentName();
    key(Qt::Key_R);
    restart();
    review();
    EXPECT_THAT(textOf("reviewState"), HasSubstr("Rejected: 1"));
    EXPECT_EQ(cell("leaves.csv", rejected, "leaf"), "no row");
}

TEST_F(Reviewing, AFolderIsRunAsTheCommandLineRunsIt)
{
    workspace().document.setSettings("", {.method = methodId<ImportedMask>});
    std::filesystem::create_directory(m_folder / "out");
    expectFileDialog(m_folder / "in");
    expectQuestion("the scale that its file states", "Go on");
    expectFileDialog(m_folder / "out");
    expectQuestion("z.png is empty", "OK");
    use("runFolder");
    settle();
    runCli(m_folder.path(), {"measure", "in", "-o", "cli"});
    EXPECT_TRUE(visibleFilesIn(m_folder / "out") == visibleFilesIn(m_folder / "cli"));
    use("reviewLast");
    settle();
    EXPECT_EQ(grid().model()->rowCount(), 4);
}

} // namespace
} // namespace nervure::test

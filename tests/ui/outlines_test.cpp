#include "tests/support/scenes.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>

namespace nervure::test {
namespace {

class Outlines : public Window {
protected:
    void SetUp() override
    {
        m_window->openPaths({writePng(m_folder / "scans/a.png", stainedLeaf(1).pixels),
                             writePng(m_folder / "scans/b.png", stainedLeaf(2).pixels)});
        workspace().document.setSettings({}, {.method = methodId<LeavesOnly>});
        settle();
    }

    bool isRight(uint64_t seed)
    {
        return overlap(workspace().image.leaves()->map.lamina(), stainedLeaf(seed).lamina) > 0.98;
    }

    void after(const char* action)
    {
        use(action);
        settle();
    }

    /// Exports from the window, and then runs the command line with the recipe that it wrote.
    void repeatOnTheCommandLine()
    {
        std::filesystem::create_directory(m_folder / "out");
        expectFileDialog(m_folder / "out");
        after("export");
        const CliResult result =
            runCli(m_folder.path(), {"extract", "scans", "--recipe", "out/recipe.json", "-o", "again"});
        ASSERT_EQ(result.status, 0) << result.err;
    }
};

TEST_F(Outlines, AStrokeCorrectsItsImageAndThenAllLikeIt)
{
    ASSERT_FALSE(isRight(1));
    EXPECT_FALSE(widget<QAction>("shareStrokes").isEnabled());
    use("markBackground");
    drag(strokeOnStain);
    settle();
    EXPECT_TRUE(isRight(1));
    after("next");
    EXPECT_FALSE(isRight(2));
    after("previous");
    after("shareStrokes");
    EXPECT_FALSE(widget<QAction>("shareStrokes").isEnabled());
    after("next");
    EXPECT_TRUE(isRight(2));

    ASSERT_NO_FATAL_FAILURE(repeatOnTheCommandLine());
    EXPECT_TRUE(same(readPixels(m_folder / "again/lamina/b.png.png"), workspace().image.leaves()->map.lamina()));

    after("forgetStrokes");
    EXPECT_FALSE(isRight(2));
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_TRUE(isRight(2));
}

TEST_F(Outlines, TheKindIsShownAndCanBeOverruled)
{
    auto& own = widget<QComboBox>("specimenKind");
    EXPECT_EQ(own.currentText().toStdString(), "Fresh leaf (recognised)");
    QTest::keyClick(&own, Qt::Key_End);
    QTest::keyClick(&own, Qt::Key_Up);
    settle();
    EXPECT_EQ(workspace().image.leaves()->map.areaPx(), 800 * 800);
    auto& ofAll = widget<QComboBox>("leaves.kind");
    ofAll.setCurrentIndex(ofAll.findText("Cleared leaf") - 1);
    QTest::keyClick(&ofAll, Qt::Key_Down);
    after("next");
    EXPECT_EQ(own.currentText().toStdString(), "Cleared leaf (as all)");

    ASSERT_NO_FATAL_FAILURE(repeatOnTheCommandLine());
    const auto rows = readCsv(m_folder / "again/images.csv");
    EXPECT_EQ(rows.at(0).at("specimen_kind"), "micrograph");
    EXPECT_EQ(rows.at(1).at("specimen_kind"), "cleared-leaf");

    for (int step = 0; step < 3; ++step)
        press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_EQ(own.currentText().toStdString(), "Fresh leaf (recognised)");
    EXPECT_TRUE(project().images[0]->edits.leaves.empty());
}

} // namespace
} // namespace nervure::test

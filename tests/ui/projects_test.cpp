#include "core/project/project_schema.h"
#include "tests/ui/window_fixture.h"

namespace nervure::test {
namespace {

namespace fs = std::filesystem;

TEST_F(Window, UnnamedWorkIsOfferedBackAfterACrash)
{
    addLabelledLeaf();
    const LabelCounts labels = project().labelCounts();
    restart();
    expectQuestion("leaf1.png", "Ask me next time");
    EXPECT_FALSE(m_window->commands().project.offerRecovery());
    expectQuestion("Carry on with your unsaved work?", "Carry on");
    EXPECT_TRUE(m_window->commands().project.offerRecovery());
    settle();
    EXPECT_EQ(project().labelCounts(), labels);
    EXPECT_TRUE(workspace().document.hasUnsavedWork());
}

TEST_F(Window, ClosingOffersToSaveAndThenLeavesNothingToRecover)
{
    addLabelledLeaf();
    const LabelCounts labels = project().labelCounts();
    expectQuestion("Save this project first?", "Cancel");
    EXPECT_FALSE(m_window->close());
    expectQuestion("Save this project first?", "Save…");
    expectFileDialog(m_folder / "Q. robur");
    m_window->close();
    waitUntil([&] { return !m_window->isVisible(); });
    EXPECT_EQ(readProject(m_folder / "Q. robur.nervure").labelCounts(), labels);
    restart();
    EXPECT_FALSE(m_window->commands().project.offerRecovery());
}

TEST_F(Window, ANamedProjectSavesEachEditAndWarnsIfItCannot)
{
    addLeaf();
    const Path file = m_folder / "study.nervure";
    expectFileDialog(file);
    use("saveAs");
    settle();
    press(Qt::Key_V);
    drag({{170, 300}});
    EXPECT_EQ(readProject(file).labelCounts().vein, 1);

    fs::rename(file, m_folder / "away");
    drag({{170, 320}});
    EXPECT_TRUE(widget<QWidget>("saveWarning").isVisible());
    fs::rename(m_folder / "away", file);
    drag({{170, 340}});
    EXPECT_FALSE(widget<QWidget>("saveWarning").isVisible());
    EXPECT_EQ(readProject(file).labelCounts().vein, 3);

    restart();
    expectQuestion("Open study.nervure again?", "Open");
    m_window->commands().project.offerRecovery();
    settle();
    EXPECT_EQ(project().labelCounts().vein, 3);
}

TEST_F(Window, AProjectThatIsOpenElsewhereOpensAsACopy)
{
    addLabelledLeaf();
    const auto elsewhere = ProjectFile::create(m_folder / "study.nervure", project());
    expectFileDialog(elsewhere->path());
    expectQuestion("already open in another window", "Open a copy");
    expectQuestion("Save this project first?", "Discard");
    use("open");
    settle();
    use("vein");
    drag({{170, 300}, {170, 350}});
    EXPECT_NE(project().labelCounts(), elsewhere->saved().labelCounts());
    EXPECT_EQ(readProject(elsewhere->path()).labelCounts(), elsewhere->saved().labelCounts());
}

TEST_F(Window, AMissingImageCanBeFoundAgain)
{
    addLabelledLeaf();
    addLeaf(2);
    fs::rename(m_folder / "scans", m_folder / "moved");
    press(Qt::Key_PageUp);
    settle();
    EXPECT_THAT(workspace().image.problem().toStdString(), HasSubstr("leaf1.png is missing"));
    expectFileDialog(m_folder / "moved");
    use("relink");
    settle();
    EXPECT_TRUE(workspace().image.leaves());
    EXPECT_EQ(project().images[1]->source.path, m_folder / "moved/leaf2.png");
    EXPECT_FALSE(project().images[0]->labels.empty());
}

TEST_F(Window, ABadImageIsNamedAndItsNameStaysText)
{
    expectFileDialog(writeBytes(m_folder / "<b>x.png", {}));
    expectQuestion("&lt;b&gt;x.png is empty", "OK");
    use("add");
    settle();
    EXPECT_TRUE(project().images.empty());
}

} // namespace
} // namespace nervure::test

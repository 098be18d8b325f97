#include "tests/ui/window_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

namespace nervure::test {
namespace {

using Importing = Window;

TEST_F(Importing, LabelsWaitForThePreviewWhereADoubtIsSettled)
{
    addLeaf();
    const cv::Mat1b strokes = exampleStrokes(smallLeaf(), 1).dense();
    const Path file = writePng(m_folder / "labkit/Leaf1_labels.png", cv::Mat1b((3 - strokes) & (strokes != 0)));
    expectFileDialog(file);
    expectQuestion("seem to be swapped", "Cancel");
    use("importLabels");
    settle();
    EXPECT_EQ(project().labelCounts().total(), 0);

    expectFileDialog(file);
    expectDialog([](QDialog& dialog) {
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        QPushButton* import = *std::ranges::find(buttons, "Import", &QPushButton::text);
        EXPECT_FALSE(import->isEnabled());
        auto* meaning = dialog.findChild<QComboBox*>("importMeaning");
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(meaning, Qt::Key_Down);
        waitUntil([&] { return import->isEnabled(); });
        EXPECT_EQ(dialog.findChild<QLabel*>("importNotice")->text(), "");
        QTest::mouseClick(import, Qt::LeftButton);
    });
    use("importLabels");
    settle();
    EXPECT_TRUE(same(project().images[0]->labels.dense(), strokes));
}

TEST_F(Importing, RowsWithNoNamesAreShownBesideTheirImagesFirst)
{
    addLeaf(1);
    addLeaf(2);
    goTo(ui::Step::Measure);
    showTab("traitViews", 4);
    QGuiApplication::clipboard()->setText("species,file\nalba,LEAF2.tif\nrobur,leaf1.tif\n");
    expectQuestion("to their images by name", "Paste");
    use("pasteSpecimens");
    settle();
    QGuiApplication::clipboard()->setText("rubra\nilex\n");
    expectDialog([](QDialog& dialog) {
        const QAbstractItemModel& shown = *dialog.findChild<QTableView*>()->model();
        EXPECT_EQ(shown.headerData(1, Qt::Vertical), "leaf2.png");
        EXPECT_EQ(shown.index(1, 0).data(), "ilex");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    use("pasteSpecimens");
    settle();
    EXPECT_EQ(project().images[0]->specimen, (Specimen{{"species", "robur"}}));
    EXPECT_EQ(project().images[1]->specimen, (Specimen{{"species", "alba"}}));
}

TEST_F(Importing, OneRowThatNamesAnotherImageIsShownFirst)
{
    addLeaf(1);
    goTo(ui::Step::Measure);
    showTab("traitViews", 4);
    QGuiApplication::clipboard()->setText("file\tspecies\tsite\nleaf1.png\trobur\twet\n");
    expectQuestion("to their images by name", "Paste");
    use("pasteSpecimens");
    settle();
    QGuiApplication::clipboard()->setText("lost.tif\talba\n");
    expectQuestion("beside its own image", "Cancel");
    use("pasteSpecimens");
    settle();
    EXPECT_EQ(project().images[0]->specimen, (Specimen{{"species", "robur"}, {"site", "wet"}}));
}

} // namespace
} // namespace nervure::test

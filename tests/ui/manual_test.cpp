#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>

namespace nervure::test {
namespace {

class Manual : public Window {
protected:
    QTextBrowser& page() { return widget<QTextBrowser>("manualPage"); }

    std::string topHeading()
    {
        QTextBlock block = page().cursorForPosition({30, 2}).block();
        while (block.isValid() && block.blockFormat().headingLevel() == 0)
            block = block.next();
        return block.text().toStdString();
    }
};

TEST_F(Manual, F1OpensItAtTheCurrentStep)
{
    addLeaf();
    for (int step = 0; step < ui::stepCount; ++step) {
        workspace().view.setStep(static_cast<ui::Step>(step));
        press(Qt::Key_F1);
        waitUntil([this] { return QApplication::activeWindow() == page().window(); });
        EXPECT_EQ(topHeading(),
                  std::to_string(step + 1) + ". " + ui::ViewCommands::stepName(workspace().view->step).toStdString());
    }
}

TEST_F(Manual, ASearchGoesOnToOtherPages)
{
    use("tutorial");
    typeInto("manualSearch", "rollback journal");
    EXPECT_EQ(page().source().fileName(), "file-formats.md");
    EXPECT_EQ(page().textCursor().selectedText(), "rollback journal");
}

TEST_F(Manual, EveryPageIsListedAndEveryLinkAndPictureIsThere)
{
    use("tutorial");
    auto& contents = *widget<QWidget>("manualWindow").findChild<QListWidget*>();
    EXPECT_EQ(contents.count(), QDir(":/manual").entryList({"*.md"}).size());
    std::set<QString> targets;
    std::set<QString> wanted;
    for (int row = 0; row < contents.count(); ++row) {
        contents.setCurrentRow(row);
        const QUrl here = page().source();
        targets.insert(here.toString());
        for (QTextBlock block = page().document()->begin(); block.isValid(); block = block.next()) {
            for (auto part = block.begin(); !part.atEnd(); ++part) {
                const QTextCharFormat format = part.fragment().charFormat();
                for (const QString& anchor : format.anchorNames())
                    targets.insert(here.toString() + '#' + anchor);
                if (!format.anchorHref().isEmpty())
                    wanted.insert(here.resolved(format.anchorHref()).toString());
                if (const QString name = format.toImageFormat().name(); format.isImageFormat()) {
                    EXPECT_FALSE(QImage(":/manual/" + name).isNull()) << name.toStdString();
                }
            }
        }
    }
    EXPECT_GT(wanted.size(), 20);
    for (const QString& link : wanted)
        EXPECT_TRUE(targets.contains(link)) << link.toStdString();
}

} // namespace
} // namespace nervure::test

#include "core/formats/language.h"
#include "tests/ui/window_fixture.h"

#include <QLabel>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace nervure::test {
namespace {

bool hasName(const QWidget& control)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    return !control.accessibleName().isEmpty() || (button && !button->text().isEmpty()) ||
           std::ranges::count(control.window()->findChildren<QLabel*>(), &control, &QLabel::buddy) > 0;
}

TEST_F(Window, EveryControlHasANameForAScreenReader)
{
    int controls = 0;
    for (const QWidget* each : m_window->findChildren<QWidget*>()) {
        // Menus, and the parts from which Qt builds its own controls, are named by Qt.
        const bool own = !each->objectName().startsWith("qt_") && !each->inherits("QMenu") &&
                         !each->inherits("QComboBoxListView") && !each->inherits("QTableCornerButton") &&
                         !each->parent()->inherits("QTabBar");
        if (own && (each->focusPolicy() & Qt::TabFocus) && !each->focusProxy()) {
            ++controls;
            EXPECT_TRUE(hasName(*each)) << each->metaObject()->className() << ' ' << each->objectName().toStdString()
                                        << " in " << each->parent()->metaObject()->className();
        }
    }
    EXPECT_GT(controls, 150);
}

TEST_F(Window, TheKeyboardReachesEveryControl)
{
    addLabelledLeaf();
    QList<QAction*> inMenus;
    for (const QMenu* menu : m_window->menuBar()->findChildren<QMenu*>())
        inMenus << menu->actions();
    inEveryStepAndMethod([&] {
        std::set<const QWidget*> reached;
        canvas().setFocus();
        while (reached.insert(m_window->focusWidget()).second)
            QTest::keyClick(m_window->windowHandle(), Qt::Key_Tab);
        EXPECT_EQ(m_window->focusWidget(), &canvas()) << "Tab is trapped";
        for (const QWidget* each : m_window->centralWidget()->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QToolButton*>(each);
            const bool isControl = each->inherits("QAbstractButton") || each->inherits("QComboBox") ||
                                   each->inherits("QSlider") || each->inherits("QAbstractSpinBox");
            const bool qtsOwn = each->objectName().startsWith("qt_") || each->inherits("QTableCornerButton") ||
                                each->parent()->inherits("QTabBar");
            if (isControl && !qtsOwn && each->isVisible() && each->isEnabled()) {
                EXPECT_TRUE(reached.contains(each) || (button && inMenus.contains(button->defaultAction())))
                    << each->metaObject()->className() << ' ' << each->property("text").toString().toStdString();
            }
        }
    });
}

TEST_F(Window, TheKeyboardCanClickOnTheImage)
{
    addLeaf();
    press(Qt::Key_V);
    press(Qt::Key_Return);
    EXPECT_EQ(project().labelCounts().vein, 0) << "Nothing has been aimed at";
    press(Qt::Key_Left);
    press(Qt::Key_Up, Qt::ShiftModifier);
    press(Qt::Key_Return);
    const cv::Point centre = canvas().viewport().pixelAt(QRectF(canvas().rect()).center());
    EXPECT_EQ(project().images[0]->labels.at(centre), Label::Vein);
    EXPECT_EQ(project().labelCounts().vein, 1);
}

class InLanguage : public Window, public testing::WithParamInterface<const char*> {
protected:
    InLanguage()
    {
        installLanguage(QLocale(GetParam()));
        restart();
    }
};

TEST_P(InLanguage, EverythingFitsASmallLaptop)
{
    addLabelledLeaf();
    // What a title bar and a desktop's panel leave of 1366 x 768.
    const QSize room(1366, 690);
    m_window->resize(room);
    use("resetLayout");
    inEveryStepAndMethod([&] {
        EXPECT_EQ(m_window->size(), room);
        EXPECT_GE(canvas().height(), 300);
        EXPECT_GE(canvas().width(), 600);
        for (const QScrollArea* area : m_window->findChildren<QScrollArea*>())
            EXPECT_FALSE(area->horizontalScrollBar()->isVisible());
        for (const QAbstractButton* button : m_window->centralWidget()->findChildren<QAbstractButton*>())
            EXPECT_TRUE(!button->isVisible() || button->width() >= button->minimumSizeHint().width())
                << button->text().toStdString();
    });
}

TEST_P(InLanguage, NoTwoActionsShareAKey)
{
    std::set<QKeySequence> shortcuts;
    QList<QWidget*> menus{m_window->menuBar()};
    std::set<QAction*> seen;
    for (QMenu* menu : m_window->menuBar()->findChildren<QMenu*>())
        menus << menu;
    for (const QWidget* menu : menus) {
        std::set<QKeySequence> mnemonics;
        for (QAction* action : menu->actions()) {
            const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
            EXPECT_TRUE(mnemonic.isEmpty() || mnemonics.insert(mnemonic).second) << action->text().toStdString();
            for (const QKeySequence& key : seen.insert(action).second ? action->shortcuts() : QList<QKeySequence>())
                EXPECT_TRUE(shortcuts.insert(key).second) << key.toString().toStdString();
        }
    }
    EXPECT_GT(shortcuts.size(), 30);
}

INSTANTIATE_TEST_SUITE_P(Window, InLanguage, testing::Values("en", "es"), [](const auto& each) { return each.param; });

} // namespace
} // namespace nervure::test

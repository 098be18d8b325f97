#include "tests/ui/window_fixture.h"

#include "core/formats/language.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace nervure::test {
namespace {

std::string allTextOf(const QDialog& dialog)
{
    QString text = dialog.windowTitle();
    for (const QLabel* label : dialog.findChildren<QLabel*>())
        text += ' ' + label->text();
    return text.toStdString();
}

} // namespace

Window::Window()
{
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, toQString(m_folder / "settings"));
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    installLanguage(QLocale());
    QApplication::setPalette(QPalette());
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(10);
    restart();
}

void Window::TearDown()
{
    EXPECT_TRUE(m_answers.empty()) << "An expected dialog did not appear";
    m_window.reset();
}

void Window::restart()
{
    m_window.reset();
    m_window = std::make_unique<ui::MainWindow>(m_folder / "data");
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
}

void Window::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    if (m_answers.empty()) {
        ADD_FAILURE() << "Unexpected dialog: " << allTextOf(*dialog);
    } else {
        const Answer answer = m_answers.front();
        m_answers.pop_front();
        answer(*dialog);
        EXPECT_FALSE(dialog->isVisible()) << "Still open: " << allTextOf(*dialog);
    }
    if (dialog->isVisible())
        dialog->reject();
}

std::string Window::textOf(const char* label)
{
    return widget<QLabel>(label).text().toStdString();
}

void Window::waitUntil(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 120'000))
        throw std::runtime_error("What the test waited for did not happen");
}

void Window::settle()
{
    waitUntil([this] {
        return m_answers.empty() && !workspace().document.isSaving() &&
               std::ranges::none_of(workspace().jobs, &ui::JobRunner::busy);
    });
    QCoreApplication::processEvents();
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    m_window->activateWindow();
    waitUntil([this] { return QApplication::activeWindow() == m_window.get(); });
    canvas().setFocus();
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
}

void Window::use(const char* action)
{
    auto& wanted = widget<QAction>(action);
    ASSERT_TRUE(wanted.isEnabled()) << action;
    for (QToolButton* button : m_window->findChildren<QToolButton*>())
        if (button->defaultAction() == &wanted && button->isVisible())
            return QTest::mouseClick(button, Qt::LeftButton);
    wanted.trigger();
}

void Window::goTo(ui::Step step)
{
    auto& bar = widget<QTabBar>("steps");
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(static_cast<int>(step)).center());
    QCoreApplication::processEvents();
}

void Window::showTab(const char* tabs, int index)
{
    QTabBar* bar = widget<QTabWidget>(tabs).tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    QCoreApplication::processEvents();
}

void Window::typeInto(const char* control, const QString& text)
{
    auto& box = widget<QWidget>(control);
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

QPoint Window::placeOf(cv::Point pixel)
{
    return (canvas().viewport().centreOf(pixel) - QPointF(0.001, 0.001)).toPoint();
}

void Window::drag(const std::vector<cv::Point>& pixels)
{
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, placeOf(pixels.front()));
    for (const cv::Point pixel : pixels)
        QTest::mouseMove(&canvas(), placeOf(pixel));
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, placeOf(pixels.back()));
}

void Window::expectQuestion(const QString& containing, const QString& button)
{
    expectDialog([=](QDialog& dialog) {
        EXPECT_THAT(allTextOf(dialog), HasSubstr(containing.toStdString()));
        for (QAbstractButton* each : dialog.findChildren<QAbstractButton*>())
            if (each->text().remove('&') == button)
                QTest::mouseClick(each, Qt::LeftButton);
    });
}

void Window::expectFileDialog(const Path& choice)
{
    expectDialog([=](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        ASSERT_TRUE(name) << allTextOf(dialog);
        name->setText(toQString(choice));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Window::addLeaf(uint64_t seed, std::optional<Scale> scale)
{
    expectFileDialog(writePng(m_folder / "scans" / ("leaf" + std::to_string(seed) + ".png"),
                              withoutRuler(smallLeaf(seed).pixels), scale));
    use("add");
    settle();
}

void Window::inEveryStepAndMethod(const std::function<void()>& check)
{
    for (int step = 0; step < ui::stepCount; ++step) {
        goTo(static_cast<ui::Step>(step));
        const bool byMethod = static_cast<ui::Step>(step) == ui::Step::Train;
        const Settings before = project().settings;
        for (const Method method : byMethod
                                       ? std::vector{methodId<EvolvedRules>, methodId<RidgeCanny>, methodId<AntColony>}
                                       : std::vector{before.method}) {
            SCOPED_TRACE("step " + std::to_string(step + 1) + ", " +
                         Methods::choices.at(static_cast<size_t>(method)).key);
            Settings settings = before;
            settings.method = method;
            workspace().document.setSettings({}, settings);
            workspace().ants.setPlaying(false);
            settle();
            check();
        }
        workspace().document.setSettings({}, before);
    }
}

void Window::addLabelledLeaf()
{
    addLeaf();
    expectFileDialog(writePng(m_folder / "strokes/leaf1.png", exampleStrokes(smallLeaf(), 1).dense()));
    expectDialog([](QDialog& preview) { QTest::keyClick(&preview, Qt::Key_Return); });
    use("importLabels");
    settle();
}

void Window::addLeafForPublishedRules()
{
    Settings forPublished;
    forPublished.rules = published;
    workspace().document.setSettings({}, forPublished);
    addLabelledLeaf();
}

} // namespace nervure::test

#pragma once

#include "tests/support/fixtures.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/main_window.h"

#include <QDialog>
#include <QTest>
#include <QTimer>

#include <deque>

namespace nervure::test {

/// The real window, driven by mouse and key events. A dialog that no test has asked for fails the test.
class Window : public testing::Test {
protected:
    using Answer = std::function<void(QDialog&)>;

    Window();
    void TearDown() override;

    /// As after a crash: the window goes without being closed.
    void restart();
    ui::Workspace& workspace() { return m_window->workspace(); }
    const Project& project() { return workspace().document.project(); }
    ui::Canvas& canvas() { return *m_window->centralWidget()->findChild<ui::Canvas*>(); }

    template <class Widget>
    Widget& widget(const char* name)
    {
        auto* found = m_window->findChild<Widget*>(name);
        if (!found)
            throw std::runtime_error(std::string("No widget is called ") + name);
        return *found;
    }

    std::string textOf(const char* label);
    static void waitUntil(const std::function<bool()>& condition);
    /// Waits for every job to end and every expected dialog to be answered.
    void settle();

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the visible button of an action, or else triggers it as its menu would.
    void use(const char* action);
    void goTo(ui::Step step);
    void inEveryStepAndMethod(const std::function<void()>& check);
    void showTab(const char* tabs, int index);
    void typeInto(const char* control, const QString& text);
    QPoint placeOf(cv::Point pixel);
    void drag(const std::vector<cv::Point>& pixels);

    void expectDialog(Answer answer) { m_answers.push_back(std::move(answer)); }
    void expectQuestion(const QString& containing, const QString& button);
    void expectFileDialog(const Path& choice);

    /// Adds `smallLeaf(seed)`, with no ruler, through the file dialog.
    void addLeaf(uint64_t seed = 1, std::optional<Scale> scale = {});
    void addLabelledLeaf();
    /// The same, for rules in the published mode, which do not train until they are asked to.
    void addLeafForPublishedRules();

    TemporaryFolder m_folder;
    std::unique_ptr<ui::MainWindow> m_window;

private:
    void answerDialog();

    std::deque<Answer> m_answers;
    QTimer m_dialogWatch;
};

} // namespace nervure::test

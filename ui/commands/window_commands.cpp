#include "ui/commands/window_commands.h"

#include "core/formats/language.h"
#include "ui/common/preferences.h"
#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/manual_window.h"

#include <QActionGroup>
#include <QApplication>

namespace nervure::ui {
namespace {

QAction* asChoice(QAction* action, QActionGroup* group, bool chosen)
{
    action->setCheckable(true);
    action->setChecked(chosen);
    return group->addAction(action);
}

} // namespace

WindowCommands::WindowCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    addThemes();
    addLanguages();
    fullScreen = addAction({"fullScreen", tr("F&ull screen"), {}, Qt::Key_F11},
                           [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    resetLayout = addAction({"resetLayout", tr("&Reset the layout")}, [this] { Q_EMIT layoutResetAskedFor(); });
    quit = addAction({"quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [window] { window->close(); });
    quit->setMenuRole(QAction::QuitRole);

    manual = addAction({"help", tr("&Manual"), tr("Read about this step"), QKeySequence::HelpContents}, [this] {
        const std::array headings{"1-leaf-and-scale", "2-label", "3-train", "4-measure", "5-export"};
        showManual(project().images.empty()
                       ? QString("window.md")
                       : QString("window.md#") + headings.at(static_cast<size_t>(m_workspace.view->step)));
    });
    tutorial = addAction({"tutorial", tr("&Tutorial"), tr("From a scan to a table, with pictures")},
                         [this] { showManual("tutorial.md"); });
    keys = addAction({"keys", tr("&Keys")}, [this] { showManual("window.md#keys"); });
    about = addAction({"about", tr("&About Nervure, and how to cite it")}, [window] { showAbout(window); });
    about->setMenuRole(QAction::AboutRole);
}

void WindowCommands::addThemes()
{
    auto* group = new QActionGroup(this);
    const auto add = [&](Theme theme, const ActionInfo& info) {
        const auto apply = [theme] {
            chooseTheme(theme);
            QApplication::setPalette(paletteOf(theme));
        };
        themes << asChoice(addAction(info, apply), group, theme == chosenTheme());
    };
    add(Theme::System, {"systemTheme", tr("As the &system")});
    add(Theme::Light, {"lightTheme", tr("&Light")});
    add(Theme::Dark, {"darkTheme", tr("&Dark")});
}

void WindowCommands::addLanguages()
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& code, const QString& name) {
        const auto apply = [this, code] {
            if (code != chosenLanguage()) {
                chooseLanguage(code);
                Q_EMIT languageChosen();
            }
        };
        languages << asChoice(addAction({qPrintable("language " + code), name}, apply), group,
                              code == chosenLanguage());
    };
    add({}, tr("As the &system"));
    for (const auto& [code, name] : availableLanguages())
        add(code, name);
}

void WindowCommands::showManual(const QString& address)
{
    if (!m_manual)
        m_manual = new ManualWindow(m_window);
    m_manual->showPage(address);
}

} // namespace nervure::ui

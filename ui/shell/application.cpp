#include "ui/shell/application.h"

#include "core/formats/language.h"
#include "ui/common/icons.h"
#include "ui/common/preferences.h"
#include "ui/dialogs/prompts.h"

#include <QApplication>

#include <clocale>

namespace nervure::ui {
namespace {

void installChosenLanguage()
{
    installLanguage(chosenLanguage().isEmpty() ? QLocale() : QLocale(chosenLanguage()));
}

} // namespace

void setUpApplication()
{
    QApplication::setOrganizationName("Nervure");
    QApplication::setApplicationName("Nervure");
    QApplication::setApplicationVersion(NERVURE_VERSION);
    QApplication::setDesktopFileName(NERVURE_ID);
    QApplication::setWindowIcon(iconNamed("nervure"));
    QApplication::setStyle(makeStyle());
    // Qt has taken up the user's locale, but the libraries that write our files must go on using decimal points.
    std::setlocale(LC_NUMERIC, "C");
    installChosenLanguage();
}

Launcher::Launcher(Path dataFolder) : m_dataFolder(std::move(dataFolder))
{
    QApplication::setPalette(paletteOf(chosenTheme()));
    makeWindow();
}

void Launcher::makeWindow()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_dataFolder);
    connect(&m_window->commands().window, &WindowCommands::languageChosen, this, &Launcher::changeLanguage,
            Qt::QueuedConnection);
    m_window->show();
}

void Launcher::changeLanguage()
{
    // Every edit is already in the project's file, named or not, so the new window need only open that.
    const Document& document = m_window->workspace().document;
    if ((document.hasUnsavedWork() && !document.saveProblem().isEmpty()) || !m_window->commands().project.mayStopWork())
        return tell(m_window.get(), tr("The language will change when Nervure next starts."));
    const Path project = document.path();
    installChosenLanguage();
    makeWindow();
    if (!project.empty())
        m_window->commands().project.open(project);
}

} // namespace nervure::ui

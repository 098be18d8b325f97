#include "ui/common/preferences.h"

#include <QSettings>
#include <QSplitter>

namespace nervure::ui {
namespace {

constexpr const char* themeKey = "theme";
constexpr const char* languageKey = "language";
constexpr const char* recentKey = "recentProjects";
constexpr int mostRecentProjects = 8;

QString layoutKeyOf(const QWidget& widget)
{
    return "layout/" + widget.objectName();
}

QList<QSplitter*> splittersOf(const QWidget& window)
{
    QList<QSplitter*> splitters = window.findChildren<QSplitter*>();
    splitters.removeIf(
        [&](const QSplitter* each) { return each->objectName().isEmpty() || each->window() != &window; });
    return splitters;
}

} // namespace

Theme chosenTheme()
{
    return static_cast<Theme>(std::clamp(QSettings().value(themeKey).toInt(), 0, static_cast<int>(Theme::Dark)));
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(themeKey, static_cast<int>(theme));
}

QString chosenLanguage()
{
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(languageKey, code);
}

QStringList recentProjects()
{
    return QSettings().value(recentKey).toStringList();
}

void noteRecentProject(const QString& path)
{
    QStringList paths = QStringList{path} + recentProjects();
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecentProjects));
}

void forgetRecentProject(const QString& path)
{
    QStringList paths = recentProjects();
    paths.removeAll(path);
    QSettings().setValue(recentKey, paths);
}

void saveLayout(const QWidget& window)
{
    QSettings settings;
    settings.setValue(layoutKeyOf(window), window.saveGeometry());
    for (const QSplitter* splitter : splittersOf(window))
        settings.setValue(layoutKeyOf(*splitter), splitter->saveState());
}

void restoreLayout(QWidget& window)
{
    const QSettings settings;
    window.restoreGeometry(settings.value(layoutKeyOf(window)).toByteArray());
    for (QSplitter* splitter : splittersOf(window))
        splitter->restoreState(settings.value(layoutKeyOf(*splitter)).toByteArray());
}

} // namespace nervure::ui

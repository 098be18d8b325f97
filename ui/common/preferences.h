#pragma once

#include "ui/common/theme.h"

#include <QStringList>

class QWidget;

// What is remembered from one start to the next. None of it changes a result.
namespace nervure::ui {

Theme chosenTheme();
void chooseTheme(Theme theme);

/// A code such as "es". Empty for the system's language.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// The newest first.
QStringList recentProjects();
void noteRecentProject(const QString& path);
void forgetRecentProject(const QString& path);

/// The window's place and size, and its named splitters, under its object name.
void saveLayout(const QWidget& window);
void restoreLayout(QWidget& window);

} // namespace nervure::ui

#pragma once

#include "core/storage/files.h"

#include <QWidget>

// Modal questions. Their text is always plain, since it may hold file names.
namespace nervure::ui {

void tell(QWidget* parent, const QString& headline, const QString& detail = {});
/// Lists the first few problems, and holds the rest under "Show Details". Does nothing if there are none.
void tellProblems(QWidget* parent, const QString& headline, const std::vector<Message>& problems);
/// The index of the answer chosen. The last is the safe way out, and Escape gives it too.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
        int defaultAnswer = 0);

// These start in the folder that was last used, and return nothing if cancelled.
std::vector<Path> askForFiles(QWidget* parent, const QString& title, const QString& filter);
Path askForFile(QWidget* parent, const QString& title, const QString& filter);
Path askForFolder(QWidget* parent, const QString& title);
/// Each filter names one extension, and a name that ends in none of them is given one.
Path askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters);

QString imageFilter();

} // namespace nervure::ui

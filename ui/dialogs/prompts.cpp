#include "ui/dialogs/prompts.h"

#include "core/codecs/image_format.h"
#include "ui/common/text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace nervure::ui {
namespace {

struct Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)
};

constexpr const char* lastFolderKey = "lastFolder";

void fill(QMessageBox& box, QMessageBox::Icon icon, const QString& headline, const QString& detail)
{
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setIcon(icon);
    // The second label of a message box cannot be made plain, so both texts are escaped instead.
    const auto escaped = [](const QString& text) { return text.toHtmlEscaped().replace('\n', "<br>"); };
    box.setTextFormat(Qt::RichText);
    box.setText(detail.isEmpty() ? escaped(headline)
                                 : "<p><b>" + escaped(headline) + "</b></p><p>" + escaped(detail) + "</p>");
}

std::vector<Path> chosenIn(QFileDialog& dialog)
{
    dialog.setDirectory(QSettings().value(lastFolderKey, QDir::homePath()).toString());
    // Qt's own dialog can keep a folder selected that a typed path has passed through, and return that first.
    const auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    auto* list = dialog.findChild<QListView*>("listView");
    if (name && list)
        QObject::connect(name, &QLineEdit::textEdited, list, &QListView::clearSelection);
    std::vector<Path> paths;
    if (dialog.exec() != QDialog::Accepted)
        return paths;
    for (const QString& file : dialog.selectedFiles())
        paths.push_back(toPath(file));
    QSettings().setValue(lastFolderKey, toQString(paths.front().parent_path()));
    return paths;
}

Path firstOf(const std::vector<Path>& paths)
{
    return paths.empty() ? Path() : paths.front();
}

} // namespace

void tell(QWidget* parent, const QString& headline, const QString& detail)
{
    QMessageBox box(parent);
    fill(box, QMessageBox::Warning, headline, detail);
    box.exec();
}

void tellProblems(QWidget* parent, const QString& headline, const std::vector<Message>& problems)
{
    constexpr int mostShown = 4;
    QStringList lines;
    for (const Message& problem : problems)
        lines << translated(problem);
    if (lines.isEmpty())
        return;
    QMessageBox box(parent);
    fill(box, QMessageBox::Warning, headline,
         lines.mid(0, mostShown).join("\n\n") + (lines.size() > mostShown ? "\n\n…" : ""));
    if (lines.size() > mostShown)
        box.setDetailedText(lines.join('\n'));
    box.exec();
}

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers, int defaultAnswer)
{
    QMessageBox box(parent);
    fill(box, QMessageBox::Question, question, detail);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    box.setDefaultButton(buttons[defaultAnswer]);
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? answers.size() - 1 : chosen);
}

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter + ";;" + Prompts::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    return chosenIn(dialog);
}

Path askForFile(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter + ";;" + Prompts::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return firstOf(chosenIn(dialog));
}

Path askForFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return firstOf(chosenIn(dialog));
}

Path askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters)
{
    QFileDialog dialog(parent, title, {}, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto extensionOf = [](const QString& filter) { return filter.section('*', -1).chopped(1); };
    dialog.selectFile(suggestedName);
    Path path = firstOf(chosenIn(dialog));
    // Qt's own default suffix would take the " robur" of "Q. robur" for an extension.
    if (path.empty() || std::ranges::any_of(filters, [&](const QString& filter) {
            return toQString(path).endsWith(extensionOf(filter));
        }))
        return path;
    path += toPath(extensionOf(dialog.selectedNameFilter()));
    const bool kept =
        QFile::exists(toQString(path)) && ask(parent, Prompts::tr("Replace %1?").arg(toQString(path.filename())), {},
                                              {Prompts::tr("Replace"), Prompts::tr("Cancel")}, 1) != 0;
    return kept ? Path() : path;
}

QString imageFilter()
{
    QStringList patterns;
    for (const std::string_view extension : imageExtensions) {
        const QString pattern = '*' + QString::fromStdString(std::string(extension));
        patterns << pattern << pattern.toUpper();
    }
    return Prompts::tr("Images (%1)").arg(patterns.join(' '));
}

} // namespace nervure::ui

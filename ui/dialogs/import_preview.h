#pragma once

#include "ui/document/label_import.h"
#include "ui/document/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;

namespace nervure::ui {

/// Shows each file of an import on its image, and lets the user say how the files are meant.
class ImportPreview : public QDialog {
    Q_OBJECT

public:
    /// The imports must have been read.
    ImportPreview(Workspace& workspace, std::vector<LabelImport> imports, QWidget* parent);

    /// Those that are ticked.
    std::vector<LabelImport> chosen() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void readAgain();
    void list();
    void showCurrent();
    QString noticeFor(const LabelImport& import) const;

    const Workspace& m_workspace;
    std::vector<LabelImport> m_imports;
    QListWidget* m_files;
    QLabel* m_picture;
    QLabel* m_caption;
    QLabel* m_notice;
    QComboBox* m_meaning;
    QComboBox* m_frame;
    QPushButton* m_import = nullptr;
    JobRunner m_runner;
};

} // namespace nervure::ui

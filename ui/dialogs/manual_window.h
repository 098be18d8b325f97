#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace nervure::ui {

class MarkdownView;

/// The pages of docs, which are built into the program.
class ManualWindow : public QWidget {
    Q_OBJECT
public:
    explicit ManualWindow(QWidget* owner);

    void showPage(const QString& address);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// The next place with the words, on this page or else on those after it.
    void findNext();

    QListWidget* m_contents;
    QLineEdit* m_search;
    MarkdownView* m_page;
};

} // namespace nervure::ui

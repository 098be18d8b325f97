#pragma once

#include <QTextBrowser>

namespace nervure::ui {

/// Shows Markdown as GitHub does: headings can be linked to, and pictures fit the width.
class MarkdownView : public QTextBrowser {
public:
    MarkdownView();

protected:
    void doSetSource(const QUrl& address, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void dressText();
    void dressTables();
    void fitPictures();
};

} // namespace nervure::ui

#include "ui/widgets/markdown_view.h"

#include <QRegularExpression>
#include <QResizeEvent>
#include <QTextBlock>
#include <QTextTable>

namespace nervure::ui {
namespace {

constexpr int margin = 18;

/// The name by which a link reaches a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void forEachFragment(QTextDocument& document, const std::function<void(QTextCursor&, const QTextCharFormat&)>& visit)
{
    // Changing a format may join fragments, so they are listed first.
    std::vector<std::tuple<int, int, QTextCharFormat>> fragments;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            fragments.emplace_back(part.fragment().position(), part.fragment().length(), part.fragment().charFormat());
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const auto& [start, length, format] : fragments) {
        cursor.setPosition(start);
        cursor.setPosition(start + length, QTextCursor::KeepAnchor);
        visit(cursor, format);
    }
    cursor.endEditBlock();
}

} // namespace

MarkdownView::MarkdownView()
{
    setOpenExternalLinks(true);
    // Or a picture that has just been fitted would bring the bar in, and no longer fit.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void MarkdownView::doSetSource(const QUrl& address, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(address, QTextDocument::MarkdownResource);
    document()->setDocumentMargin(margin);
    dressText();
    dressTables();
    fitPictures();
    if (address.hasFragment())
        scrollToAnchor(address.fragment());
}

QVariant MarkdownView::loadResource(int type, const QUrl& name)
{
    const QVariant found = QTextBrowser::loadResource(type, name);
    return type == QTextDocument::ImageResource ? QImage::fromData(found.toByteArray()) : found;
}

void MarkdownView::dressText()
{
    forEachFragment(*document(), [this](QTextCursor& text, QTextCharFormat format) {
        QTextBlockFormat block = text.blockFormat();
        if (block.headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(text.block().text())});
            block.setTopMargin(text.block().blockNumber() == 0 ? 0 : 22);
            block.setBottomMargin(8);
        } else if (!format.anchorHref().isEmpty()) {
            format.setForeground(palette().link());
        }
        if (block.hasProperty(QTextFormat::BlockCodeLanguage)) {
            block.setBackground(QColor(128, 128, 128, 30));
            block.setNonBreakableLines(false);
        }
        text.setCharFormat(format);
        text.setBlockFormat(block);
    });
}

void MarkdownView::dressTables()
{
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(QColor(150, 150, 150));
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

void MarkdownView::fitPictures()
{
    forEachFragment(*document(), [this](QTextCursor& picture, const QTextCharFormat& found) {
        if (!found.isImageFormat())
            return;
        QTextImageFormat format = found.toImageFormat();
        const auto whole = loadResource(QTextDocument::ImageResource, format.name()).value<QImage>();
        const int width = std::clamp(viewport()->width() - 2 * margin - 4, 1, std::max(1, whole.width()));
        // Qt would shrink it without smoothing.
        document()->addResource(QTextDocument::ImageResource, document()->baseUrl().resolved(format.name()),
                                whole.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
        format.setWidth(width);
        picture.setCharFormat(format);
    });
}

void MarkdownView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitPictures();
}

void MarkdownView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        dressText();
}

} // namespace nervure::ui

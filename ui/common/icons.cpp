#include "ui/common/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace nervure::ui {
namespace {

class ThemedIcon final : public QIconEngine {
public:
    explicit ThemedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_path); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorRole role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const QString ink = QGuiApplication::palette().color(QPalette::Active, role).name();
        const int side = std::min(size.width(), size.height());
        const QString key = QString("%1 %2 %3 %4").arg(m_path, ink).arg(side).arg(mode);
        QPixmap picture;
        if (QFile file(m_path); !QPixmapCache::find(key, &picture) && file.open(QIODevice::ReadOnly)) {
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", ink.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    /// What a window manager is offered.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {{16, 16}, {32, 32}, {128, 128}};
    }

private:
    QString m_path;
};

} // namespace

QIcon iconNamed(const char* name)
{
    const QString path = QString(":/icons/%1.svg").arg(name);
    return QFile::exists(path) ? QIcon(new ThemedIcon(path)) : QIcon();
}

} // namespace nervure::ui

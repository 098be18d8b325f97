#include "ui/review/thumbnail_grid.h"

#include "core/results/result_store.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>

namespace nervure::ui {
namespace {

constexpr int pictureSide = 160;
constexpr int padding = 5;

class CellDelegate final : public QStyledItemDelegate {
public:
    explicit CellDelegate(ThumbnailGrid* grid) : QStyledItemDelegate(grid), m_grid(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        m_grid->drawCell(*painter, option, index.row());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {pictureSide + 2 * padding, pictureSide + 2 * padding + 2 * option.fontMetrics.height()};
    }

private:
    ThumbnailGrid* m_grid;
};

} // namespace

ThumbnailGrid::ThumbnailGrid(const Review& review, JobBoard& board) : m_review(review), m_loader(board)
{
    setObjectName("thumbnails");
    setAccessibleName(tr("Images, worst first"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(2);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new CellDelegate(this));
    setModel(&m_names);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &ThumbnailGrid::currentImageChanged);
    connect(&review, &Review::verdictsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&review, &Review::resultsChanged, this, &ThumbnailGrid::forgetThumbnails);
}

void ThumbnailGrid::forgetThumbnails()
{
    m_loader.cancel();
    m_thumbnails.clear();
    m_wanted.clear();
    viewport()->update();
}

void ThumbnailGrid::list(Filter filter)
{
    const Review::Batch& batch = m_review.batch();
    m_names.setStringList({});
    forgetThumbnails();
    m_images = worstFirst(batch.results, batch.flags);
    std::erase_if(m_images, [&](size_t image) {
        const Verdict verdict = batch.results[image].verdict;
        return (filter == Filter::Flagged && batch.flags[image].empty()) ||
               (filter == Filter::Unreviewed && verdict != Verdict::None) ||
               (filter == Filter::Rejected && verdict != Verdict::Rejected);
    });
    QStringList names;
    for (const size_t image : m_images)
        names << QString::fromStdString(batch.results[image].name());
    m_names.setStringList(names);
    setCurrentIndex(m_names.index(0));
    Q_EMIT currentImageChanged();
}

std::optional<size_t> ThumbnailGrid::currentImage() const
{
    return currentIndex().isValid() ? std::optional(m_images[currentIndex().row()]) : std::nullopt;
}

std::vector<size_t> ThumbnailGrid::chosenImages() const
{
    std::vector<size_t> images;
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        images.push_back(m_images[index.row()]);
    return images;
}

void ThumbnailGrid::stepOn()
{
    if (const QModelIndex next = m_names.index(currentIndex().row() + 1); next.isValid())
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
}

void ThumbnailGrid::loadWanted()
{
    if (m_loader.busy() || m_wanted.empty())
        return;
    std::map<size_t, std::string> names;
    for (const size_t image : std::exchange(m_wanted, {}))
        names[image] = m_review.batch().results[image].name();
    m_loader.start({}, [this, names, folder = m_review.batch().folder](const JobContext& job) {
        ResultStore store(folder);
        std::map<size_t, QImage> pictures;
        for (const auto& [image, name] : names) {
            job.throwIfCancelled();
            pictures[image] = QImage::fromData(store.thumbnailOf(name), "JPEG");
        }
        return [this, pictures] {
            for (const auto& [image, picture] : pictures)
                m_thumbnails.insert(image, new QImage(picture));
            // What has scrolled past in the meantime is not wanted any more.
            m_wanted.clear();
            viewport()->update();
        };
    });
}

void ThumbnailGrid::drawCell(QPainter& painter, const QStyleOptionViewItem& option, int row)
{
    const size_t image = m_images[row];
    const ImageResult& result = m_review.batch().results[image];
    const bool chosen = option.state.testFlag(QStyle::State_Selected);
    if (chosen)
        painter.fillRect(option.rect, option.palette.highlight());
    const QRect frame(option.rect.topLeft() + QPoint(padding, padding), QSize(pictureSide, pictureSide));
    painter.fillRect(frame, option.palette.window());
    if (const QImage* picture = m_thumbnails.object(image)) {
        QRect place({}, picture->size().scaled(frame.size(), Qt::KeepAspectRatio));
        place.moveCenter(frame.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(result.verdict == Verdict::Rejected ? 0.35 : 1);
        painter.drawImage(place, *picture);
        painter.setOpacity(1);
    } else if (m_wanted.insert(image).second && m_wanted.size() == 1) {
        QTimer::singleShot(0, this, &ThumbnailGrid::loadWanted);
    }
    const int line = option.fontMetrics.height();
    if (result.verdict != Verdict::None) {
        const bool accepted = result.verdict == Verdict::Accepted;
        const QRect band(frame.topLeft(), QSize(pictureSide, line + 2));
        painter.fillRect(band, accepted ? QColor(0, 110, 80) : QColor(170, 45, 20));
        painter.setPen(Qt::white);
        painter.drawText(band, Qt::AlignCenter, accepted ? tr("Accepted") : tr("Rejected"));
    }
    QStringList flags;
    for (const Flag& flag : m_review.batch().flags[image])
        flags << translated(flag.name());
    const QRect text(frame.bottomLeft() + QPoint(0, 2), QSize(pictureSide, line));
    painter.setPen(option.palette.color(chosen ? QPalette::HighlightedText : QPalette::Text));
    painter.drawText(
        text, Qt::TextSingleLine,
        option.fontMetrics.elidedText(QString::fromStdString(result.name()), Qt::ElideMiddle, pictureSide));
    if (!chosen)
        painter.setPen(warningColour(option.palette));
    painter.drawText(text.translated(0, line), Qt::TextSingleLine,
                     option.fontMetrics.elidedText(flags.join(", "), Qt::ElideRight, pictureSide));
}

} // namespace nervure::ui

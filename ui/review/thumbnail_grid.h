#pragma once

#include "ui/document/review.h"

#include <QCache>
#include <QListView>
#include <QStringListModel>

namespace nervure::ui {

/// A batch's images, worst first. Only those in view are read and drawn.
class ThumbnailGrid : public QListView {
    Q_OBJECT

public:
    enum class Filter { All, Flagged, Unreviewed, Rejected };

    ThumbnailGrid(const Review& review, JobBoard& board);

    /// Images stay where they are as they are judged, until this is called again.
    void list(Filter filter);
    /// Indices into the batch.
    std::optional<size_t> currentImage() const;
    std::vector<size_t> chosenImages() const;
    void stepOn();

    void drawCell(QPainter& painter, const QStyleOptionViewItem& option, int row);

Q_SIGNALS:
    void currentImageChanged();

private:
    void forgetThumbnails();
    void loadWanted();

    const Review& m_review;
    std::vector<size_t> m_images;
    QStringListModel m_names;
    QCache<size_t, QImage> m_thumbnails{400};
    std::set<size_t> m_wanted;
    JobRunner m_loader;
};

} // namespace nervure::ui

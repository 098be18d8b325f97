#pragma once

#include "ui/document/current_image.h"

#include <QCache>
#include <QImage>

namespace nervure::ui {

/// Small pictures of the project's images, read in the background as they are asked for.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 80;

    Thumbnails(const Document& document, const CurrentImage& image, JobBoard& board);

    /// Null until it has been read, and if it cannot be.
    QImage of(const ImageRef& image);

Q_SIGNALS:
    void arrived();

private:
    void readNext();

    QCache<std::string, QImage> m_byPixelHash{4000};
    ImageList m_wanted;
    JobRunner m_runner;
};

} // namespace nervure::ui

#pragma once

#include "ui/canvas/pyramid.h"
#include "ui/document/current_image.h"

namespace nervure::ui {

/// A picture made in the background from the current image and its leaves, such as one feature or one rule's pixels.
class DerivedPicture : public QObject {
    Q_OBJECT
public:
    using Maker = std::function<PyramidRef(const Scan&, const LeafMap&, const JobContext&)>;

    DerivedPicture(const CurrentImage& image, JobBoard& board, QString activity);

    /// `subject` tells requests apart: asking again for the same one does nothing.
    /// A picture in the making is finished first, so that a stream of requests still shows progress.
    void request(uint64_t subject, Maker maker);
    void clear();
    const PyramidRef& picture() const { return m_picture; }

Q_SIGNALS:
    void changed();

private:
    void followImage();
    void makeIfWaiting();

    const CurrentImage& m_image;
    QString m_activity;
    std::shared_ptr<const ShownLeaves> m_leaves;
    uint64_t m_subject = 0;
    Maker m_maker;
    bool m_waiting = false;
    PyramidRef m_picture;
    JobRunner m_runner;
};

} // namespace nervure::ui

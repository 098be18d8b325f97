#include "ui/document/derived_picture.h"

namespace nervure::ui {

DerivedPicture::DerivedPicture(const CurrentImage& image, JobBoard& board, QString activity)
    : m_image(image), m_activity(std::move(activity)), m_runner(board)
{
    connect(&image, &CurrentImage::changed, this, &DerivedPicture::followImage);
    connect(&m_runner, &JobRunner::busyChanged, this, &DerivedPicture::makeIfWaiting);
}

void DerivedPicture::request(uint64_t subject, Maker maker)
{
    if (m_maker && subject == m_subject)
        return;
    m_subject = subject;
    m_maker = std::move(maker);
    m_waiting = true;
    makeIfWaiting();
}

void DerivedPicture::clear()
{
    m_maker = {};
    m_picture.reset();
    m_runner.cancel();
}

void DerivedPicture::followImage()
{
    if (m_leaves == m_image.leaves())
        return;
    m_leaves = m_image.leaves();
    m_picture.reset();
    m_waiting = true;
    m_runner.cancel();
    makeIfWaiting();
    Q_EMIT changed();
}

void DerivedPicture::makeIfWaiting()
{
    if (!m_waiting || !m_maker || !m_leaves || m_leaves != m_image.leaves() || m_runner.busy())
        return;
    m_waiting = false;
    m_runner.start(m_activity,
                   [this, maker = m_maker, scan = m_image.scan()->scan, leaves = m_leaves](const JobContext& job) {
                       return [this, picture = maker(scan, leaves->map, job)] {
                           m_picture = picture;
                           Q_EMIT changed();
                       };
                   });
}

} // namespace nervure::ui

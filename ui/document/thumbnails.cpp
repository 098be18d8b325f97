#include "ui/document/thumbnails.h"

#include "core/learning/resampling.h"
#include "core/project/project_images.h"

#include <QTimer>

namespace nervure::ui {
namespace {

QImage thumbnailOf(const cv::Mat& pixels)
{
    const double zoom = static_cast<double>(Thumbnails::side) / std::max(pixels.cols, pixels.rows);
    const cv::Mat3b small = rgbOf(resampledTo(pixels, {cvCeil(zoom * pixels.cols), cvCeil(zoom * pixels.rows)}));
    return QImage(small.data, small.cols, small.rows, static_cast<qsizetype>(small.step), QImage::Format_RGB888).copy();
}

} // namespace

Thumbnails::Thumbnails(const Document& document, const CurrentImage& image, JobBoard& board)
    : m_runner(board, JobRunner::Kind::Batch)
{
    onChange(image, Change::Scan, this, [this, &image] {
        if (const auto& shown = image.scan()) {
            const auto& levels = shown->pyramid->levels;
            const auto large = std::ranges::find_if(levels.rbegin(), levels.rend() - 1, [](const cv::Mat& level) {
                return std::max(level.cols, level.rows) >= side;
            });
            m_byPixelHash.insert(shown->scan.pixelHash, new QImage(thumbnailOf(*large)));
            Q_EMIT arrived();
        }
    });
    connect(&document, &Document::replaced, this, [this] { m_wanted.clear(); });
    connect(&m_runner, &JobRunner::busyChanged, this, &Thumbnails::readNext, Qt::QueuedConnection);
}

QImage Thumbnails::of(const ImageRef& image)
{
    // A larger one gets its thumbnail when it is opened, since reading it takes seconds and much memory.
    constexpr int64_t mostPixels = 50'000'000;
    constexpr size_t mostWanted = 40;
    if (const QImage* known = m_byPixelHash.object(image->pixelHash))
        return *known;
    if (int64_t{image->size().width} * image->size().height <= mostPixels && std::ranges::count(m_wanted, image) == 0) {
        m_wanted.push_back(image);
        if (m_wanted.size() > mostWanted)
            m_wanted.erase(m_wanted.begin());
        QTimer::singleShot(0, this, &Thumbnails::readNext);
    }
    return {};
}

void Thumbnails::readNext()
{
    std::erase_if(m_wanted, [this](const ImageRef& image) { return m_byPixelHash.contains(image->pixelHash); });
    if (m_runner.busy() || m_wanted.empty())
        return;
    m_runner.start({}, [this, image = m_wanted.front()](const JobContext& job) {
        QImage picture;
        try {
            picture = thumbnailOf(readProjectImage(*image, job).pixels);
        } catch (const std::exception&) {
            picture = {};
        }
        return [=, this] {
            m_byPixelHash.insert(image->pixelHash, new QImage(picture));
            Q_EMIT arrived();
        };
    });
}

} // namespace nervure::ui

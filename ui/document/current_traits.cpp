#include "ui/document/current_traits.h"

#include "ui/document/shown_traits.h"

namespace nervure::ui {

CurrentTraits::CurrentTraits(const Document& document, const CurrentImage& image, const ViewState& view,
                             JobBoard& board)
    : m_document(document), m_image(image), m_view(view), m_runner(board)
{
    onChange(document, Change::Edits, this, [this] { follow(); });
    connect(&image, &CurrentImage::changed, this, &CurrentTraits::follow);
    connect(&view, &ViewState::changed, this, &CurrentTraits::follow);
    const auto stopWith = [this](const QString& problem) {
        m_problem = problem;
        show(nullptr);
    };
    connect(&m_runner, &JobRunner::failed, this, stopWith);
    connect(&m_runner, &JobRunner::cancelled, this, [stopWith] { stopWith(tr("Measuring was cancelled.")); });
}

std::optional<Key> CurrentTraits::wantedKey() const
{
    const ImageRef image = m_document.currentImage();
    if (!image || !m_image.upToDate())
        return std::nullopt;
    // A panel may hear of an edit before the current image does.
    const StageKeys keys = image->keysBy(StageKeyMaker(m_document.project().recipe()));
    return keys.network == m_image.keys().network ? std::optional(keys.traits) : std::nullopt;
}

std::shared_ptr<const ShownTraits> CurrentTraits::shown() const
{
    // A panel may hear of another image or project before this does.
    const ImageRef image = m_document.currentImage();
    return m_shown && image && image->pixelHash == m_shown->pixelHash ? m_shown : nullptr;
}

bool CurrentTraits::upToDate() const
{
    return shown() && m_shown->key == wantedKey();
}

void CurrentTraits::retry()
{
    m_requested = {};
    follow();
}

void CurrentTraits::setPick(const std::optional<Pick>& pick)
{
    if (std::exchange(m_pick, pick) != pick)
        Q_EMIT pickChanged();
}

void CurrentTraits::show(std::shared_ptr<const ShownTraits> traits)
{
    setPick(std::nullopt);
    m_shown = std::move(traits);
    Q_EMIT changed(Change::Traits);
}

void CurrentTraits::follow()
{
    // Out of sight they are not kept up, so they must not come back as if they were current.
    if (m_shown && (m_shown->leaves != m_image.leaves() || !m_image.problem().isEmpty() ||
                    (m_view->step != Step::Measure && !upToDate()))) {
        m_requested = {};
        show(nullptr);
    }
    if (!m_image.upToDate())
        m_requested.reset();
    const std::optional<Key> key = m_view->step == Step::Measure ? wantedKey() : std::nullopt;
    if (!key || std::exchange(m_requested, key) == key)
        return;
    const ImageRef image = m_document.currentImage();
    const ShownTraits request{m_image.leaves(), m_image.veins(), image->edits, image->pixelHash, *key};
    m_problem.clear();
    m_runner.start(tr("Measuring"), [this, request](const JobContext& job) {
        auto traits = std::make_shared<ShownTraits>(request);
        traits->measurement = measure(request.analysis(), request.edits, job);
        return [this, traits] {
            if (traits->key == wantedKey() && traits->leaves == m_image.leaves())
                show(traits);
            else
                retry();
        };
    });
    Q_EMIT changed(Change::Traits);
}

} // namespace nervure::ui

#include "ui/document/document.h"

#include "core/analysis/presets.h"
#include "ui/common/text.h"

#include <QUuid>

#include <algorithm>

namespace nervure::ui {

/// Both sides share all that the edit left alone, so a command costs only what changed.
class Document::Edit final : public QUndoCommand {
public:
    Edit(const QString& text, Document& document, ImageList images, const Settings& settings)
        : QUndoCommand(text), m_document(document), m_images(std::move(images)), m_settings(settings)
    {
    }

    void redo() override { swap(); }

    void undo() override
    {
        swap();
        showWhatChanged();
    }

private:
    void swap()
    {
        const ImageList images = std::exchange(m_images, m_document.m_project.images);
        m_document.apply(images, std::exchange(m_settings, m_document.m_project.settings));
    }

    // Undoing a stroke on an image that is out of sight would lose it unnoticed.
    void showWhatChanged()
    {
        const std::set<ImageRef> before(m_images.begin(), m_images.end());
        ImageList changed = m_document.m_project.images;
        std::erase_if(changed, [&](const ImageRef& image) { return before.contains(image); });
        if (changed.size() == 1)
            m_document.setCurrentImage(changed.front()->id);
    }

    Document& m_document;
    ImageList m_images;
    Settings m_settings;
};

Document::Document(Path unsavedFolder) : m_unsavedFolder(std::move(unsavedFolder))
{
    m_undoStack.setUndoLimit(1000);
}

void Document::reset(Project project, std::unique_ptr<ProjectFile> file)
{
    m_undoStack.clear();
    m_project = std::move(project);
    m_file = std::move(file);
    m_saveProblem.clear();
    m_currentId = m_project.images.empty() ? 0 : m_project.images.front()->id;
    Q_EMIT replaced();
    Q_EMIT changed();
}

void Document::moveTo(std::unique_ptr<ProjectFile> file)
{
    discardUnsaved();
    m_file = std::move(file);
    save();
}

void Document::discardUnsaved()
{
    std::error_code ignored;
    if (m_file && namedPath().empty())
        std::filesystem::remove(m_file->path(), ignored);
    m_file.reset();
    m_saveProblem.clear();
}

void Document::save()
{
    try {
        if (m_file) {
            m_file->save(m_project);
        } else {
            std::error_code ignored;
            std::filesystem::create_directories(m_unsavedFolder, ignored);
            const QString name = QUuid::createUuid().toString(QUuid::Id128) + projectExtension;
            m_file = ProjectFile::create(m_unsavedFolder / toPath(name), m_project);
        }
        m_saveProblem.clear();
    } catch (const std::exception& failure) {
        m_saveProblem = translated(describeFailure(failure));
    }
    Q_EMIT changed();
}

Path Document::namedPath() const
{
    return m_file && !isWithin(m_file->path(), m_unsavedFolder) ? m_file->path() : Path();
}

FileWriter Document::writer() const
{
    FileWriter guarded = m_project.writer();
    if (m_file)
        guarded.protect(m_file->path());
    return guarded;
}

bool Document::hasUnsavedWork() const
{
    return !m_saveProblem.isEmpty() || (m_file && namedPath().empty() && !m_project.images.empty());
}

void Document::setCurrentImage(int64_t id)
{
    if (std::exchange(m_currentId, id) != id)
        Q_EMIT changed();
}

void Document::setImages(const QString& undoText, ImageList images)
{
    if (images != m_project.images)
        m_undoStack.push(new Edit(undoText, *this, std::move(images), m_project.settings));
}

void Document::editImages(const QString& undoText, const std::vector<int64_t>& ids,
                          const std::function<void(ProjectImage&)>& edit)
{
    const std::set<int64_t> wanted(ids.begin(), ids.end());
    ImageList images = m_project.images;
    for (ImageRef& image : images) {
        if (wanted.contains(image->id)) {
            auto copy = std::make_shared<ProjectImage>(*image);
            edit(*copy);
            image = copy;
        }
    }
    setImages(undoText, std::move(images));
}

void Document::editCurrentImage(const QString& undoText, const std::function<void(ProjectImage&)>& edit)
{
    editImages(undoText, {m_currentId}, edit);
}

void Document::setSettings(const QString& undoText, Settings settings)
{
    settings = withoutLapsedPreset(settings, m_project.settings.method);
    if (settings != m_project.settings)
        m_undoStack.push(new Edit(undoText, *this, m_project.images, settings));
}

void Document::setModel(std::shared_ptr<const Model> model, std::optional<uint64_t> digest)
{
    m_project.model = std::move(model);
    m_project.modelDigest = digest;
    save();
}

void Document::apply(const ImageList& images, const Settings& settings)
{
    m_project.images = images;
    m_project.settings = settings;
    if (!currentImage()) {
        const auto next = std::ranges::lower_bound(images, m_currentId, {}, &ProjectImage::id);
        m_currentId = images.empty() ? 0 : next == images.end() ? images.back()->id : (*next)->id;
    }
    save();
}

} // namespace nervure::ui

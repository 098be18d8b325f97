#include "ui/document/document.h"

#include "core/analysis/presets.h"
#include "ui/common/text.h"

#include <QUuid>

#include <algorithm>

namespace nervure::ui {

namespace {

constexpr Changes allImages = Change::ImageList | Change::CurrentImage | anyImageContent;

Changes changesBetween(const ImageList& before, const ImageList& after)
{
    if (before.size() != after.size())
        return allImages;
    Changes changes;
    for (size_t i = 0; i < before.size(); ++i) {
        if (before[i] == after[i])
            continue;
        const ProjectImage& a = *before[i];
        const ProjectImage& b = *after[i];
        if (a.id != b.id || a.source != b.source || a.pixelHash != b.pixelHash)
            return allImages;
        for (const auto& [change, differs] :
             {std::pair(Change::Labels, a.labels.tiles() != b.labels.tiles() || a.isCheck != b.isCheck),
              {Change::Scales, a.scale != b.scale || a.scaleConfirmed != b.scaleConfirmed},
              {Change::Edits, a.edits != b.edits},
              {Change::Specimens, a.specimen != b.specimen || a.edits.notes != b.edits.notes}})
            if (differs)
                changes |= change;
    }
    return changes;
}

} // namespace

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

Document::Document(Path unsavedFolder)
    : m_unsavedFolder(std::move(unsavedFolder)), m_writer([this] {
          QMetaObject::invokeMethod(this, [this] { Q_EMIT changed(Change::File); }, Qt::QueuedConnection);
      })
{
    m_undoStack.setUndoLimit(1000);
}

void Document::reset(Project project, std::unique_ptr<ProjectFile> file)
{
    m_undoStack.clear();
    m_project = std::move(project);
    m_writer.exchangeFile(std::move(file));
    m_currentId = m_project.images.empty() ? 0 : m_project.images.front()->id;
    Q_EMIT replaced();
    Q_EMIT changed(allImages | Change::Settings | Change::Model | Change::File);
}

void Document::moveTo(std::unique_ptr<ProjectFile> file)
{
    discardUnsaved();
    m_writer.exchangeFile(std::move(file));
    save({});
}

void Document::discardUnsaved()
{
    std::error_code ignored;
    if (const auto file = m_writer.exchangeFile(nullptr); file && isWithin(file->path(), m_unsavedFolder))
        std::filesystem::remove(file->path(), ignored);
}

void Document::save(Changes changes)
{
    // Within the time that the answer to a click may take.
    constexpr std::chrono::milliseconds patience(120);
    const bool behind = m_writer.busy();
    const QString name = QUuid::createUuid().toString(QUuid::Id128) + projectExtension;
    m_writer.save(m_project, m_unsavedFolder / toPath(name));
    Q_EMIT changed(changes);
    if (!behind)
        m_writer.waitUntilIdle(patience);
    Q_EMIT changed(Change::File);
}

void Document::saveNow()
{
    save({});
    m_writer.waitUntilIdle();
}

QString Document::saveProblem() const
{
    return translated(m_writer.problem());
}

Path Document::namedPath() const
{
    const Path file = path();
    return file.empty() || isWithin(file, m_unsavedFolder) ? Path() : file;
}

FileWriter Document::writer() const
{
    FileWriter guarded = m_project.writer();
    if (const Path file = path(); !file.empty())
        guarded.protect(file);
    return guarded;
}

bool Document::hasUnsavedWork() const
{
    m_writer.waitUntilIdle();
    return !saveProblem().isEmpty() || (!path().empty() && namedPath().empty() && !m_project.images.empty());
}

void Document::setCurrentImage(int64_t id)
{
    if (std::exchange(m_currentId, id) != id)
        Q_EMIT changed(Change::CurrentImage | anyImageContent);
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

void Document::setModel(std::shared_ptr<const Model> model, std::optional<Key> trainedOn)
{
    m_project.model = std::move(model);
    m_project.trainedOn = trainedOn;
    save(Change::Model);
}

void Document::apply(const ImageList& images, const Settings& settings)
{
    const Changes changes =
        changesBetween(m_project.images, images).setFlag(Change::Settings, m_project.settings != settings);
    m_project.images = images;
    m_project.settings = settings;
    if (!currentImage()) {
        const auto next = std::ranges::lower_bound(images, m_currentId, {}, &ProjectImage::id);
        m_currentId = images.empty() ? 0 : next == images.end() ? images.back()->id : (*next)->id;
    }
    save(changes);
}

} // namespace nervure::ui

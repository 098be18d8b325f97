#pragma once

#include "ui/document/changes.h"
#include "ui/document/project_writer.h"

#include <QObject>
#include <QUndoStack>

namespace nervure::ui {

inline bool hasSettledScale(const ProjectImage& image)
{
    return image.scale && !image.scaleNeedsConfirming();
}

/// The open project, and the only route for an edit. An edit is on disk before its call returns, and so
/// before it is shown. Only a disk too slow to wait for is left to catch up, and `isSaving` says so meanwhile.
class Document : public QObject {
    Q_OBJECT
public:
    /// Work that has no name yet is kept in `unsavedFolder`.
    explicit Document(Path unsavedFolder);

    const Project& project() const { return m_project; }
    const Settings& settings() const { return m_project.settings; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Replaces the open project, with its file if it has one.
    void reset(Project project, std::unique_ptr<ProjectFile> file = {});
    /// Carries on in a new file, as after Save As.
    void moveTo(std::unique_ptr<ProjectFile> file);
    /// Deletes the file of work that has no name.
    void discardUnsaved();
    /// Tries again, and waits however long that takes.
    void saveNow();
    bool isSaving() const { return m_writer.busy(); }

    const Path& unsavedFolder() const { return m_unsavedFolder; }
    /// Where it is saved, named or not. Empty until there is something to save.
    Path path() const { return m_writer.path(); }
    /// Empty while the project has no name.
    Path namedPath() const;
    /// A writer that will not overwrite the images or the project.
    FileWriter writer() const;
    /// Whether closing now would leave work in no file that the user knows of. It waits for saving to end.
    bool hasUnsavedWork() const;
    /// Why the last edit did not reach the disk. Empty if it did.
    QString saveProblem() const;

    ImageRef currentImage() const { return m_project.find(m_currentId); }
    void setCurrentImage(int64_t id);

    void setImages(const QString& undoText, ImageList images);
    void editImages(const QString& undoText, const std::vector<int64_t>& ids,
                    const std::function<void(ProjectImage&)>& edit);
    /// There must be one.
    void editCurrentImage(const QString& undoText, const std::function<void(ProjectImage&)>& edit);
    void setSettings(const QString& undoText, Settings settings);
    /// Not an undo step: a model follows from the labels and settings, which are.
    void setModel(std::shared_ptr<const Model> model, std::optional<Key> trainedOn);

Q_SIGNALS:

    void changed(nervure::ui::Changes changes);
    /// Comes before changed() when another project takes this one's place.
    void replaced();

private:
    class Edit;
    void apply(const ImageList& images, const Settings& settings);
    void save(Changes changes);

    Path m_unsavedFolder;
    Project m_project;

    QUndoStack m_undoStack;

    int64_t m_currentId = 0;
    ProjectWriter m_writer;
};

} // namespace nervure::ui

#include "ui/commands/project_commands.h"

#include "core/codecs/scan_reader.h"
#include "core/project/project_images.h"
#include "core/project/project_schema.h"
#include "core/run/samples.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/dialogs/prompts.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace nervure::ui {
namespace {

/// The named projects that windows have open. One that is listed but not locked was lost in a crash.
constexpr const char* openProjectsKey = "openProjects";

using SharedFile = std::shared_ptr<std::unique_ptr<ProjectFile>>;

QString projectFilter()
{
    return ProjectCommands::tr("Nervure projects (*%1)").arg(projectExtension);
}

void listAsOpen(const QString& path, bool open)
{
    QSettings settings;
    QStringList paths = settings.value(openProjectsKey).toStringList();
    paths.removeAll(path);
    if (open)
        paths << path;
    settings.setValue(openProjectsKey, paths);
}

Project sampleProject(const Path& folder, const JobContext& job)
{
    writeSamples(folder, job.part(0, 0.8));
    InspectedImages found = inspectImages({folder / "images"}, job.part(0.8, 1));
    for (ProjectImage& image : found.images)
        if (const Path labels = folder / "labels" / image.source.path.filename(); std::filesystem::exists(labels))
            image.labels = LabelMap(cv::Mat1b(readScan(ImageSource::ofFile(labels)).pixels));
    Project project;
    appendImages(project.images, found);
    return project;
}

} // namespace

ProjectCommands::ProjectCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    const auto idle = [this] { return !m_runner.busy(); };
    const auto hasContent = [this] { return !m_runner.busy() && !project().images.empty(); };
    newProject = addAction(
        {"new", tr("&New project"), {}, QKeySequence::New},
        [this] { leaveProject([this] { replaceProject({}, {}); }); }, idle);
    openProject = addAction(
        {"open", tr("&Open project…"), {}, QKeySequence::Open},
        [this] {
            if (const Path path = askForFile(m_window, tr("Open a project"), projectFilter()); !path.empty())
                open(path);
        },
        idle);
    sample = addAction(
        {"sample", tr("Open the samp&les"), tr("Three synthetic leaves, with some strokes already painted")},
        [this] { openSample(); }, idle);
    saveAs = addAction(
        {"saveAs", tr("Save project &as…"), {}, QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
        [this] { askWhereAndSave(); }, hasContent);
    save = addAction(
        {"save", tr("&Save project"), {}, QKeySequence::Save},
        [this] {
            Document& document = m_workspace.document;
            if (document.namedPath().empty())
                return askWhereAndSave();
            document.saveNow();
            if (document.saveProblem().isEmpty())
                Q_EMIT reported(tr("Saved. Nervure also saves after every change."));
        },
        hasContent);
}

void ProjectCommands::open(const Path& path)
{
    if (resolved(path) == m_workspace.document.namedPath())
        return;
    m_runner.start(tr("Opening the project"), [this, path](const JobContext& job) -> JobRunner::Delivery {
        try {
            const SharedFile file = std::make_shared<SharedFile::element_type>(ProjectFile::open(path, job));
            return [this, file] {
                leaveProject([this, file] {
                    const Project saved = (*file)->saved();
                    replaceProject(saved, std::move(*file));
                });
            };
        } catch (const ProjectUnavailable& refusal) {
            return [this, path, reason = refusal.message()] { offerCopy(path, reason); };
        }
    });
}

void ProjectCommands::openRecent(const QString& path)
{
    // The second click of a double one would find the project locked by the first.
    if (m_runner.busy())
        return;
    if (QFile::exists(path))
        return open(toPath(path));
    if (ask(m_window, tr("%1 is no longer there.").arg(QDir::toNativeSeparators(path)),
            tr("It may have been moved, or be on a disk that is not connected."),
            {tr("Take it off the list"), tr("Cancel")}, 1) == 0) {
        forgetRecentProject(path);
        Q_EMIT recentProjectsChanged();
    }
}

void ProjectCommands::offerCopy(const Path& path, const Message& reason)
{
    if (ask(m_window, translated(reason), tr("You can work on a copy and save that somewhere else."),
            {tr("Open a copy"), tr("Cancel")}) != 0)
        return;
    m_runner.start(tr("Opening the project"), [this, path](const JobContext& job) {
        return [this, copy = readProject(path, job)] { leaveProject([this, copy] { replaceProject(copy, {}); }); };
    });
}

void ProjectCommands::openSample()
{
    // Each version has its own folder, so that a saved project never finds other leaves under the same names.
    const Path folder = m_workspace.dataFolder / "samples" / NERVURE_VERSION;
    m_runner.start(tr("Drawing the synthetic leaves"), [this, folder](const JobContext& job) {
        return [this, made = sampleProject(folder, job)] {
            leaveProject([this, made] {
                replaceProject(made, {});
                Q_EMIT reported(tr("These leaves are synthetic. Two already have strokes, so you can press Train."));
            });
        };
    });
}

bool ProjectCommands::offerRecovery()
{
    const QDir unsaved(toQString(m_workspace.document.unsavedFolder()));
    for (const QFileInfo& file : unsaved.entryInfoList({QString("*") + projectExtension}, QDir::Files, QDir::Time))
        if (const Path path = toPath(file.filePath()); !ProjectFile::isInUse(path) && offerUnsaved(path))
            return true;

    const QStringList listed = QSettings().value(openProjectsKey).toStringList();
    return std::ranges::any_of(listed, [this](const QString& name) {
        if (ProjectFile::isInUse(toPath(name)))
            return false;
        listAsOpen(name, false);
        const bool wanted =
            QFile::exists(name) && ask(m_window, tr("Open %1 again?").arg(QFileInfo(name).fileName()),
                                       tr("Nervure ended while it was open. Every finished change was saved."),
                                       {tr("Open"), tr("Not now")}) == 0;
        if (wanted)
            open(toPath(name));
        return wanted;
    });
}

bool ProjectCommands::offerUnsaved(const Path& path)
{
    QString summary;
    try {
        const Project found = readProject(path);
        if (found.images.empty()) {
            QFile::remove(toQString(path));
            return false;
        }
        summary =
            tr("It has %n image(s), starting with %1, with their scales and corrections and %2 labelled pixels.",
               nullptr, static_cast<int>(found.images.size()))
                .arg(QString::fromStdString(found.images.front()->source.name), countText(found.labelCounts().total()));
    } catch (const Error& error) {
        summary = translated(error.message());
    }
    const QString when = QLocale().toString(QFileInfo(toQString(path)).lastModified(), QLocale::ShortFormat);
    const int answer = ask(m_window, tr("Carry on with your unsaved work?"),
                           //: %1 is a date and a time.
                           tr("Nervure ended before the work of %1 had a name.").arg(when) + ' ' + summary,
                           {tr("Carry on"), tr("Delete it"), tr("Ask me next time")});
    if (answer == 0)
        open(path);
    if (answer == 1)
        QFile::remove(toQString(path));
    return answer == 0;
}

bool ProjectCommands::mayStopWork()
{
    const JobRunner* wanted = wantedWorkOn(m_workspace.jobs);
    return !wanted || ask(m_window, tr("Stop the work that is under way?"), wanted->activity(),
                          {tr("Stop it"), tr("Let it finish")}, 1) == 0;
}

void ProjectCommands::leaveProject(const std::function<void()>& leave)
{
    if (!mayStopWork())
        return;
    const Document& document = m_workspace.document;
    if (!document.hasUnsavedWork())
        return leave();
    const QString detail =
        document.saveProblem().isEmpty()
            ? tr("It has no name yet. If you discard it, its labels, scales and corrections are lost.")
            : document.saveProblem();
    const int answer =
        ask(m_window, tr("Save this project first?"), detail, {tr("Save…"), tr("Discard"), tr("Cancel")});
    if (answer == 0)
        askWhereAndSave(leave);
    if (answer == 1)
        leave();
}

void ProjectCommands::closeProject()
{
    replaceProject({}, {});
}

void ProjectCommands::askWhereAndSave(const std::function<void()>& then)
{
    const Path path =
        askWhereToSave(m_window, tr("Save the project"), tr("leaves") + projectExtension, {projectFilter()});
    if (path.empty())
        return;
    const auto finish = [this, then] {
        noteOpenPath(m_workspace.document.namedPath());
        if (then && !m_workspace.document.hasUnsavedWork())
            then();
    };
    if (resolved(path) == m_workspace.document.namedPath() && std::filesystem::exists(path)) {
        m_workspace.document.saveNow();
        return finish();
    }
    m_runner.start(tr("Saving the project"), [this, path, finish, snapshot = project()](const JobContext&) {
        return [this, finish, file = std::make_shared<SharedFile::element_type>(ProjectFile::create(path, snapshot))] {
            m_workspace.document.moveTo(std::move(*file));
            Q_EMIT reported(tr("Saved. From now on, every change is saved to this file at once."));
            finish();
        };
    });
}

void ProjectCommands::replaceProject(Project project, std::unique_ptr<ProjectFile> file)
{
    m_workspace.document.discardUnsaved();
    m_workspace.document.reset(std::move(project), std::move(file));
    noteOpenPath(m_workspace.document.namedPath());
}

void ProjectCommands::noteOpenPath(const Path& path)
{
    if (const Path previous = std::exchange(m_openPath, path); !previous.empty())
        listAsOpen(toQString(previous), false);
    if (!path.empty()) {
        listAsOpen(toQString(path), true);
        noteRecentProject(toQString(path));
        Q_EMIT recentProjectsChanged();
    }
}

} // namespace nervure::ui

#include "core/project/project_file.h"

#include "core/formats/file_kind.h"
#include "core/platform/file_system.h"
#include "core/project/project_schema.h"

#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>

namespace nervure {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<QLockFile> lockOf(const Path& project)
{
    auto lock = std::make_unique<QLockFile>(toQString(resolved(project)) + ".lock");
    // A lock is stale only when its process has ended, however long a window stays open.
    lock->setStaleLockTime(0);
    return lock;
}

/// A power cut or a full disk can leave a lock file with nothing in it, which Qt never takes for stale.
bool take(QLockFile& lock)
{
    if (lock.tryLock())
        return true;
    // This fails while a live process holds the file, even if it has yet to write to it.
    return lock.error() == QLockFile::LockFailedError && !lock.getLockInfo(nullptr, nullptr, nullptr) &&
           lock.removeStaleLockFile() && lock.tryLock();
}

Path withSuffix(Path path, const char* suffix)
{
    return path += suffix;
}

} // namespace

ProjectFile::ProjectFile(const Path& path) : m_path(resolved(path)), m_lock(lockOf(path))
{
    const std::string name = displayName(path);
    const QFileInfo file(toQString(m_path));
    if (!QFileInfo(file.path()).isWritable() || (file.exists() && !file.isWritable()))
        throw ProjectUnavailable(NERVURE_TR("%1 is in a read-only place, so changes could not be saved there."),
                                 {name});
    if (take(*m_lock))
        return;
    if (m_lock->error() != QLockFile::LockFailedError)
        throw ProjectUnavailable(NERVURE_TR("Nothing can be saved beside %1: the disk is full or read-only."), {name});
    QString host;
    m_lock->getLockInfo(nullptr, &host, nullptr);
    if (host.isEmpty() || host == QSysInfo::machineHostName())
        throw ProjectUnavailable(NERVURE_TR("%1 is already open in another window."), {name});
    throw ProjectUnavailable(
        NERVURE_TR("%1 is open on the computer \"%2\". If you are sure that it is not, delete %1.lock."),
        {name, host.toStdString()});
}

ProjectFile::~ProjectFile() = default;

std::unique_ptr<ProjectFile> ProjectFile::open(const Path& path, const JobContext& job)
{
    readBytes(path, displayName(path), 0);
    std::unique_ptr<ProjectFile> file(new ProjectFile(path));
    file->m_saved = readProject(path, job);
    return file;
}

std::unique_ptr<ProjectFile> ProjectFile::create(const Path& path, const Project& project)
{
    requireRoomFor(FileKind::Project, project.writer(), path);
    std::unique_ptr<ProjectFile> file(new ProjectFile(path));
    const Path draft = withSuffix(file->m_path, ".part");
    std::error_code failure;
    const auto removeDraft = [&] {
        fs::remove(draft, failure);
        fs::remove(withSuffix(draft, "-journal"), failure);
    };
    removeDraft();
    const QScopeGuard tidy(removeDraft);
    writeProject(draft, project, nullptr);
    // SQLite would play the replaced project's journal into the new one.
    fs::remove(withSuffix(file->m_path, "-journal"), failure);
    fs::rename(draft, file->m_path, failure);
    if (failure)
        throw Error(NERVURE_TR("%1 was not written: %2."), {displayName(path), failure.message()});
    flushFolder(file->m_path.parent_path());
    file->m_saved = project;
    return file;
}

bool ProjectFile::isInUse(const Path& path)
{
    const auto lock = lockOf(path);
    return !take(*lock) && lock->error() == QLockFile::LockFailedError;
}

void ProjectFile::save(const Project& project)
{
    if (!isThere(m_path))
        throw Error(NERVURE_TR("%1 has been moved or deleted, or its drive is disconnected."), {displayName(m_path)});
    writeProject(m_path, project, &m_saved);
    m_saved = project;
}

} // namespace nervure

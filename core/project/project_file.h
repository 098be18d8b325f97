#pragma once

#include "core/project/project.h"

class QLockFile;

namespace nervure {

constexpr const char* projectExtension = ".nervure";

/// The project can be read, but this program may not change it.
class ProjectUnavailable : public Error {
public:
    using Error::Error;
};

/// A project's file, held against other windows for as long as this lives.
class ProjectFile {
public:
    static std::unique_ptr<ProjectFile> open(const Path& path, const JobContext& job = {});
    /// A project that is already there is replaced only once the new one is whole.
    static std::unique_ptr<ProjectFile> create(const Path& path, const Project& project);
    static bool isInUse(const Path& path);
    ~ProjectFile();

    const Path& path() const { return m_path; }
    const Project& saved() const { return m_saved; }
    /// Durable when it returns. If it throws, the file is as it was, and the next call catches up.
    void save(const Project& project);

private:
    explicit ProjectFile(const Path& path);

    Path m_path;
    std::unique_ptr<QLockFile> m_lock;
    Project m_saved;
};

} // namespace nervure

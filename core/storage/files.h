#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QByteArray>
#include <QString>

#include <filesystem>
#include <limits>
#include <set>

namespace nervure {

/// Paths stay in the system's own bytes, because a QString cannot hold every file name.
using Path = std::filesystem::path;

Path toPath(const QString& text);
/// For showing and for tables: UTF-8 with forward slashes.
QString toQString(const Path& path);
std::string displayPath(const Path& path);
/// The file's own name alone.
std::string displayName(const Path& path);

/// For storing: the system's own bytes, with forward slashes.
QByteArray bytesOfPath(const Path& path);
Path pathFromBytes(const QByteArray& bytes);

/// False also if that cannot be told.
bool isThere(const Path& path);
/// One spelling for each place, whether or not a file is there yet.
Path resolved(const Path& path);
bool isWithin(const Path& path, const Path& folder);
/// Whether a name that has been read from a file leads to somewhere below the folder that it starts from.
bool staysBelow(const Path& name);

/// At most `mostBytes` from the start of a file. Errors call the file `name`.
QByteArray readBytes(const Path& path, const std::string& name,
                     qsizetype mostBytes = std::numeric_limits<qsizetype>::max());
std::string hashOfFile(const Path& path, const JobContext& job = {});
/// Empty if the file cannot be read.
std::string hashIfReadable(const Path& path, const JobContext& job = {});
/// That of a file with these contents.
std::string hashOfBytes(const QByteArray& bytes);

/// The trouble is with this one file's name, and not with the disk.
class UnwritableName : public Error {
public:
    using Error::Error;
};

/// Throws the Error that says why a file was not written.
[[noreturn]] void refuseWrite(const Path& path, std::error_code cause);
/// Within one disk. It creates the folders that are missing, and replaces a file that is there.
void moveFile(const Path& from, const Path& to);

/// Writes files that appear whole or not at all, and never in place of an input.
class FileWriter {
public:
    void protect(const Path& input) { m_inputs.insert(resolved(input)); }
    bool protects(const Path& path) const { return m_inputs.contains(resolved(path)); }
    /// Throws if `path` is an input, so that long work can be refused before it starts.
    void requireFree(const Path& path) const;
    /// Creates the folders that are missing.
    void write(const Path& path, const QByteArray& bytes) const;

private:
    std::set<Path> m_inputs;
};

} // namespace nervure

#pragma once

#include "core/storage/files.h"

#include <map>
#include <mutex>
#include <vector>

namespace nervure {

/// The hidden part of a folder that Nervure fills, where it keeps its own record.
Path recordFolderOf(const Path& root);

/// The files that Nervure has written below a folder, by their contents. It replaces or deletes no others: one that is
/// in the way, being edited or someone else's, is kept under a new name.
///
/// A file is listed before it goes into place, and the list only grows during a run. So a kill or a power cut can at
/// worst keep a file that might have gone. Names are below the folder. Any thread may use this.
class OwnFiles {
public:
    explicit OwnFiles(Path root);

    /// False for a new folder, and for one from Nervure 0.2.
    bool hasList() const { return isThere(m_listFile); }
    std::vector<Path> names() const;

    /// Says that a file with this hash will go there.
    void announce(const Path& name, const std::string& hash);
    /// Takes the files for Nervure's own, as they now are.
    void adopt(const std::vector<Path>& names);

    /// `from` must have been announced.
    void moveIn(const Path& from, const Path& name);
    void write(const FileWriter& writer, const Path& name, const QByteArray& bytes);
    void remove(const Path& name);
    /// Drops from the list what is no longer in the folder. Nothing that was announced may be on its way.
    void tidyList();

    /// A sentence for each file that has been given a new name.
    const std::vector<Message>& notices() const { return m_notices; }

private:
    void setAsideUnlessOwn(const Path& name);
    void writeList() const;

    Path m_root;
    Path m_listFile;
    std::map<Path, std::set<std::string>> m_hashes;
    std::vector<Message> m_notices;
    mutable std::mutex m_mutex;
};

} // namespace nervure

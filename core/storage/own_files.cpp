#include "core/storage/own_files.h"

#include <fstream>
#include <sstream>

namespace nervure {
namespace {

namespace fs = std::filesystem;

/// The line break comes first, so that a line that was cut off spoils no other.
QByteArray lineFor(const Path& name, const std::string& hash)
{
    return '\n' + QByteArray::fromStdString(hash) + ' ' + bytesOfPath(name).toPercentEncoding("/");
}

bool isTaken(const Path& path)
{
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

Path freeNameBeside(const Path& root, const Path& name)
{
    for (int number = 1;; ++number) {
        Path other = name.parent_path() / name.stem();
        other += number == 1 ? ".edited" : ".edited-" + std::to_string(number);
        other += name.extension();
        if (!isTaken(root / other))
            return other;
    }
}

} // namespace

Path recordFolderOf(const Path& root)
{
    return root / ".nervure";
}

OwnFiles::OwnFiles(Path root) : m_root(std::move(root)), m_listFile(recordFolderOf(m_root) / "written")
{
    std::ifstream list(m_listFile);
    for (std::string line, hash, encoded; std::getline(list, line);) {
        if (!(std::istringstream(line) >> hash >> encoded))
            continue;
        if (const Path name = pathFromBytes(QByteArray::fromPercentEncoding(encoded.c_str())); staysBelow(name))
            m_hashes[name].insert(hash);
    }
}

std::vector<Path> OwnFiles::names() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Path> all;
    all.reserve(m_hashes.size());
    for (const auto& [name, hashes] : m_hashes)
        all.push_back(name);
    return all;
}

void OwnFiles::announce(const Path& name, const std::string& hash)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_hashes[name].insert(hash).second)
        return;
    std::error_code ignored;
    fs::create_directories(m_listFile.parent_path(), ignored);
    std::ofstream list(m_listFile, std::ios::binary | std::ios::app);
    list << lineFor(name, hash).constData();
    if (list.close(); !list)
        refuseWrite(m_root, {errno, std::generic_category()});
}

void OwnFiles::adopt(const std::vector<Path>& names)
{
    const std::scoped_lock lock(m_mutex);
    for (const Path& name : names)
        if (const std::string hash = hashIfReadable(m_root / name); !hash.empty())
            m_hashes[name].insert(hash);
    writeList();
}

void OwnFiles::setAsideUnlessOwn(const Path& name)
{
    const Path path = m_root / name;
    if (std::error_code ignored; !isTaken(path) || fs::is_directory(path, ignored))
        return;
    const std::string hash = hashIfReadable(path);
    const std::scoped_lock lock(m_mutex);
    if (const auto listed = m_hashes.find(name); listed != m_hashes.end() && listed->second.contains(hash))
        return;
    const Path other = freeNameBeside(m_root, name);
    moveFile(path, m_root / other);
    m_notices.push_back({NERVURE_TR("%1 was not as Nervure had written it, so it has been kept as %2."),
                         {displayPath(name), displayName(other)}});
}

void OwnFiles::moveIn(const Path& from, const Path& name)
{
    setAsideUnlessOwn(name);
    moveFile(from, m_root / name);
}

void OwnFiles::write(const FileWriter& writer, const Path& name, const QByteArray& bytes)
{
    writer.requireFree(m_root / name);
    announce(name, hashOfBytes(bytes));
    setAsideUnlessOwn(name);
    writer.write(m_root / name, bytes);
}

void OwnFiles::remove(const Path& name)
{
    setAsideUnlessOwn(name);
    if (std::error_code ignored; !fs::is_directory(m_root / name, ignored))
        fs::remove(m_root / name);
}

void OwnFiles::tidyList()
{
    const std::scoped_lock lock(m_mutex);
    bool changed = std::erase_if(m_hashes, [this](const auto& entry) { return !isTaken(m_root / entry.first); }) > 0;
    for (auto& [name, hashes] : m_hashes) {
        if (const std::string hash = hashes.size() > 1 ? hashIfReadable(m_root / name) : ""; hashes.contains(hash)) {
            hashes = {hash};
            changed = true;
        }
    }
    if (changed)
        writeList();
}

void OwnFiles::writeList() const
{
    QByteArray lines;
    for (const auto& [name, hashes] : m_hashes)
        for (const std::string& hash : hashes)
            lines += lineFor(name, hash);
    FileWriter().write(m_listFile, lines);
}

} // namespace nervure

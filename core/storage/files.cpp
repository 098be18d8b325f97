#include "core/storage/files.h"

#include <QCryptographicHash>
#include <glib.h>

#include <algorithm>
#include <fstream>

namespace nervure {
namespace {

std::ifstream openForReading(const Path& path, const std::string& name)
{
    std::error_code ignored;
    if (!isThere(path) && std::filesystem::is_symlink(path, ignored))
        throw Error(NERVURE_TR("%1 is a link to something that is not there. Is its drive connected?"), {name});
    if (!isThere(path))
        throw Error(NERVURE_TR("%1: there is no such file."), {name});
    if (!std::filesystem::is_regular_file(path, ignored))
        throw Error(NERVURE_TR("%1 is not a file."), {name});
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw Error(NERVURE_TR("%1 cannot be opened. Check that you have permission to read it."), {name});
    return file;
}

} // namespace

Path toPath(const QString& text)
{
    return text.toStdU16String();
}

QString toQString(const Path& path)
{
    return QString::fromUtf8(bytesOfPath(path));
}

std::string displayPath(const Path& path)
{
    return toQString(path).toStdString();
}

std::string displayName(const Path& path)
{
    return displayPath(path.filename());
}

QByteArray bytesOfPath(const Path& path)
{
    const std::u8string text = path.generic_u8string();
    return {reinterpret_cast<const char*>(text.data()), std::ssize(text)};
}

Path pathFromBytes(const QByteArray& bytes)
{
    return std::u8string(bytes.begin(), bytes.end());
}

bool isThere(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

Path resolved(const Path& path)
{
    std::error_code failure;
    const Path absolute = std::filesystem::absolute(path, failure);
    const Path real = std::filesystem::weakly_canonical(absolute, failure);
    const Path result = failure ? absolute.lexically_normal() : real;
    return result.has_filename() ? result : result.parent_path();
}

bool isWithin(const Path& path, const Path& folder)
{
    const Path inner = resolved(path);
    const Path outer = resolved(folder);
    return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

bool staysBelow(const Path& name)
{
    return name.has_filename() && !name.has_root_path() && std::ranges::count(name, "..") == 0;
}

QByteArray readBytes(const Path& path, const std::string& name, qsizetype mostBytes)
{
    std::ifstream file = openForReading(path, name);
    QByteArray bytes(std::min(mostBytes, static_cast<qsizetype>(std::filesystem::file_size(path))), Qt::Uninitialized);
    if (!file.read(bytes.data(), bytes.size()))
        throw Error(NERVURE_TR("%1 could not be read from the disk."), {name});
    return bytes;
}

std::string hashOfFile(const Path& path, const JobContext& job)
{
    std::ifstream file = openForReading(path, displayName(path));
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    QByteArray block(1 << 20, Qt::Uninitialized);
    while (file.read(block.data(), block.size()).gcount() > 0) {
        job.throwIfCancelled();
        hash.addData(QByteArrayView(block.data(), file.gcount()));
    }
    return hash.result().toHex().toStdString();
}

std::string hashIfReadable(const Path& path, const JobContext& job)
{
    try {
        return hashOfFile(path, job);
    } catch (const Error&) {
        return {};
    }
}

std::string hashOfBytes(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256).toHex().toStdString();
}

void refuseWrite(const Path& path, std::error_code cause)
{
    const std::string name = displayPath(path);
    if (cause == std::errc::no_space_on_device)
        throw Error(NERVURE_TR("%1 was not written: the disk is full."), {name});
    if (cause == std::errc::permission_denied || cause == std::errc::read_only_file_system)
        throw Error(NERVURE_TR("%1 was not written: the folder is read-only. Choose another one."), {name});
    using enum std::errc;
    if (cause == filename_too_long || cause == not_a_directory || cause == is_a_directory || cause == file_exists ||
        cause == invalid_argument)
        throw UnwritableName(NERVURE_TR("%1 was not written: %2."), {name, cause.message()});
    throw Error(NERVURE_TR("%1 was not written: %2."), {name, cause.message()});
}

void moveFile(const Path& from, const Path& to)
{
    std::error_code failure;
    std::filesystem::create_directories(to.parent_path(), failure);
    if (!failure)
        std::filesystem::rename(from, to, failure);
    if (failure)
        refuseWrite(to, failure);
}

void FileWriter::requireFree(const Path& path) const
{
    if (protects(path))
        throw Error(NERVURE_TR("%1 is one of the inputs, and inputs are never overwritten. Choose another place."),
                    {displayPath(path)});
}

void FileWriter::write(const Path& path, const QByteArray& bytes) const
{
    requireFree(path);
    std::error_code failure;
    const Path target = resolved(path);
    std::filesystem::create_directories(target.parent_path(), failure);
    if (failure)
        refuseWrite(path, failure);
    // The file is put in place by renaming, which would replace a device such as /dev/null.
    if (std::filesystem::exists(target, failure) && !std::filesystem::is_regular_file(target, failure))
        throw UnwritableName(NERVURE_TR("%1 was not written: it is a folder or a device, not a file."),
                             {displayPath(path)});

    g_autoptr(GError) error = nullptr;
    if (g_file_set_contents_full(reinterpret_cast<const char*>(target.u8string().c_str()), bytes.data(), bytes.size(),
                                 G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error))
        return;
    switch (error->code) {
    case G_FILE_ERROR_NOSPC:
        refuseWrite(path, std::make_error_code(std::errc::no_space_on_device));
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_ROFS:
        refuseWrite(path, std::make_error_code(std::errc::permission_denied));
    case G_FILE_ERROR_NAMETOOLONG:
        refuseWrite(path, std::make_error_code(std::errc::filename_too_long));
    default:
        throw Error(NERVURE_TR("%1 was not written: %2."), {displayPath(path), error->message});
    }
}

} // namespace nervure

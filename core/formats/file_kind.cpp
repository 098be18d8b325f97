#include "core/formats/file_kind.h"

#include "core/codecs/image_decoder.h"
#include "core/codecs/image_format.h"
#include "core/codecs/png_reader.h"
#include "core/formats/csv_table.h"
#include "core/formats/model_file.h"
#include "core/platform/file_system.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QtEndian>

namespace nervure {
namespace {

bool holdsOnlyLabels(const Path& path)
{
    const cv::Mat samples = decodeImage(ImageSource::ofFile(path)).samples;
    return samples.channels() == 1 && cv::countNonZero(samples > static_cast<int>(Label::NotVein)) == 0;
}

bool holdsOnlyScores(const Path& path, const QByteArray& head)
{
    // A row is an image's name, quoted or with its extension, and four figures.
    static const QRegularExpression rows(R"re(\A(("([^"]|"")*+"|[^,\n]*\.[^,\n]*)(,[-+.e\d]*){4}\n)*+\z)re");
    const QByteArray heading = CsvTable({scoreColumns.begin(), scoreColumns.end()}).bytes();
    return head.startsWith(heading) && rows.match(readBytes(path, displayName(path)).mid(heading.size())).hasMatch();
}

bool isOfKind(FileKind kind, const Path& path)
{
    constexpr qsizetype headBytes = 4096;
    constexpr qsizetype applicationIdAt = 68;
    const QByteArray head = readBytes(path, displayName(path), headBytes);
    switch (kind) {
    case FileKind::Project:
        return head.startsWith("SQLite format 3") && head.size() >= applicationIdAt + 4 &&
               qFromBigEndian<int32_t>(head.data() + applicationIdAt) == projectApplicationId;
    case FileKind::Model:
        return isModelFile(path);
    case FileKind::Scores:
        return holdsOnlyScores(path, head);
    case FileKind::Animation:
        return (head.startsWith("GIF8") && head.contains("NETSCAPE2.0")) ||
               (formatOfHeader(head) == ImageFormat::WebP && head.contains("ANIM"));
    case FileKind::Plot:
        return hasPngMark(path, plotMark) || head.contains(QByteArray("<desc>") + plotMark + "</desc>") ||
               (head.startsWith("%PDF") &&
                head.contains(QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(QString(plotMark)))));
    case FileKind::Agreement:
        return head.startsWith(CsvTable({agreementColumns.begin(), agreementColumns.end()}).bytes());
    case FileKind::Labels:
        return holdsOnlyLabels(path);
    }
    return false;
}

} // namespace

bool hasPngMark(const Path& path, const char* mark)
{
    return pngNotesOf(path).texts["Software"] == mark;
}

void requireRoomFor(FileKind kind, const FileWriter& writer, const Path& path)
{
    writer.requireFree(path);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored) || std::filesystem::is_empty(path, ignored))
        return;
    bool replaceable = false;
    try {
        replaceable = isOfKind(kind, path);
    } catch (const Error&) {
        replaceable = false;
    }
    if (!replaceable)
        throw Error(NERVURE_TR("%1 is another kind of file, and has been left as it is. Choose another name."),
                    {displayPath(path)});
}

void saveFile(FileKind kind, const FileWriter& writer, const Path& path, const QByteArray& bytes)
{
    requireRoomFor(kind, writer, path);
    writer.write(path, bytes);
    flushFolder(resolved(path).parent_path());
}

} // namespace nervure

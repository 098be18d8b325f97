#include "core/project/pasted_table.h"

#include "core/codecs/image_format.h"

#include <QRegularExpression>

#include <algorithm>

namespace nervure {
namespace {

/// A cell that holds the separator or a line break is quoted.
std::vector<QStringList> cellsOf(QString text, QChar separator)
{
    static const QRegularExpression ends(R"(\A\x{feff}|[\r\n]+\z)");
    const QRegularExpression cell(
        QString(R"re(\G(?: *"((?:[^"]|"")*+)" *|([^%1\r\n]*))(%1|\r\n|\r|\n))re").arg(separator));
    std::vector<QStringList> rows(1);
    for (const QRegularExpressionMatch& match : cell.globalMatch(text.remove(ends) + '\n')) {
        rows.back() << (match.captured(1).replace(R"("")", R"(")") + match.captured(2)).trimmed();
        if (match.captured(3) != separator)
            rows.emplace_back();
    }
    rows.pop_back();
    return rows;
}

/// Names match whatever their case, their slashes, and however their accents are encoded.
QString keyOf(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().replace('\\', '/');
}

/// A table may name the raw files that the images were made from.
bool endsAsAFileName(const QString& name)
{
    static const QRegularExpression otherExtension(
        R"(\.(nef|cr[23]|arw|dng|orf|raf|raw|rw2|psd|czi|nd2|lif|lsm|gif|pdf)$)");
    return hasImageExtension(toPath(name)) || otherExtension.match(keyOf(name)).hasMatch();
}

QString stemOf(const QString& key)
{
    return endsAsAFileName(key) ? key.left(key.lastIndexOf('.')) : key;
}

/// How well a column names the images. Bare numbers may match by chance, so a name with an extension counts double.
size_t evidenceIn(const std::vector<QStringList>& rows, qsizetype column, const ImageNames& names)
{
    std::set<QString> found;
    size_t evidence = 0;
    for (const QStringList& row : rows)
        if (const QString name = row.value(column); !names.meantBy(name).empty() && found.insert(keyOf(name)).second)
            evidence += endsAsAFileName(name) ? 2 : 1;
    return evidence;
}

/// The heading is the fullest row above the first image's. Titles and headings over groups of columns have gaps.
void takeHeading(PastedTable& table, const ImageNames& names)
{
    const auto nameIn = [&](const QStringList& row) { return row.value(*table.nameColumn); };
    const auto firstImage = std::ranges::find_if(table.rows, [&](const QStringList& row) {
        return !names.meantBy(nameIn(row)).empty() || endsAsAFileName(nameIn(row));
    });
    const auto fullness = [&](const QStringList& row) {
        const bool named = !nameIn(row).isEmpty();
        return std::pair(row.size() - std::ranges::count_if(row, &QString::isEmpty) - (named ? 1 : 0), named);
    };
    const auto heading = std::ranges::max_element(table.rows.begin(), firstImage, {}, fullness);
    if (heading == firstImage || fullness(*heading).first == 0)
        return;
    table.heading = *heading;
    table.rows.erase(table.rows.begin(), heading + 1);
}

} // namespace

ImageNames::ImageNames(const ImageList& images)
{
    for (size_t index = 0; index < images.size(); ++index) {
        const ImageSource& source = images[index]->source;
        const QString whole = keyOf(QString::fromStdString(source.name));
        const QString file = keyOf(toQString(source.path.filename()));
        m_paths.push_back(keyOf(toQString(source.path)));
        m_whole[whole].insert(index);
        for (const QString& key : {stemOf(whole), file, keyOf(toQString(source.path.stem()))})
            m_partial[key].insert(index);
    }
}

std::set<size_t> ImageNames::meantBy(const QString& name) const
{
    const QString key = keyOf(name);
    if (const auto whole = m_whole.find(key); whole != m_whole.end())
        return whole->second;
    for (const QString& part : {key, stemOf(key)})
        if (const auto partial = m_partial.find(part); partial != m_partial.end())
            return partial->second;
    // A path from another computer still ends in the image's own folder.
    const auto namesakes = m_partial.find(stemOf(key.section('/', -1)));
    std::set<size_t> found;
    for (const size_t index : namesakes == m_partial.end() ? std::set<size_t>() : namesakes->second)
        if (m_paths[index].section('/', -2, -2) == key.section('/', -2, -2))
            found.insert(index);
    return found;
}

PastedTable PastedTable::of(const QString& text, const ImageNames& names)
{
    PastedTable best{cellsOf(text, '\t')};
    size_t most = 0;
    for (const QChar separator : {'\t', ';', ','}) {
        const PastedTable table{cellsOf(text, separator)};
        for (qsizetype column = 0, width = table.width(); width > 1 && column < width; ++column) {
            if (const size_t evidence = evidenceIn(table.rows, column, names); evidence > most) {
                best = {table.rows, column};
                most = evidence;
            }
        }
    }
    if (best.nameColumn)
        takeHeading(best, names);
    return best;
}

qsizetype PastedTable::width() const
{
    qsizetype most = heading.size();
    for (const QStringList& row : rows)
        most = std::max(most, row.size());
    return most;
}

} // namespace nervure

#include "core/project/specimens.h"

#include "core/base/error.h"
#include "core/io/trait_tables.h"

#include <QRegularExpression>

#include <numeric>

namespace nervure {
namespace {

/// Tabs part the cells. One that holds a tab or a line break is quoted.
std::vector<QStringList> cellsOf(QString text)
{
    static const QRegularExpression cell(R"re(\G(?:"((?:[^"]|"")*+)"|([^\t\r\n]*))(\t|\r\n|\r|\n))re");
    static const QRegularExpression lastBreaks(R"([\r\n]+\z)");
    std::vector<QStringList> rows(1);
    for (const QRegularExpressionMatch& match : cell.globalMatch(text.remove(lastBreaks) + '\n')) {
        rows.back() << (match.captured(1).replace(R"("")", R"(")") + match.captured(2)).trimmed();
        if (match.captured(3) != "\t")
            rows.emplace_back();
    }
    rows.pop_back();
    return rows;
}

/// Names match whatever their case, and however their accents are encoded.
QString keyOf(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

size_t widthOf(const std::vector<QStringList>& cells)
{
    return std::ranges::max(cells, {}, &QStringList::size).size();
}

[[noreturn]] void refuseTooWide(size_t needed)
{
    throw Error(NERVURE_TR("The pasted cells need %1 of your own columns. Add columns first, or copy the image names "
                           "and a heading with them."),
                {std::to_string(needed)});
}

} // namespace

QString namePart(const Path& path, int part)
{
    static const QRegularExpression separators("[-_ .]");
    if (part >= 0)
        return toQString(path.stem()).split(separators, Qt::SkipEmptyParts).value(part);
    const QStringList folders = toQString(path.parent_path()).split('/');
    return folders.value(folders.size() + part);
}

SpecimenSheet::SpecimenSheet(const Project& project) : m_images(project.images), m_columns(project.specimenColumns())
{
    for (const ImageRef& image : m_images) {
        m_rows.emplace_back();
        for (const std::string& column : m_columns)
            m_rows.back().push_back(specimenValue(image->specimen, column));
    }
}

ImageList SpecimenSheet::images() const
{
    ImageList images = m_images;
    for (size_t row = 0; row < images.size(); ++row) {
        Specimen specimen;
        for (size_t column = 0; column < m_columns.size(); ++column)
            specimen.emplace_back(m_columns[column], m_rows[row][column]);
        if (specimen != images[row]->specimen) {
            auto edited = std::make_shared<ProjectImage>(*images[row]);
            edited->specimen = specimen;
            images[row] = edited;
        }
    }
    return images;
}

void SpecimenSheet::addColumn(const QString& name)
{
    requireFreeColumnName(name.toStdString(), m_columns);
    m_columns.push_back(name.simplified().toStdString());
    for (auto& row : m_rows)
        row.emplace_back();
}

void SpecimenSheet::renameColumn(size_t column, const QString& name)
{
    std::vector<std::string> others = m_columns;
    std::erase(others, m_columns.at(column));
    requireFreeColumnName(name.toStdString(), others);
    m_columns[column] = name.simplified().toStdString();
}

void SpecimenSheet::removeColumn(size_t column)
{
    m_columns.erase(m_columns.begin() + static_cast<int>(column));
    for (auto& row : m_rows)
        row.erase(row.begin() + static_cast<int>(column));
}

void SpecimenSheet::setCell(size_t row, size_t column, const QString& value)
{
    m_rows.at(row).at(column) = value.trimmed().toStdString();
}

void SpecimenSheet::fillFromNames(size_t column, int part)
{
    for (size_t row = 0; row < m_rows.size(); ++row)
        setCell(row, column, namePart(m_images[row]->source.path, part));
}

SpecimenSheet::Pasted SpecimenSheet::paste(const QString& text, size_t row, size_t column)
{
    const Cells cells = cellsOf(text);
    if (text.trimmed().isEmpty())
        throw Error(NERVURE_TR("There is nothing to paste. Copy some cells in a spreadsheet first."));
    const auto rowsByName = rowsByNames();
    if (widthOf(cells) > 1 &&
        std::ranges::any_of(cells, [&](const QStringList& line) { return rowsByName.contains(keyOf(line[0])); }))
        return pasteByName(cells, column, rowsByName);
    if (column + widthOf(cells) > m_columns.size())
        refuseTooWide(column + widthOf(cells));
    if (row + cells.size() > m_rows.size())
        throw Error(NERVURE_TR("The pasted cells have %1 rows, but there are only %2 images from there on. Copy the "
                               "image names as the first column, and each row will find its image."),
                    {std::to_string(cells.size()), std::to_string(m_rows.size() - row)});
    for (size_t line = 0; line < cells.size(); ++line)
        for (qsizetype field = 0; field < cells[line].size(); ++field)
            setCell(row + line, column + field, cells[line][field]);
    return {static_cast<int>(cells.size())};
}

SpecimenSheet::RowsByName SpecimenSheet::rowsByNames() const
{
    RowsByName rows;
    for (size_t row = 0; row < m_images.size(); ++row) {
        const ImageSource& source = m_images[row]->source;
        for (const QString& name : {toQString(source.path.filename()), toQString(source.path.stem())})
            rows[keyOf(name)].insert(row);
    }
    // A whole name is one image's alone, whatever other files are called.
    RowsByName whole;
    for (size_t row = 0; row < m_images.size(); ++row)
        whole[keyOf(QString::fromStdString(m_images[row]->source.name))].insert(row);
    whole.merge(rows);
    return whole;
}

SpecimenSheet::Pasted SpecimenSheet::pasteByName(Cells cells, size_t column, const RowsByName& rowsByName)
{
    std::vector<size_t> targets(widthOf(cells) - 1);
    std::iota(targets.begin(), targets.end(), column);
    if (!rowsByName.contains(keyOf(cells[0][0]))) {
        for (qsizetype field = 1; size_t& target : targets) {
            const QString heading = cells[0].value(field++);
            const QString name = isBuiltInColumn(heading.toStdString()) ? "specimen_" + heading : heading;
            target = std::ranges::find(m_columns, keyOf(name),
                                       [](const std::string& own) { return keyOf(QString::fromStdString(own)); }) -
                     m_columns.begin();
            if (target == m_columns.size())
                addColumn(name);
        }
        cells.erase(cells.begin());
    } else if (column + targets.size() > m_columns.size()) {
        refuseTooWide(column + targets.size());
    }
    Pasted pasted;
    std::map<size_t, QStringList> filled;
    for (const QStringList& line : cells) {
        const auto rows = rowsByName.find(keyOf(line[0]));
        if (rows == rowsByName.end()) {
            if (!line.join(QString()).isEmpty())
                pasted.unknownNames << line[0];
            continue;
        }
        if (std::ranges::any_of(rows->second, [&](size_t row) {
                return m_images[row]->source.path != m_images[*rows->second.begin()]->source.path;
            }))
            throw Error(NERVURE_TR("Several images are called %1. Give each its whole name, as the list shows it."),
                        {line[0].toStdString()});
        for (const size_t row : rows->second) {
            if (filled.try_emplace(row, line.mid(1)).first->second != line.mid(1))
                throw Error(NERVURE_TR("The pasted cells have two different rows for %1."), {line[0].toStdString()});
            for (qsizetype field = 1; const size_t target : targets)
                setCell(row, target, line.value(field++));
        }
    }
    pasted.filledRows = static_cast<int>(filled.size());
    return pasted;
}

} // namespace nervure

#include "core/project/specimens.h"

#include "core/base/error.h"
#include "core/formats/trait_tables.h"

#include <QRegularExpression>

namespace nervure {
namespace {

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
    editOwnValues(m_columns[column], name.simplified().toStdString());
    m_columns[column] = name.simplified().toStdString();
}

void SpecimenSheet::editOwnValues(const std::string& column, const std::optional<std::string>& newName)
{
    for (ImageRef& image : m_images) {
        std::vector<LeafNote> notes = image->edits.notes;
        for (LeafNote& note : notes) {
            const auto own = std::ranges::find(note.specimen, column, &Specimen::value_type::first);
            if (own != note.specimen.end() && newName)
                own->first = *newName;
            else if (own != note.specimen.end())
                note.specimen.erase(own);
        }
        if (notes != image->edits.notes) {
            auto edited = std::make_shared<ProjectImage>(*image);
            edited->edits.notes = notes;
            image = edited;
        }
    }
}

void SpecimenSheet::removeColumn(size_t column)
{
    editOwnValues(m_columns.at(column), std::nullopt);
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
    if (text.trimmed().isEmpty())
        throw Error(NERVURE_TR("There is nothing to paste. Copy some cells in a spreadsheet first."));
    const ImageNames names(m_images);
    const PastedTable table = PastedTable::of(text, names);
    if (table.nameColumn)
        return pasteByName(table, column, names);
    const std::vector<QStringList>& cells = table.rows;
    if (column + table.width() > m_columns.size())
        refuseTooWide(column + table.width());
    if (row + cells.size() > m_rows.size())
        throw Error(NERVURE_TR("The pasted cells have %1 rows, but there are only %2 images from there on. Copy the "
                               "image names too, and each row will find its image."),
                    {std::to_string(cells.size()), std::to_string(m_rows.size() - row)});
    for (size_t line = 0; line < cells.size(); ++line)
        for (qsizetype field = 0; field < cells[line].size(); ++field)
            setCell(row + line, column + field, cells[line][field]);
    return {static_cast<int>(cells.size())};
}

std::vector<std::optional<size_t>> SpecimenSheet::columnsFor(const PastedTable& table, size_t column)
{
    std::vector<std::optional<size_t>> targets(table.width());
    for (qsizetype field = 0; field < std::ssize(targets); ++field) {
        const QString heading = table.heading.value(field);
        const auto isBlank = [=](const QStringList& row) { return row.value(field).isEmpty(); };
        if (field == table.nameColumn ||
            (heading.isEmpty() && !table.heading.isEmpty() && std::ranges::all_of(table.rows, isBlank)))
            continue;
        if (table.heading.isEmpty()) {
            targets[field] = column++;
            continue;
        }
        const QString name = heading.isEmpty() ? "column_" + QString::number(field + 1)
                                               : QString::fromStdString(specimenHeadingOf(heading.toStdString()));
        const auto own = std::ranges::find_if(
            m_columns, [&](const std::string& each) { return isSameColumn(each, name.toStdString()); });
        const size_t position = own - m_columns.begin();
        // A heading that is there twice is refused as taken.
        if (own == m_columns.end() || std::ranges::count(targets, position) > 0)
            addColumn(name);
        targets[field] = position;
    }
    if (table.heading.isEmpty() && column > m_columns.size())
        refuseTooWide(column);
    return targets;
}

SpecimenSheet::Pasted SpecimenSheet::pasteByName(const PastedTable& table, size_t column, const ImageNames& names)
{
    const std::vector<std::optional<size_t>> targets = columnsFor(table, column);
    Pasted pasted{.byName = true};
    std::map<size_t, QStringList> filled;
    for (QStringList line : table.rows) {
        line.resize(std::ssize(targets));
        const QString name = std::exchange(line[*table.nameColumn], {});
        const std::set<size_t> rows = names.meantBy(name);
        if (rows.empty() && !(name + line.join(QString())).isEmpty())
            pasted.unknownNames << name;
        for (const size_t row : rows) {
            if (m_images[row]->source.path != m_images[*rows.begin()]->source.path)
                throw Error(NERVURE_TR("Several images are called %1. Give each its whole name, as the list shows it."),
                            {name.toStdString()});
            if (filled.try_emplace(row, line).first->second != line)
                throw Error(NERVURE_TR("The pasted cells have two different rows for %1."), {name.toStdString()});
            for (qsizetype field = 0; field < line.size(); ++field)
                if (const std::optional<size_t> target = targets[field])
                    setCell(row, *target, line[field]);
        }
    }
    pasted.filledRows = static_cast<int>(filled.size());
    return pasted;
}

} // namespace nervure

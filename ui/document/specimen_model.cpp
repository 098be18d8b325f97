#include "ui/document/specimen_model.h"

#include "core/formats/trait_tables.h"

namespace nervure::ui {

SpecimenModel::SpecimenModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document)
{
    onChange(document, Change::Specimens, this, [this] { follow(); });
    follow();
}

void SpecimenModel::follow()
{
    const Project& project = m_document.project();
    if (project.images == m_images)
        return;
    const std::vector<std::string> columns = project.specimenColumns();
    // A reset would lose the cell that is being typed in.
    const bool sameShape =
        columns == m_columns && std::ranges::equal(project.images, m_images, {}, &ProjectImage::id, &ProjectImage::id);
    if (!sameShape)
        beginResetModel();
    m_images = project.images;
    m_columns = columns;
    if (!sameShape)
        endResetModel();
    else if (!columns.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void SpecimenModel::edit(const QString& undoText, const std::function<void(SpecimenSheet&)>& change)
{
    SpecimenSheet sheet(m_document.project());
    change(sheet);
    m_document.setImages(undoText, sheet.images());
}

int SpecimenModel::rowCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(m_images.size());
}

int SpecimenModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(m_columns.size());
}

QVariant SpecimenModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    return QString::fromStdString(specimenValue(m_images[index.row()]->specimen, m_columns[index.column()]));
}

QVariant SpecimenModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    return QString::fromStdString(orientation == Qt::Vertical ? m_images[section]->source.name : m_columns[section]);
}

Qt::ItemFlags SpecimenModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool SpecimenModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    edit(tr("Describe a specimen"),
         [&](SpecimenSheet& sheet) { sheet.setCell(index.row(), index.column(), value.toString()); });
    return true;
}

} // namespace nervure::ui

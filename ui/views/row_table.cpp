#include "ui/common/trait_text.h"
#include "ui/document/shown_traits.h"
#include "ui/views/views.h"
#include "ui/widgets/table.h"

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QHeaderView>

namespace nervure::ui {
namespace {

struct RowTables {
    Q_DECLARE_TR_FUNCTIONS(RowTables)
};

/// The veins or areoles of all the leaves of an image. There may be a hundred thousand, so cells are made as they are
/// seen.
template <class Row>
class RowModel final : public QAbstractTableModel {
public:
    using Rows = std::vector<Row> MeasuredLeaf::*;

    RowModel(Pick::Kind kind, Rows rows) : m_kind(kind), m_rows(rows) {}

    /// False if it shows these already.
    bool show(const std::shared_ptr<const ShownTraits>& traits, const std::optional<Scale>& scale)
    {
        if (traits == m_traits && scale == m_scale)
            return false;
        beginResetModel();
        m_traits = traits;
        m_scale = scale;
        m_picks.clear();
        for (size_t leaf = 0; traits && leaf < traits->measurement.size(); ++leaf)
            for (size_t row = 0; row < (traits->measurement[leaf].*m_rows).size(); ++row)
                m_picks.push_back({m_kind, leaf, row});
        m_columns = columnsOf<Row>();
        // The canvas shows the places, and a column that no row has would only be in the way.
        std::erase_if(m_columns, [this](const Column<Row>& column) {
            return column.unit == Unit::Place ||
                   (!m_picks.empty() && std::ranges::none_of(m_picks, [&](const Pick& pick) {
                       return valueOf(pick, column).isNumber() || valueOf(pick, column).word();
                   }));
        });
        arrange();
        endResetModel();
        return true;
    }

    const Pick& pickAt(int row) const { return m_picks.at(row); }
    int rowOf(const Pick& pick) const
    {
        const auto found = std::ranges::find_if(m_picks, [&](const Pick& own) {
            return std::tie(own.kind, own.leaf, own.row) == std::tie(pick.kind, pick.leaf, pick.row);
        });
        return found == m_picks.end() ? -1 : static_cast<int>(found - m_picks.begin());
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_picks.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Column<Row>& column = m_columns[index.column()];
        const Value& value = valueOf(m_picks[index.row()], column);
        return role == Qt::DisplayRole         ? valueText(column, value, m_scale)
               : role == Qt::ToolTipRole       ? whyEmptyText(value)
               : role == Qt::TextAlignmentRole ? QVariant(Qt::AlignRight | Qt::AlignVCenter)
                                               : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section >= std::ssize(m_columns))
            return {};
        return role == Qt::DisplayRole   ? headingText(m_columns[section], m_scale.has_value())
               : role == Qt::ToolTipRole ? columnTooltip(m_columns[section], m_scale.has_value())
                                         : QVariant();
    }

    void sort(int column, Qt::SortOrder order) override
    {
        if (column < 0 || column >= std::ssize(m_columns))
            return;
        beginResetModel();
        m_sortedBy = {m_columns[column], order};
        arrange();
        endResetModel();
    }

private:
    const Value& valueOf(const Pick& pick, const Column<Row>& column) const
    {
        return (m_traits->measurement[pick.leaf].*m_rows)[pick.row].*column.field;
    }

    /// Empty cells go last either way.
    void arrange()
    {
        if (!m_sortedBy)
            return;
        const auto keyOf = [this](const Pick& pick) {
            const Value& value = valueOf(pick, m_sortedBy->first);
            return std::pair(value.isNumber() ? value.number : 0, std::string_view(value.word() ? value.word() : ""));
        };
        const auto filled = std::ranges::stable_partition(m_picks, [this](const Pick& pick) {
                                return !valueOf(pick, m_sortedBy->first).whyEmpty();
                            }).begin();
        std::stable_sort(m_picks.begin(), filled, [&](const Pick& a, const Pick& b) {
            return m_sortedBy->second == Qt::AscendingOrder ? keyOf(a) < keyOf(b) : keyOf(b) < keyOf(a);
        });
    }

    Pick::Kind m_kind;
    Rows m_rows;
    std::shared_ptr<const ShownTraits> m_traits;
    std::optional<Scale> m_scale;
    std::vector<Pick> m_picks;
    std::vector<Column<Row>> m_columns;
    std::optional<std::pair<Column<Row>, Qt::SortOrder>> m_sortedBy;
};

template <class Row>
QWidget* linked(Table* table, RowModel<Row>* model, Workspace& workspace)
{
    model->setParent(table);
    table->setModel(model);
    table->setSelectionBehavior(Table::SelectRows);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    CurrentTraits& traits = workspace.traits;
    const auto showPick = [=, &traits] {
        const int row = traits.pick() ? model->rowOf(*traits.pick()) : -1;
        if (row < 0) {
            table->selectionModel()->clear();
        } else if (table->currentIndex().row() != row) {
            table->selectRow(row);
            table->scrollTo(table->currentIndex(), Table::PositionAtCenter);
        }
    };
    QObject::connect(&traits, &CurrentTraits::pickChanged, table, showPick);
    QObject::connect(model, &QAbstractItemModel::modelReset, table, showPick);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, table,
                     [=, &traits](const QModelIndex& current) {
                         if (current.isValid() && table->hasFocus() &&
                             (!traits.pick() || model->rowOf(*traits.pick()) != current.row()))
                             traits.setPick(model->pickAt(current.row()));
                     });
    keepFresh(table, workspace, traitsOnShow, [=, &workspace] {
        const ImageRef image = workspace.document.currentImage();
        table->setEnabled(workspace.traits.upToDate());
        if (model->show(workspace.traits.shown(), image ? image->scale : std::nullopt))
            table->resizeColumnsToContents();
    });
    return table;
}

} // namespace

QWidget* makeRowTable(Workspace& workspace, Pick::Kind kind)
{
    if (kind == Pick::Kind::Vein)
        return linked(new Table("veinTable", RowTables::tr("Veins")),
                      new RowModel<VeinTraits>(kind, &MeasuredLeaf::veinRows), workspace);
    return linked(new Table("areoleTable", RowTables::tr("Areoles")),
                  new RowModel<AreoleTraits>(kind, &MeasuredLeaf::areoleRows), workspace);
}

} // namespace nervure::ui

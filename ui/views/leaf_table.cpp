#include "core/traits/main_traits.h"
#include "ui/common/trait_text.h"
#include "ui/document/shown_traits.h"
#include "ui/views/views.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QStandardItemModel>

namespace nervure::ui {
namespace {

/// A trait to a row, and a leaf or a region to a column.
class LeafTraitsTable final : public Table {
    Q_DECLARE_TR_FUNCTIONS(LeafTraitsTable)

public:
    explicit LeafTraitsTable(Workspace& workspace)
        : Table("leafTable", tr("Traits of the leaves")), m_workspace(workspace)
    {
        setModel(&m_model);
        horizontalHeader()->setStretchLastSection(true);
        setEditTriggers(NoEditTriggers);
        keepFresh(this, workspace, traitsOnShow | Change::Display, [this] {
            refresh();
            showFocusedLeaf();
        });
    }

private:
    template <class Row>
    void addColumn(const QString& title, const Row& row)
    {
        const int place = m_model.columnCount();
        m_model.setHorizontalHeaderItem(place, new QStandardItem(title));
        for (const Column<Row>& column : columnsOf<Row>()) {
            const auto line = std::ranges::find(m_stems, column.stem);
            if (line == m_stems.end())
                continue;
            const Value& value = row.*column.field;
            auto* cell = new QStandardItem(valueText(column, value, m_scale));
            cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cell->setToolTip(whyEmptyText(value));
            m_model.setItem(static_cast<int>(line - m_stems.begin()), place, cell);
        }
    }

    void addHeadings()
    {
        m_stems.clear();
        const Measurement& leaves = m_shown->measurement;
        std::vector<Column<LeafTraits>> columns = columnsOf<LeafTraits>();
        std::erase_if(columns, [&](const Column<LeafTraits>& column) {
            return std::ranges::none_of(leaves, [&](const MeasuredLeaf& leaf) {
                return (leaf.traits.*column.field).isNumber() || (leaf.traits.*column.field).word();
            });
        });
        // The summary's come first, and then what a region has too.
        const auto foremost =
            leaves.empty() ? std::vector<const Column<LeafTraits>*>() : summaryColumnsOf(leaves.front());
        const bool hasRegions =
            std::ranges::any_of(leaves, [](const MeasuredLeaf& leaf) { return !leaf.regionRows.empty(); });
        std::ranges::stable_sort(columns, {}, [&](const Column<LeafTraits>& column) {
            return std::pair(std::ranges::find(foremost, column.field, &Column<LeafTraits>::field),
                             hasRegions && !columnNamed<RegionTraits>(column.stem));
        });
        for (const Column<LeafTraits>& column : columns) {
            if (!column.isTrait() && column.unit != Unit::Word)
                continue;
            auto* heading = new QStandardItem(headingText(column, m_scale.has_value()));
            heading->setToolTip(columnTooltip(column, m_scale.has_value()));
            m_model.setVerticalHeaderItem(static_cast<int>(m_stems.size()), heading);
            m_stems.emplace_back(column.stem);
        }
    }

    void addReasons()
    {
        const int place = m_model.columnCount();
        m_model.setHorizontalHeaderItem(place, new QStandardItem);
        for (int line = 0; line < m_model.rowCount(); ++line) {
            QStringList reasons;
            for (int column = 0; column < place; ++column)
                if (const QStandardItem* cell = m_model.item(line, column); cell && !cell->toolTip().isEmpty())
                    reasons << cell->toolTip();
            reasons.removeDuplicates();
            auto* cell = new QStandardItem(reasons.join(' '));
            cell->setToolTip(cell->text());
            QFont italic = font();
            italic.setItalic(true);
            cell->setFont(italic);
            m_model.setItem(line, place, cell);
        }
    }

    void refresh()
    {
        const ImageRef image = m_workspace.document.currentImage();
        const std::optional<Scale> scale = image ? image->scale : std::nullopt;
        setEnabled(m_workspace.traits.upToDate());
        if (m_shown == m_workspace.traits.shown() && m_scale == scale)
            return;
        m_shown = m_workspace.traits.shown();
        m_scale = scale;
        const int scrolled = verticalScrollBar()->value();
        m_model.clear();
        m_columnOfLeaf.clear();
        m_focusedLeaf = 0;
        if (!m_shown)
            return;
        addHeadings();
        for (const MeasuredLeaf& leaf : m_shown->measurement) {
            m_columnOfLeaf[leaf.number] = m_model.columnCount();
            addColumn(tr("Leaf %1").arg(leaf.number), leaf.traits);
            for (const RegionTraits& region : leaf.regionRows)
                addColumn(tr("Leaf %1, region %2").arg(leaf.number).arg(region.region.number), region);
        }
        addReasons();
        for (int column = 0; column + 1 < m_model.columnCount(); ++column)
            resizeColumnToContents(column);
        updateGeometries();
        verticalScrollBar()->setValue(scrolled);
    }

    void showFocusedLeaf()
    {
        const int leaf = m_workspace.leafInHand() ? m_workspace.leafInHand()->number : 0;
        if (std::exchange(m_focusedLeaf, leaf) == leaf)
            return;
        clearSelection();
        if (m_columnOfLeaf.size() > 1 && m_columnOfLeaf.contains(leaf))
            selectColumn(m_columnOfLeaf.at(leaf));
    }

    Workspace& m_workspace;
    std::map<int, int> m_columnOfLeaf;
    int m_focusedLeaf = 0;
    QStandardItemModel m_model;
    std::vector<std::string_view> m_stems;
    std::shared_ptr<const ShownTraits> m_shown;
    std::optional<Scale> m_scale;
};

} // namespace

QWidget* makeLeafTable(Workspace& workspace)
{
    return new LeafTraitsTable(workspace);
}

} // namespace nervure::ui

#include "ui/panels/panels.h"
#include "ui/text.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QTableWidget>

#include <cmath>

namespace nervure::ui {
namespace {

class RuleTable final : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(RuleTable)
public:
    explicit RuleTable(Workspace& workspace) : QTableWidget(0, featureCount), m_workspace(workspace)
    {
        setObjectName("rules");
        setAccessibleName(tr("Rules"));
        setEditTriggers(NoEditTriggers);
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        setAlternatingRowColors(true);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        horizontalHeader()->setHighlightSections(false);
        for (int column = 0; const FeatureInfo& feature : featureInfos) {
            setHorizontalHeaderItem(column, new QTableWidgetItem(translated(feature.label)));
            horizontalHeaderItem(column++)->setToolTip(tooltipOf(translated(feature.help)));
        }
        connect(&workspace.document, &Document::changed, this, [this] { refresh(); });
        connect(this, &QTableWidget::itemSelectionChanged, this, [this] {
            const QModelIndexList rows = selectionModel()->selectedRows();
            m_workspace.view.change([&](ViewOptions& options) {
                options.highlightedRule = rows.isEmpty() ? std::nullopt : std::optional<size_t>(rows.front().row());
            });
        });
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override { clearSelection(); }

private:
    static QString boundsText(ValueBounds bounds)
    {
        const QString from = numberText(bounds.from, 3);
        const QString below = numberText(bounds.below, 3);
        if (std::isinf(bounds.from))
            return std::isinf(bounds.below) ? tr("any") : "< " + below;
        return std::isinf(bounds.below) ? "≥ " + from : tr("%1 to %2").arg(from, below);
    }

    void refresh()
    {
        const auto& current = m_workspace.document.project().model;
        if (std::exchange(m_model, current) == current)
            return;
        setRowCount(0);
        setRowCount(current ? static_cast<int>(current->ruleSet.rules.size()) : 0);
        for (int row = 0; row < rowCount(); ++row) {
            for (int column = 0; column < columnCount(); ++column) {
                setItem(row, column,
                        new QTableWidgetItem(
                            boundsText(current->ruleSet.valueBounds(current->ruleSet.rules[row], column))));
                item(row, column)->setTextAlignment(Qt::AlignCenter);
            }
        }
    }

    Workspace& m_workspace;
    std::shared_ptr<const Model> m_model;
};

} // namespace

QWidget* makeRuleTable(Workspace& workspace)
{
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(new RuleTable(workspace));
    layout->addWidget(plainLabel(RuleTable::tr("Bounds are in grey levels. Select a rule to highlight its pixels.")));
    return view;
}

} // namespace nervure::ui

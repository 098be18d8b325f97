#include "core/learning/model.h"
#include "core/methods/rules/published_classifier.h"
#include "core/methods/weighted/weighted_classifier.h"
#include "ui/common/text.h"
#include "ui/views/rule_words.h"
#include "ui/views/views.h"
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
    explicit RuleTable(Workspace& workspace) : m_workspace(workspace), m_runner(workspace.jobs, JobRunner::Kind::Batch)
    {
        setObjectName("rules");
        setAccessibleName(tr("Rules"));
        setEditTriggers(NoEditTriggers);
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        setAlternatingRowColors(true);
        setTabKeyNavigation(false);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        horizontalHeader()->setHighlightSections(false);
        onChange(workspace.document, Change::Model, this, [this] { refresh(); });
        onChange(workspace.image, Change::Leaves, this, [this] { describe(); });
        connect(this, &QTableWidget::itemSelectionChanged, this, [this] {
            const QModelIndexList rows = selectionModel()->selectedRows();
            m_workspace.view.change([&](ViewOptions& options) {
                options.highlightedRule = rows.isEmpty() ? std::nullopt : std::optional<size_t>(rows.front().row());
            });
        });
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override { clearSelection(); }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    static QString boundsText(ValueBounds bounds)
    {
        const QString from = numberText(bounds.from, 3);
        const QString below = numberText(bounds.below, 3);
        if (std::isinf(bounds.from))
            return std::isinf(bounds.below) ? tr("any") : "< " + below;
        return std::isinf(bounds.below) ? "≥ " + from : tr("%1 to %2").arg(from, below);
    }

    static QString boundText(const Bound& bound, const Feature& feature)
    {
        const QString name = feature.scalePx > 0 ? tr("%1: %2 at %3 px") : tr("%1: %2");
        const QString range = bound.low == 0      ? "≤ " + countText(bound.high)
                              : bound.high == 255 ? "≥ " + countText(bound.low)
                                                  : tr("from %1 to %2").arg(bound.low).arg(bound.high);
        const QString measure =
            translated(feature.measureLabel()) + (feature.channel > 0 ? ' ' + countText(feature.channel) : QString());
        const QString named = name.arg(translated(feature.sourceLabel()), measure);
        return (feature.scalePx > 0 ? named.arg(feature.scalePx) : named) + ' ' + range;
    }

    void addRow(const QStringList& cells)
    {
        insertRow(rowCount());
        for (int column = 0; column < cells.size(); ++column)
            setItem(rowCount() - 1, column, new QTableWidgetItem(cells[column]));
    }

    void showPublished(const RuleSet& set)
    {
        setColumnCount(1 + featureCount);
        setHorizontalHeaderItem(0, new QTableWidgetItem(tr("It is vein")));
        for (int column = 1; const FeatureInfo& feature : featureInfos) {
            setHorizontalHeaderItem(column, new QTableWidgetItem(translated(feature.label)));
            horizontalHeaderItem(column++)->setToolTip(tooltipOf(translated(feature.help)));
        }
        for (const Rule& rule : set.rules) {
            QStringList cells{wordsFor(rule)};
            for (size_t feature = 0; feature < featureCount; ++feature)
                cells << boundsText(set.valueBounds(rule, feature));
            addRow(cells);
        }
    }

    void showWeighted(const WeightedRules& rules)
    {
        const QStringList headings{tr("Pass"), tr("Speaks for"), tr("On this image it covers"), tr("Weight"),
                                   tr("Exact bounds")};
        setColumnCount(static_cast<int>(headings.size()));
        setHorizontalHeaderLabels(headings);
        for (int number = 0; const Pass& pass : rules.ownPasses()) {
            ++number;
            for (const WeightedRule& rule : pass.rules) {
                QStringList bounds;
                for (const Bound& bound : rule.bounds())
                    bounds << boundText(bound, pass.features[bound.feature]);
                addRow({countText(number),
                        rule.weight > 0   ? tr("Vein")
                        : rule.weight < 0 ? tr("Non-vein")
                                          : tr("Neither"),
                        QString(), numberText(static_cast<float>(rule.weight) * WeightedRule::weightUnit, 2),
                        bounds.join("; ")});
            }
        }
    }

    void refresh()
    {
        const auto& current = m_workspace.document.project().model;
        if (!isVisible() || std::exchange(m_model, current) == current)
            return describe();
        m_describedOn.reset();
        m_runner.cancel();
        setRowCount(0);
        setColumnCount(0);
        const PixelClassifier* classifier = current ? current->classifier.get() : nullptr;
        if (const auto* weighted = dynamic_cast<const WeightedClassifier*>(classifier))
            showWeighted(weighted->rules());
        else if (const auto* published = dynamic_cast<const PublishedClassifier*>(classifier))
            showPublished(published->ruleSet());
        resizeColumnsToContents();
        describe();
    }

    void describe()
    {
        constexpr int wordsColumn = 2;
        const auto weighted =
            std::dynamic_pointer_cast<const WeightedClassifier>(m_model ? m_model->classifier : nullptr);
        const std::optional<OpenImage> open = m_workspace.image.open();
        if (!isVisible() || !weighted || !open ||
            std::exchange(m_describedOn, m_workspace.image.leaves()) == m_workspace.image.leaves())
            return;
        for (int row = 0; row < rowCount(); ++row)
            item(row, wordsColumn)->setText({});
        m_runner.start(
            tr("Describing the rules"), [=, this, features = m_workspace.image.features()](const JobContext& job) {
                return [this, portraits = weighted->portraitsOn(open->scan, open->leaves, features.get(), job)] {
                    for (int row = 0; const RulePortrait& portrait : portraits)
                        item(row++, wordsColumn)->setText(wordsFor(portrait));
                    resizeColumnToContents(wordsColumn);
                };
            });
    }

    Workspace& m_workspace;
    std::shared_ptr<const Model> m_model;
    std::shared_ptr<const ShownLeaves> m_describedOn;
    JobRunner m_runner;
};

} // namespace

QWidget* makeRuleTable(Workspace& workspace)
{
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(new RuleTable(workspace));
    QLabel* note = plainLabel();
    layout->addWidget(note);
    keepFresh(note, workspace, Change::Settings | Change::Model, [=, &workspace] {
        note->setText(workspace.document.project().recipe().method()->givesProbability()
                          ? RuleTable::tr("A pixel is vein if the rules that cover it speak for that on the whole. "
                                          "Select a rule to highlight its pixels.")
                          : RuleTable::tr("Bounds are in grey levels. Select a rule to highlight its pixels."));
    });
    return view;
}

} // namespace nervure::ui

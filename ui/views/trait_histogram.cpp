#include "core/hierarchy/order_map.h"
#include "core/image/colour_maps.h"
#include "core/traits/histogram.h"
#include "ui/common/trait_text.h"
#include "ui/document/shown_traits.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

class TraitHistogram final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TraitHistogram)

public:
    explicit TraitHistogram(Workspace& workspace) : m_workspace(workspace)
    {
        addChoices<VeinTraits>(tr("Veins: %1"));
        m_veinChoices = m_trait->count();
        addChoices<AreoleTraits>(tr("Areoles: %1"));
        for (int rank = 1; rank <= highestOrder; ++rank)
            m_rank->addItem(translated(rankName(rank, true)));
        m_summary->setObjectName("histogramSummary");
        m_plot->addSeries({}, toQColor(colours::blue), Plot::Style::Bars);
        layOutPlot(this, m_plot,
                   {m_trait, m_rank, m_summary, makeSavePlotButton(workspace, {{tr("Histogram"), m_plot}})});
        for (const QComboBox* box : {m_trait, m_rank})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        keepFresh(this, workspace, traitsOnShow, [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    template <class Row>
    void addChoices(const QString& pattern)
    {
        for (int index = 0; const Column<Row>& column : columnsOf<Row>()) {
            if (column.isTrait()) {
                m_trait->addItem(pattern.arg(translated(column.label)), index);
                m_trait->setItemData(m_trait->count() - 1, tooltipOf(translated(column.meaning)), Qt::ToolTipRole);
            }
            ++index;
        }
    }

    /// In pixels. An areole counts by its weight, as it does in the leaf's means.
    std::vector<Weighted> valuesOf(const Measurement& measurement, bool ofVeins, size_t column) const
    {
        std::vector<Weighted> values;
        for (const MeasuredLeaf& leaf : measurement) {
            for (size_t row = 0; ofVeins && row < leaf.veinRows.size(); ++row)
                if (m_rank->currentIndex() == 0 || m_rank->currentIndex() == leaf.venation->veins[row].rank)
                    values.push_back({(leaf.veinRows[row].*columnsOf<VeinTraits>()[column].field).number});
            for (size_t row = 0; !ofVeins && row < leaf.areoleRows.size(); ++row)
                values.push_back(
                    {(leaf.areoleRows[row].*columnsOf<AreoleTraits>()[column].field).number, leaf.areoles[row].weight});
        }
        std::erase_if(values, [](const Weighted& each) { return std::isnan(each.value); });
        return values;
    }

    void plot(std::vector<Weighted> values, double unit)
    {
        for (Weighted& each : values)
            each.value *= unit;
        const Histogram bins = Histogram::of(values);
        QList<QPointF> bars{{bins.start - bins.step, 0}};
        for (size_t bin = 0; bin <= bins.weights.size(); ++bin)
            bars << QPointF(bins.edge(bin), bin < bins.weights.size() ? bins.weights[bin] : 0);
        m_plot->setPoints(0, bars);
        m_plot->setXRange(bins.start - bins.step / 2, bars.back().x() + bins.step / 2);
        m_plot->setYRange(0, 1.08 * std::ranges::max(bars, {}, &QPointF::y).y());
    }

    void refresh()
    {
        if (!isVisible())
            return;
        const auto& shown = m_workspace.traits.shown();
        const ImageRef image = m_workspace.document.currentImage();
        const std::optional<Scale> scale = image ? image->scale : std::nullopt;
        const bool ofVeins = m_trait->currentIndex() < m_veinChoices;
        const size_t index = m_trait->currentData().toUInt();
        const ColumnInfo column =
            ofVeins ? ColumnInfo(columnsOf<VeinTraits>()[index]) : ColumnInfo(columnsOf<AreoleTraits>()[index]);
        const bool classes = shown && std::ranges::any_of(shown->measurement, [](const MeasuredLeaf& leaf) {
                                 return leaf.venation->pattern == Pattern::NoBase;
                             });
        for (int rank = 1; rank <= widthClassCount; ++rank)
            m_rank->setItemText(rank, translated(rankName(rank, !classes)));
        m_rank->setVisible(ofVeins);
        m_plot->setLabels(headingText(column, scale.has_value()), ofVeins ? tr("Veins") : tr("Areoles, weighted"));
        const std::vector<Weighted> values =
            shown ? valuesOf(shown->measurement, ofVeins, index) : std::vector<Weighted>();
        if (values.empty()) {
            m_plot->setPoints(0, {});
            m_summary->setText(shown ? tr("This image has none.") : QString());
            return;
        }
        Mean mean;
        for (const Weighted& each : values)
            mean.add(each.value, each.weight);
        m_summary->setText(tr("Count: %1\nMean: %2\nMedian: %3")
                               .arg(countText(std::ssize(values)), amountText(column, mean.value(), scale),
                                    amountText(column, quantileOf(values, 0.5), scale)));
        plot(values, column.converted(1, scale));
    }

    Workspace& m_workspace;
    Plot* m_plot = new Plot({}, {});
    QComboBox* m_trait = choiceBox("histogramTrait", tr("Trait"));
    QComboBox* m_rank = choiceBox("histogramRank", tr("Which veins"), {tr("All veins")});
    QLabel* m_summary = plainLabel();
    int m_veinChoices = 0;
};

} // namespace

QWidget* makeTraitHistogram(Workspace& workspace)
{
    return new TraitHistogram(workspace);
}

} // namespace nervure::ui

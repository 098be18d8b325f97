#include "core/formats/trait_tables.h"
#include "core/traits/main_traits.h"
#include "ui/common/trait_text.h"
#include "ui/document/shown_traits.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QtWidgets>

namespace nervure::ui {
namespace {

class TraitSummary final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TraitSummary)

public:
    explicit TraitSummary(Workspace& workspace) : m_workspace(workspace), m_layout(new QVBoxLayout(this))
    {
        setObjectName("summary");
        m_title->setObjectName("traitSummary");
        m_title->setContentsMargins({});
        m_regions->setObjectName("regionSummary");
        m_layout->setContentsMargins({});
        m_layout->setSpacing(0);
        m_layout->addWidget(m_title);
        m_layout->addWidget(m_regions);
        m_layout->addStretch();
        keepFresh(this, workspace, traitsOnShow | Change::Display | Change::Leaves, [this] { refresh(); });
    }

private:
    struct Row {
        QToolButton* button;
        QLabel* value;
        Value LeafTraits::* trait = nullptr;
    };

    Row& rowAt(size_t index)
    {
        if (index < m_rows.size())
            return m_rows[index];
        const Row& row = m_rows.emplace_back(new QToolButton, heading({}));
        row.button->setAutoRaise(true);
        row.button->setCheckable(true);
        row.button->setCursor(Qt::PointingHandCursor);
        row.button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row.button->setFixedHeight(fontMetrics().height() + 6);
        row.value->setContentsMargins({});
        row.value->setWordWrap(false);
        row.value->setForegroundRole(QPalette::Link);
        auto* line = new QHBoxLayout(row.button);
        line->setContentsMargins(4, 0, 4, 0);
        line->addWidget(new QLabel, 1);
        line->addWidget(row.value);
        connect(row.button, &QToolButton::clicked, this, [this, index](bool lit) {
            m_workspace.view.change([&](ViewOptions& options) {
                options.litTrait = lit ? m_rows[index].trait : nullptr;
                options.overlaysHidden = false;
            });
        });
        m_layout->insertWidget(1 + static_cast<int>(index), row.button);
        return m_rows.back();
    }

    QString titleOf(const MeasuredLeaf& leaf) const
    {
        if (!leaf.traits.vla.isNumber())
            return tr("Only the blade is measured, because %1.").arg(translated(leaf.traits.vla.whyEmpty()));
        const LeafNote* note = m_workspace.noteInHand();
        QStringList words{tr("Leaf %1").arg(leaf.number),
                          note ? QString::fromStdString(specimenValue(note->specimen, leafNameColumn)) : QString(),
                          leaf.venation->hasOrders() ? translated(leaf.traits.venation.word()) : QString(),
                          note && note->rejection
                              ? tr("rejected: %1").arg(QString::fromStdString(note->rejection.value_or("")))
                          : note && note->stored ? tr("done")
                                                 : QString()};
        words.removeAll(QString());
        return words.join(" · ");
    }

    /// Why no leaf's traits are shown.
    QString state() const
    {
        const auto shown = m_workspace.traits.shown();
        if (!m_workspace.document.currentImage())
            return tr("No image is open.");
        if (!shown)
            return m_workspace.traits.problem().isEmpty() ? tr("Measuring…") : m_workspace.traits.problem();
        if (shown->measurement.empty())
            return tr("No leaf was found. If the image is a mask of veins, choose that method in step 3.");
        return tr("%n leaf(s) measured. Click one, or press D to go through them.", nullptr,
                  static_cast<int>(shown->measurement.size()));
    }

    static QString regionsOf(const MeasuredLeaf& leaf, const std::optional<Scale>& scale)
    {
        QStringList lines;
        for (const RegionTraits& region : leaf.regionRows) {
            QStringList amounts;
            for (const Column<LeafTraits>* column : summaryColumnsOf(leaf))
                if (const Column<RegionTraits>* own = columnNamed<RegionTraits>(column->stem);
                    own && (region.*own->field).isNumber())
                    amounts << tr("%1: %2").arg(translated(own->label),
                                                amountText(*own, (region.*own->field).number, scale));
            lines << tr("Region %1, which goes into regions.csv").arg(region.region.number) << amounts.join(" · ");
        }
        return lines.join('\n');
    }

    void refresh()
    {
        const auto shown = m_workspace.traits.shown();
        const Leaf* inHand = shown && shown->leaves == m_workspace.image.leaves() ? m_workspace.leafInHand() : nullptr;
        const MeasuredLeaf* leaf = inHand ? &shown->measurement.at(shown->leaves->map.indexOf(*inHand)) : nullptr;
        const std::optional<Scale> scale = leaf ? m_workspace.document.currentImage()->scale : std::nullopt;
        m_title->setText(leaf ? titleOf(*leaf) : state());
        showNotice(m_regions, leaf ? regionsOf(*leaf, scale) : QString());
        size_t used = 0;
        for (const Column<LeafTraits>* column :
             leaf ? summaryColumnsOf(*leaf) : std::vector<const Column<LeafTraits>*>()) {
            Row& row = rowAt(used++);
            row.trait = column->field;
            row.value->setText(
                amountText(*column, (leaf->traits.*column->field).number, scale, column->unit == Unit::Count ? 9 : 3));
            row.button->findChild<QLabel*>()->setText(translated(column->label));
            row.button->setObjectName(column->stem);
            row.button->setAccessibleName(tr("%1: %2").arg(translated(column->label), row.value->text()));
            row.button->setToolTip(columnTooltip(*column, scale.has_value()) +
                                   tooltipOf(tr("Click to light up what it counts.")));
            row.button->setChecked(m_workspace.view->litTrait == row.trait);
        }
        for (size_t index = 0; index < m_rows.size(); ++index) {
            m_rows[index].button->setVisible(index < used);
            m_rows[index].value->setEnabled(m_workspace.traits.upToDate());
        }
        // So that the buttons below do not jump from leaf to leaf.
        constexpr int usualRows = 6;
        setMinimumHeight(std::max(usualRows, static_cast<int>(m_rows.size()) + 1) * (fontMetrics().height() + 6));
    }

    Workspace& m_workspace;
    QVBoxLayout* m_layout;
    QLabel* m_title = heading({});
    QLabel* m_regions = plainLabel();
    std::vector<Row> m_rows;
};

} // namespace

QWidget* makeTraitSummary(Workspace& workspace)
{
    return new TraitSummary(workspace);
}

} // namespace nervure::ui

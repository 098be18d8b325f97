#include "core/formats/trait_tables.h"
#include "core/image/colour_maps.h"
#include "ui/common/trait_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCollator>
#include <QCoreApplication>

namespace nervure::ui {
namespace {

/// One trait across the project's leaves, grouped by image or by one of the user's columns.
class SurveyView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SurveyView)

public:
    explicit SurveyView(Workspace& workspace) : m_workspace(workspace)
    {
        for (int index = 0; const Column<LeafTraits>& column : columnsOf<LeafTraits>()) {
            if (column.isTrait()) {
                m_trait->addItem(translated(column.label), index);
                m_trait->setItemData(m_trait->count() - 1, tooltipOf(translated(column.meaning)), Qt::ToolTipRole);
                if (column.field == &LeafTraits::vla)
                    m_trait->setCurrentIndex(m_trait->count() - 1);
            }
            ++index;
        }
        m_note->setObjectName("surveyNote");
        m_measure->setObjectName("measureAll");
        connect(m_measure, &QAction::triggered, &workspace.survey, &Survey::measureTheRest);
        m_plot->addSeries(tr("Leaf"), toQColor(colours::blue), Plot::Style::Points);
        m_plot->addSeries(tr("Mean"), toQColor(colours::vermilion), Plot::Style::Ticks);
        m_plot->setPointText([this](int, int point) { return m_points[point].text; });
        connect(m_plot, &Plot::pointClicked, this,
                [this](int, int point) { m_workspace.document.setCurrentImage(m_points[point].image); });
        layOutPlot(
            this, m_plot,
            {m_trait, m_group, buttonFor(m_measure), m_note, makeSavePlotButton(workspace, {{tr("Leaves"), m_plot}})});
        for (const QComboBox* box : {m_trait, m_group})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        connect(&workspace.survey, &Survey::changed, this, [this] { refresh(); });
        connect(&workspace.survey, &Survey::failed, this, [this](const std::vector<Message>& problems) {
            tellProblems(window(), tr("Some images could not be measured."), problems);
        });
        onChange(workspace.document,
                 Change::Scales | Change::Edits | Change::Specimens | Change::Settings | Change::Model, this,
                 [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Point {
        int64_t image;
        QString group;
        double value;
        QString text;
    };

    void refreshGroups()
    {
        QStringList names;
        for (const std::string& column : m_workspace.document.project().specimenColumns())
            names << QString::fromStdString(column);
        if (std::exchange(m_groupNames, names) == names && m_group->count() > 0)
            return;
        const QSignalBlocker blocker(m_group);
        const QString chosen = m_group->currentData().toString();
        m_group->clear();
        for (const QString& name : names)
            m_group->addItem(tr("By %1").arg(name), name);
        m_group->addItem(tr("By image"));
        m_group->setCurrentIndex(std::max(0, chosen.isEmpty() ? 0 : m_group->findData(chosen)));
    }

    /// Fills the points, and says what is left out.
    QStringList gather(const Column<LeafTraits>& column, bool inMm)
    {
        const std::string by = m_group->currentData().toString().toStdString();
        int waiting = 0;
        int failed = 0;
        int unscaled = 0;
        int empty = 0;
        bool doubtful = false;
        m_points.clear();
        for (size_t index = 0; const LeafTable* leaves : m_workspace.survey.tables()) {
            const ImageRef& image = m_workspace.document.project().images[index++];
            if (!leaves || leaves->empty() || (inMm && column.needsScale() && !image->scale)) {
                ++(!leaves ? waiting : leaves->empty() ? failed : unscaled);
                continue;
            }
            doubtful |= column.needsScale() && image->scaleNeedsConfirming();
            const QString name = QString::fromStdString(image->source.name);
            for (const LeafRecord& leaf : *leaves) {
                if (leaf.verdict == Verdict::Rejected)
                    continue;
                const QString group =
                    by.empty()
                        ? name
                        : QString::fromStdString(specimenValue(withOwnValues(image->specimen, leaf.specimen), by));
                const Value& value = leaf.traits.*column.field;
                empty += value.isNumber() ? 0 : 1;
                if (value.isNumber())
                    m_points.push_back({image->id, group.isEmpty() ? tr("(blank)") : group,
                                        column.converted(value.number, image->scale),
                                        tooltipOf(tr("%1, leaf %2: %3")
                                                      .arg(name, numberText(leaf.traits.leaf.number),
                                                           amountText(column, value.number, image->scale)))});
            }
        }
        m_measure->setEnabled(waiting + failed > 0 && !m_workspace.survey.busy());
        QStringList notes{waiting > 0 ? tr("Images to measure: %1").arg(waiting) : QString(),
                          failed > 0 ? tr("Unread, or no leaf: %1").arg(failed) : QString(),
                          unscaled > 0 ? tr("Left out, no scale: %1").arg(unscaled) : QString(),
                          empty > 0 ? tr("Leaves without it: %1").arg(empty) : QString(),
                          doubtful ? tr("Some scales are unconfirmed.") : QString()};
        notes.removeAll(QString());
        return notes;
    }

    void refresh()
    {
        if (!isVisible())
            return;
        refreshGroups();
        const Column<LeafTraits>& column = columnsOf<LeafTraits>()[m_trait->currentData().toUInt()];
        const bool inMm = std::ranges::any_of(m_workspace.document.project().images,
                                              [](const ImageRef& image) { return image->scale.has_value(); });
        m_note->setText(gather(column, inMm).join('\n'));
        QCollator collator;
        collator.setNumericMode(true);
        std::ranges::stable_sort(m_points, collator, &Point::group);
        QStringList groups;
        QList<QPointF> places;
        QList<QPointF> means;
        for (auto first = m_points.begin(); first != m_points.end();) {
            const auto last =
                std::find_if(first, m_points.end(), [&](const Point& point) { return point.group != first->group; });
            const auto x = static_cast<double>(groups.size());
            const auto count = static_cast<double>(last - first);
            groups << first->group;
            Mean mean;
            for (; first != last; ++first) {
                places << QPointF(x + 0.4 * ((mean.weight + 0.5) / count - 0.5), first->value);
                mean.add(first->value);
            }
            if (count > 1)
                means << QPointF(x, mean.value());
        }
        m_plot->setLabels(m_group->currentData().toString(), headingText(column, inMm));
        m_plot->setCategories(groups);
        m_plot->setPoints(0, places);
        m_plot->setPoints(1, means);
        if (!m_points.empty()) {
            const auto [least, most] = std::ranges::minmax(m_points, {}, &Point::value);
            const double margin = std::max({0.1 * (most.value - least.value), 0.02 * std::abs(most.value), 1e-9});
            m_plot->setYRange(least.value - margin, most.value + margin);
        }
    }

    Workspace& m_workspace;
    Plot* m_plot = new Plot({}, {});
    QComboBox* m_trait = choiceBox("surveyTrait", tr("Trait"));
    QComboBox* m_group = choiceBox("surveyGroup", tr("Group by"));
    QAction* m_measure = new QAction(tr("Measure all images"), this);
    QLabel* m_note = plainLabel();
    QStringList m_groupNames;
    std::vector<Point> m_points;
};

} // namespace

QWidget* makeSurveyView(Workspace& workspace)
{
    return new SurveyView(workspace);
}

} // namespace nervure::ui

#include "core/figures/agreement_figure.h"
#include "core/formats/file_kind.h"
#include "core/image/colour_maps.h"
#include "core/learning/model.h"
#include "core/project/finishing.h"
#include "ui/common/trait_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"

#include <QtWidgets>

namespace nervure::ui {
namespace {

/// The check images' traits as the user has them, beside what the model finds. It is worked out only while it is in
/// sight.
class ChecksView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChecksView)

public:
    ChecksView(Workspace& workspace, const Actions& actions)
        : m_workspace(workspace), m_runner(workspace.jobs, JobRunner::Kind::Batch)
    {
        auto* table = new Table("checksTable", tr("Checks"));
        table->setModel(&m_model);
        table->setEditTriggers(Table::NoEditTriggers);
        table->verticalHeader()->hide();
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_plot->setObjectName("agreementPlot");
        m_note->setObjectName("checksNote");
        for (size_t trait = 0; trait < mainTraitFields.size(); ++trait)
            m_trait->addItem(translated(mainColumn(trait).label));
        connect(m_trait, &QComboBox::currentIndexChanged, this, [this] { draw(); });
        m_save->setObjectName("saveChecks");
        m_save->setToolTip(tooltipOf(tr("Save all four traits, as a table or as a figure for a paper")));
        connect(m_save, &QPushButton::clicked, this, [this] { save(); });
        layOutPlot(this, sideBySide({table, m_plot}), {buttonFor(actions.finish.keepAsCheck), m_trait, m_note, m_save});
        connect(&m_runner, &JobRunner::failed, m_note, &QLabel::setText);
        keepFresh(this, workspace, trainingInputs | Change::Training, [this] { follow(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }

private:
    void follow()
    {
        if (!isVisible())
            return;
        const Project& project = m_workspace.document.project();
        const Recipe recipe = project.recipe();
        const Model* model = recipe.method()->trainedModel();
        const StageKeyMaker maker(recipe);
        ImageList checks;
        Key key;
        m_trainedOn = 0;
        for (const ImageRef& image : project.images) {
            if (image->isCheck && model && std::ranges::count(model->imageHashes, image->pixelHash) > 0) {
                ++m_trainedOn;
            } else if (image->isCheck) {
                checks.push_back(image);
                key = key.with(
                    image->source.name, maker.of(image->pixelHash, image->scale, image->edits.outlinesOnly()).traits,
                    image->keysBy(maker).traits, image->labels.checksum(), umPerPxOf(image->scale).value_or(0));
            }
        }
        if (std::exchange(m_key, key) != key) {
            m_pairs.clear();
            m_runner.start(checks.empty() ? QString() : tr("Measuring the checks"), [=, this](const JobContext& job) {
                std::vector<TraitPair> pairs;
                for (size_t index = 0; index < checks.size(); ++index)
                    std::ranges::copy(traitPairsOf(*checks[index], recipe, job.step(index, checks.size())),
                                      std::back_inserter(pairs));
                return [this, pairs] {
                    m_pairs = pairs;
                    draw();
                };
            });
        }
        draw();
    }

    QString noteOn(const TraitAgreement& agreement) const
    {
        if (m_trainedOn > 0)
            return tr("The model has learnt from %n of the checks, which are left out until it is trained again.",
                      nullptr, m_trainedOn);
        if (m_pairs.empty())
            return tr(
                "Keep an image that is done or traced as a check, and see here how near the model comes with no help.");
        if (agreement.points.empty())
            return tr("None of the checks has this trait.");
        if (!agreement.bias || !agreement.error)
            return tr("You have none of these, so there is no share to give.");
        return QStringList{tr("Bias: %1").arg(differenceText(*agreement.bias)),
                           tr("Mean error: %1").arg(percentText(*agreement.error)),
                           agreement.concordance ? tr("Concordance: %1").arg(numberText(*agreement.concordance, 2))
                                                 : QString()}
            .join('\n');
    }

    static QString differenceText(double share) { return (share > 0 ? "+" : "") + percentText(share); }

    void draw()
    {
        const ColumnInfo& column = mainColumn(m_trait->currentIndex());
        const TraitAgreement agreement = TraitAgreement::of(m_pairs, m_trait->currentIndex());
        m_model.clear();
        m_model.setHorizontalHeaderLabels({tr("Image"), tr("Leaf"), tr("Person"), "Nervure", tr("Difference")});
        QList<QPointF> points;
        double most = agreement.points.empty() ? 1 : 1e-9;
        for (const auto& [pair, person, found] : agreement.points) {
            QList<QStandardItem*> cells;
            for (const QString& text :
                 {QString::fromStdString(m_pairs[pair].image), countText(m_pairs[pair].leaf), numberText(person),
                  numberText(found), person > 0 ? differenceText(found / person - 1) : QString()})
                cells << new QStandardItem(text);
            m_model.appendRow(cells);
            points.emplace_back(person, found);
            most = std::max({most, 1.15 * person, 1.15 * found});
        }
        const QString heading = headingText(column, agreement.inMm && !m_pairs.empty());
        m_plot->setLabels(tr("Person: %1").arg(heading), "Nervure");
        m_plot->setPoints(m_equality, {{0, 0}, {most, most}});
        m_plot->setPoints(m_leaves, points);
        m_plot->setXRange(0, most);
        m_plot->setYRange(0, most);
        m_note->setText(noteOn(agreement));
        m_save->setEnabled(!m_pairs.empty());
    }

    void save()
    {
        const std::vector<TraitPair> pairs = m_pairs;
        const Path path = askWhereToSave(window(), tr("Save the checks"), tr("agreement"),
                                         {tr("Table (*.csv)"), tr("Figure (*.svg)")});
        const bool isTable = path.extension() == ".csv";
        try {
            if (!path.empty())
                saveFile(isTable ? FileKind::Agreement : FileKind::Plot, m_workspace.document.writer(), path,
                         isTable ? agreementCsv(pairs) : agreementSvg(pairs));
        } catch (const std::exception& failure) {
            tell(window(), translated(describeFailure(failure)));
        }
    }

    Workspace& m_workspace;
    QStandardItemModel m_model;
    QComboBox* m_trait = choiceBox("checkedTrait", tr("Trait"));
    QLabel* m_note = plainLabel();
    QPushButton* m_save = new QPushButton(tr("Save…"));
    Plot* m_plot = new Plot({}, {});
    int m_equality = m_plot->addSeries({}, Qt::gray, Plot::Style::Dashed);
    int m_leaves = m_plot->addSeries({}, toQColor(colours::blue), Plot::Style::Points);
    Key m_key;
    int m_trainedOn = 0;
    std::vector<TraitPair> m_pairs;
    JobRunner m_runner;
};

} // namespace

QWidget* makeChecksView(Workspace& workspace, const Actions& actions)
{
    return new ChecksView(workspace, actions);
}

} // namespace nervure::ui

#include "ui/commands/advice_commands.h"

namespace nervure::ui {

AdviceCommands::AdviceCommands(Workspace& workspace, QWidget* window)
    : Commands(workspace, window), m_search(workspace.jobs)
{
    const auto possible = [this] {
        return !project().images.empty() && project().recipe().method()->givesProbability();
    };
    whereNext = addAction(
        {"whereNext", tr("Show me &where to label next"),
         tr("Go to the place, in any of the images, that the rules are least sure of"), Qt::Key_W},
        [this] { search(); }, possible);
    showUncertainty = addAction(
        {"showUncertainty", tr("Show &uncertainty"), tr("Colour the places that the rules are unsure of"), Qt::Key_U},
        [&workspace] {
            workspace.view.change([](ViewOptions& options) { options.layer(LayerKind::Uncertainty).visible ^= true; });
        },
        possible);
    showUncertainty->setCheckable(true);
    connect(&workspace.view, &ViewState::changed, this,
            [this] { showUncertainty->setChecked(m_workspace.view->layer(LayerKind::Uncertainty).visible); });
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_search.cancel();
        m_adviser = {};
    });
    connect(&m_search, &JobRunner::failed, this, &Commands::reported);
}

void AdviceCommands::search()
{
    m_search.start(tr("Looking for doubtful places"),
                   [this, before = m_adviser, project = project(), open = m_workspace.image.open(),
                    features = m_workspace.image.features()](const JobContext& job) {
                       LabelAdviser adviser = before;
                       const std::optional<Advice> advice = adviser.next(project, open, features.get(), job);
                       return [this, adviser, advice] {
                           m_adviser = adviser;
                           show(advice);
                       };
                   });
}

void AdviceCommands::show(const std::optional<Advice>& advice)
{
    if (!advice || !project().find(advice->image)) {
        Q_EMIT reported(tr("No doubtful place was found that is not labelled or shown already."));
        return;
    }
    m_workspace.document.setCurrentImage(advice->image);
    if (!m_workspace.view->painting())
        m_workspace.view.setTool(ToolKind::Vein);
    Q_EMIT m_workspace.view.pointedAt(advice->spot.centre);
    Q_EMIT reported(
        tr("The rules are unsure inside the ring. Paint what is vein there and what is not, or ask again."));
}

} // namespace nervure::ui

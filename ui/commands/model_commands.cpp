#include "ui/commands/model_commands.h"

#include "core/formats/model_file.h"
#include "ui/dialogs/prompts.h"

namespace nervure::ui {
namespace {

QString modelFilter()
{
    return ModelCommands::tr("Nervure models (*.json)");
}

} // namespace

ModelCommands::ModelCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    Trainer& trainer = workspace.trainer;
    const auto running = [&trainer] { return trainer.running(); };
    train = addAction(
        {"train", tr("&Train"), tr("Evolve rules from the labels on all the images"), Qt::Key_T},
        [&workspace] {
            workspace.view.setStep(Step::Train);
            workspace.trainer.start();
        },
        [this] { return !project().images.empty(); });
    pause = addAction(
        {"pause", tr("&Pause"), tr("Hold the training where it is, or let it go on")},
        [&trainer] { trainer.setPaused(!trainer.paused()); }, running);
    pause->setCheckable(true);
    connect(&trainer, &Trainer::changed, this, [this, &trainer] { pause->setChecked(trainer.paused()); });
    stop = addAction(
        {"stop", tr("&Stop"), tr("End the training and keep the rules so far")}, [&trainer] { trainer.stop(); },
        running);

    loadModel = addAction(
        {"loadModel", tr("&Load a model…"), tr("Use rules that were trained in another project")},
        [this] { readModelFile(); }, [&trainer] { return !trainer.running(); });
    saveModel = addAction(
        {"saveModel", tr("Save the &model…"), tr("Write the rules to a file, for other projects or the command line")},
        [this] { writeModelFile(); }, [this] { return project().model != nullptr; });
}

void ModelCommands::readModelFile()
{
    const Path path = askForFile(m_window, tr("Load a model"), modelFilter());
    if (path.empty())
        return;
    attempt([&] {
        const auto model = std::make_shared<const Model>(readModel(path));
        if (project().model &&
            ask(m_window, tr("Replace this project's model?"), tr("Your labels stay, so you can train it again."),
                {tr("Replace"), tr("Cancel")}) != 0)
            return;
        m_workspace.document.setModel(model, std::nullopt);
        Settings settings = project().settings;
        settings.method = methodId<EvolvedRules>;
        m_workspace.document.setSettings(tr("Use evolved rules"), settings);
    });
}

void ModelCommands::writeModelFile()
{
    const Path path = askWhereToSave(m_window, tr("Save the model"), tr("model") + ".json", {modelFilter()});
    if (path.empty())
        return;
    attempt([&] {
        writeModel(m_workspace.document.writer(), path, *project().model);
        Q_EMIT reported(tr("Saved the model."));
    });
}

} // namespace nervure::ui

#include "ui/commands/result_commands.h"

#include "core/batch/output_folder.h"
#include "core/io/model_file.h"
#include "core/project/project_images.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/scale_dialogs.h"

#include <algorithm>

namespace nervure::ui {
namespace {

QString modelFilter()
{
    return ResultCommands::tr("Nervure models (*.json)");
}

} // namespace

ResultCommands::ResultCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    Trainer& trainer = workspace.trainer;
    const auto running = [&trainer] { return trainer.running(); };
    train = addAction(
        {"train", tr("&Train"), tr("Evolve rules from the labels on all the images"), Qt::Key_T},
        [&trainer] { trainer.start(); }, [this] { return !project().images.empty(); });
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

    const auto canExport = [this] {
        return !m_runner.busy() && !m_workspace.trainer.running() && !project().images.empty();
    };
    exportAll = addAction(
        {"export", tr("&Export all images…"), tr("Write masks, overlays and tables to a folder"), Qt::CTRL | Qt::Key_E},
        [this] {
            std::vector<int64_t> ids;
            std::ranges::transform(project().images, std::back_inserter(ids), &ProjectImage::id);
            exportImages(ids);
        },
        canExport);
    exportSelected = addAction(
        {"exportSelected", tr("Export the selected images…"), tr("The same, for the images selected in the list")},
        [this] { exportImages(chosenImageIds(m_workspace)); }, canExport);
}

void ResultCommands::readModelFile()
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
        settings.method = Method::Rules;
        m_workspace.document.setSettings(tr("Use evolved rules"), settings);
    });
}

void ResultCommands::writeModelFile()
{
    const Path path = askWhereToSave(m_window, tr("Save the model"), tr("model") + ".json", {modelFilter()});
    if (path.empty())
        return;
    attempt([&] {
        writeModel(m_workspace.document.writer(), path, *project().model);
        Q_EMIT reported(tr("Saved the model."));
    });
}

std::optional<Recipe> ResultCommands::confirmedRecipe()
{
    Recipe recipe = project().recipe();
    const QString doubt = project().modelIsStale()        ? tr("The labels or settings have changed since training.")
                          : project().modelIsUnfinished() ? tr("Training was stopped early.")
                          : !project().model && project().labelCounts().total() > 0
                              ? tr("Your labels have not been trained on.")
                              : QString();
    if (recipe.settings.method == Method::Rules && !doubt.isEmpty()) {
        const int answer = ask(m_window, doubt,
                               tr("The veins on screen, which would be exported, are not what your labels would give."),
                               {tr("Train first"), tr("Export as on screen"), tr("Cancel")});
        if (answer == 0)
            train->trigger();
        if (answer != 1)
            return std::nullopt;
    }
    return recipe;
}

ImageList ResultCommands::withConfirmedScales(const std::vector<int64_t>& ids)
{
    const auto chosen = [&] {
        ImageList images = project().images;
        std::erase_if(images, [wanted = std::set(ids.begin(), ids.end())](const ImageRef& image) {
            return !wanted.contains(image->id);
        });
        return images;
    };
    ImageList doubtful = chosen();
    std::erase_if(doubtful, [](const ImageRef& image) { return !image->scaleNeedsConfirming(); });
    const ScaleVerdict verdict =
        doubtful.empty() ? ScaleVerdict::UsePixels : askToConfirmScales(m_window, m_workspace, doubtful);
    if (verdict == ScaleVerdict::Cancelled)
        return {};
    if (verdict == ScaleVerdict::Right)
        m_workspace.document.editImages(tr("Confirm scale"), ids, [](ProjectImage& image) {
            image.scaleConfirmed |= image.scaleNeedsConfirming();
        });

    ImageList images = chosen();
    for (ImageRef& image : images) {
        if (image->scaleNeedsConfirming()) {
            auto inPixels = std::make_shared<ProjectImage>(*image);
            inPixels->scale.reset();
            image = inPixels;
        }
    }
    return images;
}

void ResultCommands::exportImages(const std::vector<int64_t>& ids)
{
    const std::optional<Recipe> recipe = confirmedRecipe();
    const ImageList images = recipe ? withConfirmedScales(ids) : ImageList();
    if (!recipe || images.empty())
        return;
    const Path folder = askForFolder(m_window, tr("Choose or make a folder for the results"));
    if (folder.empty() || (OutputFolder::holdsResults(folder) &&
                           ask(m_window, tr("Replace the results in that folder?"),
                               tr("All of them are deleted once the new ones are complete, those of other images too."),
                               {tr("Replace"), tr("Cancel")}, 1) != 0))
        return;
    std::vector<ImageTask> tasks(images.size());
    std::ranges::transform(images, tasks.begin(), extractionTaskOf);
    m_runner.start(tr("Exporting"), [this, tasks, folder, recipe = withRecordsOf(images, *recipe),
                                     writer = m_workspace.document.writer()](const JobContext& job) {
        return [this, folder, results = extractAll(tasks, recipe, folder, writer, OtherResults::Delete, job)] {
            finishExport(results, folder);
        };
    });
}

void ResultCommands::finishExport(const std::vector<ImageResult>& results, const Path& folder)
{
    std::vector<Message> problems;
    for (const ImageResult& result : results)
        if (!result.failure.empty())
            problems.push_back(result.failure);
    const QString summary =
        tr("Exported %n image(s) to %1.", nullptr, static_cast<int>(results.size() - problems.size()))
            .arg(toQString(folder));
    Q_EMIT reported(summary);
    Q_EMIT exported(summary, toQString(folder));
    tellProblems(m_window, tr("Some images could not be exported."), problems);
}

} // namespace nervure::ui

#include "ui/commands/export_commands.h"

#include "core/project/project_images.h"
#include "core/results/output_folder.h"
#include "core/run/inputs.h"
#include "ui/common/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/scale_dialogs.h"

#include <QDir>

#include <algorithm>

namespace nervure::ui {
namespace {

/// A folder that holds other things, such as Documents, is not strewn with the results.
Path resultsFolderIn(const Path& chosen)
{
    return QDir(toQString(chosen)).isEmpty() || OutputFolder::holdsResults(chosen) ? chosen
                                                                                   : chosen / "nervure-results";
}

Path newFolderBeside(const Path& folder)
{
    for (int number = 2;; ++number)
        if (const QString name = toQString(folder) + '-' + QString::number(number); !QFile::exists(name))
            return toPath(name);
}

} // namespace

ExportCommands::ExportCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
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
    runFolder = addAction(
        {"runFolder", tr("R&un on a folder…"),
         tr("Use this project's settings and model on every image in a folder and those below it, without adding "
            "them")},
        [this] { runOnFolder(); }, [this] { return !m_runner.busy() && !m_workspace.trainer.running(); });
    reviewLast = addAction(
        {"reviewLast", tr("Review the results"), tr("Go through them, worst first")},
        [this] { Q_EMIT reviewAskedFor(m_lastFolder); }, [this] { return !m_runner.busy() && !m_lastFolder.empty(); });
    connect(&m_runner, &JobRunner::cancelled, this,
            [this] { Q_EMIT reported(tr("Stopped. Export to the same folder again to carry on.")); });
    connect(&workspace.document, &Document::replaced, this, [this] { m_lastFolder.clear(); });
}

std::optional<Recipe> ExportCommands::confirmedRecipe(bool ofProject)
{
    Recipe recipe = project().recipe();
    const QString doubt = project().modelIsStale()        ? tr("The labels or settings have changed since training.")
                          : project().modelIsUnfinished() ? tr("Training was stopped early.")
                          : !project().model && project().taughtCounts().total() > 0
                              ? tr("Your labels have not been trained on.")
                              : QString();
    const bool allAreDone =
        !project().images.empty() &&
        std::ranges::all_of(project().images, [](const ImageRef& image) { return image->edits.isFinished(); });
    if (recipe.settings.method == methodId<EvolvedRules> && !doubt.isEmpty() && !(allAreDone && ofProject)) {
        const int answer = ask(m_window, doubt,
                               tr("The veins on screen, which would be exported, are not what your labels would give."),
                               {tr("Train first"), tr("Export as on screen"), tr("Cancel")});
        if (answer == 0)
            Q_EMIT trainingAskedFor();
        if (answer != 1)
            return std::nullopt;
    }
    return recipe;
}

ImageList ExportCommands::withConfirmedScales(const std::vector<int64_t>& ids)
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
    return chosen();
}

void ExportCommands::exportImages(const std::vector<int64_t>& ids)
{
    const std::optional<Recipe> recipe = confirmedRecipe(true);
    const ImageList images = recipe ? withConfirmedScales(ids) : ImageList();
    if (!recipe || images.empty())
        return;
    std::vector<ImageTask> tasks(images.size());
    std::ranges::transform(images, tasks.begin(), extractionTaskOf);
    Recipe whole = withRecordsOf(images, *recipe);
    // The veins on screen were found at these scales, so the export must find them there too.
    for (const ImageRef& image : images)
        if (image->scaleNeedsConfirming())
            whole.images[image->pixelHash] = {image->source.name, image->scale, image->edits, image->specimen, true};
    startBatch([tasks](const JobContext&) { return tasks; }, whole);
}

void ExportCommands::runOnFolder()
{
    std::optional<Recipe> recipe = confirmedRecipe(false);
    const Path inputs = recipe ? askForFolder(m_window, tr("Choose the folder of images")) : Path();
    if (inputs.empty())
        return;
    const ImageRef image = m_workspace.document.currentImage();
    if (image && image->scale && !image->scale->fromFile() && image->scale->source != ScaleSource::RulerFound) {
        const int answer =
            ask(m_window, tr("Do all those images have the scale of the one on show?"), scaleText(*image->scale),
                {tr("Yes, all"), tr("No, use each image's own"), tr("Cancel")}, 1);
        if (answer == 2)
            return;
        if (answer == 0)
            recipe->umPerPx = image->scale->umPerPx;
    } else if (ask(m_window,
                   tr("Each image will get the scale of a ruler in it, or else the scale that its file states, if "
                      "any."),
                   tr("A resized image keeps its old dpi. To give them all one scale, first measure or type it on an "
                      "image of the project."),
                   {tr("Go on"), tr("Cancel")}) != 0) {
        return;
    }
    startBatch(
        [inputs](const JobContext& job) {
            const std::vector<ImageSource> images = listImages({inputs}, {}, job);
            requireAnyImage(images);
            std::vector<ImageTask> tasks;
            std::ranges::transform(images, std::back_inserter(tasks), ImageTask::ofFile);
            return tasks;
        },
        withRecordsOf(project().images, *recipe));
}

void ExportCommands::startBatch(const TaskSource& tasks, const Recipe& recipe)
{
    const Path chosen = askForFolder(m_window, tr("Choose or make a folder for the results"));
    if (chosen.empty())
        return;
    m_workspace.view.setStep(Step::Export);
    exportTo(resultsFolderIn(chosen), tasks, recipe);
}

void ExportCommands::exportTo(const Path& folder, const TaskSource& tasks, const Recipe& recipe)
{
    m_runner.start(tr("Listing the images"), [=, this,
                                              writer = m_workspace.document.writer()](const JobContext& listing) {
        const std::vector<ImageTask> all = tasks(listing);
        BatchOptions options{folder, writer};
        for (const ImageTask& task : all)
            options.writer.protect(task.source.path);
        return [=, this, replacing = OutputFolder::holdsResults(folder),
                losses = lossesOf(all, recipe, folder, listing)]() mutable {
            const Replacing answer = replacing ? askToReplace(folder, losses) : Replacing{OtherResults::Keep};
            if (answer.beside)
                exportTo(newFolderBeside(folder), tasks, recipe);
            if (!answer.others)
                return;
            options.others = *answer.others;
            m_runner.start(tr("Exporting"), [=, this](const JobContext& job) {
                return
                    [this, folder, outcome = extractAll(all, recipe, options, job)] { finishExport(outcome, folder); };
            });
        };
    });
}

ExportCommands::Replacing ExportCommands::askToReplace(const Path& folder, const Losses& losses)
{
    QString detail =
        tr("Images that have not changed are not done again. Files that you have added or edited are kept.");
    const auto mention = [&](const QString& text, const std::vector<std::string>& names) {
        if (!names.empty())
            detail += "\n\n" + text.arg(countText(std::ssize(names)), QString::fromStdString(names.front()));
    };
    mention(
        losses.canKeepOthers
            ? tr("The folder also holds results of images that are missing, or not in this export: %1 in all, such as "
                 "%2.")
            : tr("The folder holds results of images that are missing, or not in this export: %1 in all, such as %2. "
                 "They cannot stay, since they were made with other settings or another version, or have the same "
                 "names as these."),
        losses.otherImages);
    mention(tr("Corrections that were made in review, and are not in this project, will be lost. They are on %1 of "
               "the images, such as %2."),
            losses.corrections);
    QStringList texts;
    std::vector<Replacing> answers;
    const auto offer = [&](const QString& text, const Replacing& answer) {
        texts << text;
        answers.push_back(answer);
    };
    if (losses.canKeepOthers)
        offer(losses.otherImages.empty() ? tr("Replace") : tr("Keep the others"), {OtherResults::Keep});
    if (!losses.otherImages.empty())
        offer(tr("Delete the others"), {OtherResults::Delete});
    offer(tr("Use a new folder beside it"), {.beside = true});
    offer(tr("Cancel"), {});
    return answers.at(ask(m_window, tr("Replace the results in %1?").arg(toQString(folder)), detail, texts,
                          static_cast<int>(texts.size()) - 1));
}

void ExportCommands::finishExport(const BatchOutcome& outcome, const Path& folder)
{
    std::vector<Message> problems = outcome.unread;
    for (const ImageResult& result : outcome.results)
        if (result.failed())
            problems.push_back(naming(result.name(), result.failure));
    const auto done = std::ranges::count(outcome.results, false, &ImageResult::failed);
    QString summary = tr("Exported %n image(s) to %1.", nullptr, static_cast<int>(done)).arg(toQString(folder));
    if (const auto missing = std::ranges::count_if(outcome.results, &ImageResult::missing); missing > 0)
        summary += ' ' + tr("Missing or unreadable, with their earlier results kept: %1.").arg(missing);
    if (const auto rejected = std::ranges::count(outcome.results, Verdict::Rejected, &ImageResult::verdict);
        rejected > 0)
        summary += ' ' + tr("Rejected on review, and left out of the tables: %1.").arg(rejected);
    m_lastFolder = folder;
    Q_EMIT reported(summary);
    Q_EMIT exported(summary, toQString(folder));
    tellProblems(m_window, tr("Some images could not be exported."), problems);
    tellProblems(m_window, tr("Some files have been kept under new names."), outcome.notices);
}

} // namespace nervure::ui

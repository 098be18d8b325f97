#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/project/project_file.h"
#include "core/project/project_images.h"
#include "core/project/project_schema.h"
#include "core/run/merge.h"

#include <QRegularExpression>

#include <iostream>

namespace nervure::cli {
namespace {

Shard shardOf(const Options& options)
{
    if (options.shard.empty())
        return {};
    const QString text = QString::fromStdString(options.shard);
    Shard shard = Shard::fromText(text);
    if (!QRegularExpression(R"(^\d{1,9}/[1-9]\d{0,8}$)").match(text).hasMatch() || shard.index >= shard.count)
        throw Error(NERVURE_TR("--shard takes I/N, where I is from 0 to N - 1, and not \"%1\"."), {options.shard});
    return shard;
}

OtherResults othersOf(const Options& options)
{
    return options.prune ? OtherResults::Delete : OtherResults::KeepMissing;
}

std::optional<Project> projectOf(const Options& options)
{
    if (std::ranges::none_of(options.inputs, [](const Path& input) {
            return input.extension() == projectExtension && !is_directory(input);
        }))
        return std::nullopt;
    if (options.inputs.size() > 1)
        throw Error(NERVURE_TR("A project must be the only input."));
    Project project = readProject(options.inputs.front());
    if (project.images.empty())
        throw Error(NERVURE_TR("%1 has no images."), {options.inputs.front()});
    const bool untrained =
        project.modelIsStale() || project.modelIsUnfinished() || (!project.model && project.taughtCounts().total() > 0);
    if (untrained && project.settings.method == methodId<EvolvedRules> && options.model.empty() &&
        options.method.empty() && options.recipe.empty())
        std::cerr << localised(NERVURE_TR("The project's model is not what its labels would give. Train it in the "
                                          "window to bring it up to date."))
                  << '\n';
    return project;
}

void printNotes(const BatchOutcome& outcome)
{
    std::map<std::string, size_t> notes;
    for (const ImageResult& result : outcome.results) {
        for (const Message& warning : result.warnings)
            ++notes[localised(warning)];
        if (!result.failed() && result.scale && result.scale->fromFile())
            ++notes[localised(NERVURE_TR("The scale is the file's. Check it in images.csv: a resized image keeps its "
                                         "old dpi. --dpi or --um-per-px overrides it."))];
        if (result.contradictedScale)
            ++notes[localised(NERVURE_TR("The ruler in the picture contradicts the file's scale, and was used in its "
                                         "place. The overlay shows the ticks that were read."))];
        if (result.kept)
            ++notes[localised(NERVURE_TR(
                "Accepted on review, and so kept as they were. To measure one anew, take its verdict back."))];
        if (result.verdict == Verdict::Rejected)
            ++notes[localised(NERVURE_TR("Rejected on review, and so left out of the tables of traits."))];
    }
    if (outcome.correctedInReview > 0)
        notes[localised(NERVURE_TR("The corrections that were made in review still apply."))] =
            outcome.correctedInReview;
    for (const auto& [note, count] : notes)
        //: %1 is a number, and %2 a note of one or more sentences.
        std::cout << localised(NERVURE_TR("For %1 of the images: %2"), {std::to_string(count), note}) << '\n';
}

ExitStatus summarise(const BatchOutcome& outcome, const Options& options)
{
    const std::vector<ImageResult>& results = outcome.results;
    const auto failed = std::ranges::count_if(results, &ImageResult::failed);
    const size_t missing = std::ranges::count_if(results, &ImageResult::missing);
    const size_t earlier = outcome.unchanged + missing;
    const char* done =
        earlier == 0 ? NERVURE_TR("Images done: %1 of %2.") : NERVURE_TR("Images done: %1 of %2, %3 of them earlier.");
    std::cout << localised(done, {std::to_string(std::ssize(results) - failed), std::to_string(results.size()),
                                  std::to_string(earlier)})
              << ' ' << localised(NERVURE_TR("The results are in %1. Start with %2."), {options.output, reportName})
              << '\n';
    printNotes(outcome);
    warn(outcome.notices);
    if (const auto first = std::ranges::find_if(results, &ImageResult::missing); first != results.end())
        warn({{NERVURE_TR("Images that are missing or cannot be read: %1, such as %2. Their earlier results have been "
                          "kept, and are still in the tables. Add --prune to delete them."),
               {std::to_string(missing), first->name()}}});
    return failed == 0 && outcome.unread.empty() ? AllDone : SomeFailed;
}

} // namespace

ExitStatus runExtract(const Options& options)
{
    BatchOptions batch{.folder = options.output,
                       .others = othersOf(options),
                       .shard = shardOf(options),
                       .memoryBytes = options.memoryMb << 20};
    const std::optional<Project> project = projectOf(options);
    Recipe recipe = recipeToApply(options, project ? project->recipe() : Recipe());
    std::vector<ImageTask> tasks;
    const std::vector<ImageSource> images = project ? project->sources() : imagesOf(options);
    if (project) {
        recipe = withRecordsOf(project->images, recipe);
        std::ranges::transform(project->images, std::back_inserter(tasks), extractionTaskOf);
    } else {
        std::ranges::transform(images, std::back_inserter(tasks), ImageTask::ofFile);
    }
    batch.writer = writerFor(options, images);
    BatchOutcome outcome;
    {
        TerminalProgress progress(NERVURE_TR("Extracting"));
        batch.onImage = [&](const ImageResult& result) {
            if (result.failed())
                progress.say(aboutImage(result.name(), result.failure));
            else if (!result.remark.empty())
                progress.say(localised(NERVURE_TR("%1 has no veins. %2"), {result.name(), localised(result.remark)}));
        };
        outcome = extractAll(std::move(tasks), recipe, batch, progress.job());
    }
    return summarise(outcome, options);
}

ExitStatus runMeasure(const Options& options)
{
    Options asMasks = options;
    asMasks.method = "mask";
    return runExtract(asMasks);
}

ExitStatus runMerge(const Options& options)
{
    const BatchOutcome outcome = mergeShards({options.inputs.begin(), options.inputs.end()}, options.output,
                                             othersOf(options), TerminalProgress(NERVURE_TR("Merging")).job());
    return summarise(outcome, options);
}

} // namespace nervure::cli

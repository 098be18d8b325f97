// Scores a method on traced images that it has not learned from. See docs/accuracy-and-speed.md.

#include "app/cli/options.h"
#include "app/cli/score_table.h"
#include "app/cli/terminal_progress.h"
#include "core/platform/process.h"
#include "core/run/held_out_scores.h"

#include <CLI/CLI.hpp>

namespace nervure::cli {
namespace {

struct Call {
    Options tested;
    Options training; ///< Only its images and labels are read.
    std::optional<size_t> folds;
};

void addOptions(CLI::App& app, Call& call)
{
    const auto folder = [&](const char* name, std::string& target, const char* help) {
        return app.add_option(name, target, help)->check(CLI::ExistingDirectory);
    };
    Options& tested = call.tested;
    app.add_option("images", tested.inputs, "The images to score, or folders of them")->required();
    folder("--tracings", tested.tracings, "Masks of their veins, named after them")->required();
    folder("--regions", tested.regions, "Masks of the parts that were traced");

    Options& training = call.training;
    app.add_option("--train", training.inputs, "Other images to train on (default: those that are scored)")
        ->allow_extra_args(false);
    folder("--train-labels", training.labels, "Strokes or other labels to train on (default: the tracings)");
    folder("--train-tracings", training.tracings, "Other tracings to train on")->excludes("--train-labels");
    folder("--train-regions", training.regions, "The parts of those that were traced")->needs("--train-tracings");
    app.add_option("--vein-class", training.veinClass, "Which class of the labels is vein: 1 or 2");
    app.add_option("--folds", call.folds, "Models to train (default: one for each image, or one in all with --train)")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()));

    app.add_option("--method", tested.method, "One of " + choiceKeysOf({.choices = Methods::choices}));
    app.add_option("--preset", tested.preset, "This and the rest are as for nervure-cli");
    app.add_option("--set", tested.assignments)->allow_extra_args(false);
    app.add_option("--seed", tested.seed);
    app.add_option("--um-per-px", tested.umPerPx);
    app.add_option("--drawn-on", tested.drawnOn);
}

std::vector<ImageScore> scoresOf(Call call)
{
    Options& training = call.training;
    const size_t folds = call.folds.value_or(training.inputs.empty() ? SIZE_MAX : 1);
    if (training.inputs.empty())
        training.inputs = call.tested.inputs;
    if (training.labels.empty() && training.tracings.empty()) {
        training.tracings = call.tested.tracings;
        training.regions = call.tested.regions;
    }
    training.drawnOn = call.tested.drawnOn;

    const Recipe recipe = recipeOf(call.tested);
    const std::vector<LabelledImage> traced = labelledImagesOf(call.tested);
    const std::vector<LabelledImage> labelled =
        infoOf(recipe.settings.method).learnsFromLabels ? labelledImagesOf(training) : std::vector<LabelledImage>();
    TerminalProgress progress("Scoring");
    return heldOutScores(traced, labelled, folds, recipe, progress.job());
}

ExitStatus runAccuracy(int argc, char** argv)
{
    Call call;
    CLI::App app("Scores a method on traced images that it has not learned from.", "accuracy");
    addOptions(app, call);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? AllDone : WrongCall;
    }
    printScores(scoresOf(call));
    return AllDone;
}

} // namespace
} // namespace nervure::cli

int main(int argc, char** argv)
{
    try {
        nervure::prepareProcess();
        return nervure::cli::runAccuracy(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << nervure::describeFailure(failure).english() << '\n';
        return nervure::cli::WrongCall;
    }
}

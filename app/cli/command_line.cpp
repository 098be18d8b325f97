#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/parser_text.h"
#include "app/cli/text.h"
#include "core/analysis/presets.h"
#include "core/platform/cores.h"
#include "core/platform/threads.h"

#include <CLI/CLI.hpp>

namespace nervure::cli {
namespace {

/// `kind` stands for the value in the help, as in "--model FILE".
template <class Target>
CLI::Option* addOption(CLI::App& command, const char* name, const char* kind, Target& target, const Message& help)
{
    return command.add_option(name, target, localised(help))->type_name(kind);
}

std::string choicesOf(std::string_view key)
{
    return choiceKeysOf(findParam(Settings{}, key).info);
}

void addSettingsOptions(CLI::App& command, Options& options)
{
    addOption(command, "--preset", "NAME", options.preset,
              {NERVURE_TR("Settings for a kind of specimen: %1"), {choiceKeysOf({.choices = presetChoices})}});
    addOption(command, "--recipe", "FILE", options.recipe,
              {NERVURE_TR("Take the settings and model of an earlier run")});
    addOption(command, "--set", "KEY=VALUE", options.assignments,
              {NERVURE_TR("Change a setting. \"nervure-cli settings\" lists them")})
        ->allow_extra_args(false);
    addOption(command, "--seed", "N", options.seed,
              {NERVURE_TR("The same seed always gives the same result (default 1)")});
}

void addImageOptions(CLI::App& command, Options& options,
                     const char* inputsHelp = NERVURE_TR("Images, or folders of them"))
{
    addOption(command, "inputs", "INPUT", options.inputs, {inputsHelp})->required();
    addSettingsOptions(command, options);
    addOption(command, "--dpi", "N", options.dpi, {NERVURE_TR("The scale of every image, whatever its file says")});
    addOption(command, "--um-per-px", "X", options.umPerPx, {NERVURE_TR("The same, in micrometres per pixel")})
        ->excludes("--dpi");
    addOption(command, "--threads", "N", options.threads,
              {NERVURE_TR("Use at most this many threads (default: every core, or a Slurm job's)")})
        ->check(wholeNumberIn(1, 1024));
}

void addLabelOptions(CLI::App& command, Options& options)
{
    const auto folder = [&](const char* name, std::string& target, const char* help) {
        return addOption(command, name, "DIR", target, {help})->check(existingFolder());
    };
    folder("--labels", options.labels, NERVURE_TR("PNGs named after the images: 0 unlabelled, 1 vein, 2 not vein"));
    folder("--tracings", options.tracings, NERVURE_TR("Masks of all the veins, named after the images"))
        ->excludes("--labels");
    folder("--regions", options.regions, NERVURE_TR("Masks of the parts that were traced, in white"))
        ->needs("--tracings");
    addOption(command, "--vein-class", "N", options.veinClass,
              {NERVURE_TR("Which class of the labels is vein: 1, or 2 as in Labkit")})
        ->needs("--labels");
    addOption(command, "--drawn-on", "NAME", options.drawnOn,
              {NERVURE_TR("For photographs with an orientation tag: upright, or stored as in ilastik")});
}

void addMethodOptions(CLI::App& command, Options& options)
{
    addOption(command, "--model", "FILE", options.model, {NERVURE_TR("A model from \"train\" or the window")});
    addOption(command, "--method", "NAME", options.method,
              {NERVURE_TR("One of %1. Without --model the default is auto. \"none\" finds the leaves only"),
               {choicesOf("method")}});
}

void addPruneOption(CLI::App& command, Options& options)
{
    command.add_flag("--prune", options.prune,
                     localised(NERVURE_TR("Delete the folder's results of images that this run does not have")));
}

void addBatchOptions(CLI::App& command, Options& options)
{
    addOption(command, "--shard", "I/N", options.shard,
              {NERVURE_TR("Take every Nth image, starting from number I, which counts from 0")});
    addOption(command, "--memory", "MB", options.memoryMb,
              {NERVURE_TR("Use at most this many megabytes (default: what is free, or a Slurm job's)")})
        ->check(wholeNumberIn(1, 1 << 30));
    addPruneOption(command, options);
}

CLI::Option* addOutputFile(CLI::App& command, Options& options, const char* help)
{
    return addOption(command, "-o,--output", "FILE", options.output, {help});
}

void addOutputFolder(CLI::App& command, Options& options)
{
    addOption(command, "-o,--output", "DIR", options.output, {NERVURE_TR("The folder to fill")})->required();
}

std::string examplesOf(std::initializer_list<const char*> calls)
{
    std::string text = localised(NERVURE_TR("Examples:"));
    for (const char* call : calls)
        text.append("\n  nervure-cli ").append(call);
    return text;
}

using Action = ExitStatus (*)(const Options&);

void addCommands(CLI::App& app, Options& options, Action& chosen)
{
    const auto command = [&](const char* name, const char* purpose, Action action,
                             std::initializer_list<const char*> examples) -> CLI::App& {
        return *app.add_subcommand(name, localised(purpose))
                    ->callback([&chosen, action] { chosen = action; })
                    ->footer(examplesOf(examples));
    };

    CLI::App& train = command(
        "train", NERVURE_TR("Evolve a classifier from labelled images"), runTrain,
        {"train scans --labels labels -o model.json", "train scans --tracings traced --set rules.k=10 -o model.json"});
    addImageOptions(train, options);
    addLabelOptions(train, options);
    addOption(train, "--mode", "NAME", options.mode, {NERVURE_TR("One of %1"), {choicesOf("rules.mode")}});
    addOutputFile(train, options, NERVURE_TR("The model to write"))->required();

    CLI::App& extract = command(
        "extract", NERVURE_TR("Write masks, overlays and tables of traits"), runExtract,
        {"extract scans -o results", "extract scans --model model.json --dpi 600 -o results",
         "extract new-scans --recipe results/recipe.json -o new-results", "extract study.nervure -o results",
         "extract wings --method ridge-canny --preset wing -o results", "extract sheet.tif --method none -o leaves"});
    addImageOptions(extract, options, NERVURE_TR("Images or folders of them, or one project"));
    addMethodOptions(extract, options);
    addBatchOptions(extract, options);
    addOutputFolder(extract, options);

    CLI::App& measure =
        command("measure", NERVURE_TR("Measure vein masks made elsewhere, each as one leaf"), runMeasure,
                {"measure masks --um-per-px 2.5 -o traits", "measure masks --set output.graphml=true -o traits"});
    addImageOptions(measure, options);
    addBatchOptions(measure, options);
    addOutputFolder(measure, options);

    CLI::App& merge = command("merge", NERVURE_TR("Join the results of a run's shards"), runMerge,
                              {"merge shard-0 shard-1 shard-2 -o results"});
    addOption(merge, "inputs", "DIR", options.inputs, {NERVURE_TR("The folder of every shard")})->required();
    addPruneOption(merge, options);
    addOutputFolder(merge, options);

    CLI::App& evaluate = command("evaluate", NERVURE_TR("Compare the veins found with tracings or labels"), runEvaluate,
                                 {"evaluate other-scans --tracings traced --model model.json -o scores.csv",
                                  "evaluate other-scans --tracings traced --traits traits.csv --plot agreement.svg"});
    addImageOptions(evaluate, options);
    addLabelOptions(evaluate, options);
    addMethodOptions(evaluate, options);
    addOutputFile(evaluate, options, NERVURE_TR("Also write the figures as CSV"));
    addOption(evaluate, "--traits", "FILE", options.traitsFile,
              {NERVURE_TR("Also write each leaf's main traits beside the tracing's, as CSV")})
        ->needs("--tracings");
    addOption(evaluate, "--plot", "FILE", options.plotFile, {NERVURE_TR("Also plot them against each other, as SVG")})
        ->needs("--tracings");

    CLI::App& animate = command("animate", NERVURE_TR("Film the ant colony on one image"), runAnimate,
                                {"animate leaf.jpg -o ants.gif"});
    addImageOptions(animate, options);
    addOutputFile(animate, options, NERVURE_TR("The .gif or .webp to write"))->required();

    CLI::App& reproduce =
        command("reproduce", NERVURE_TR("Rebuild the tables and figures of the two papers"), runReproduce,
                {"reproduce -o papers", "reproduce scans --tracings traced --wing wing.tif -o papers"});
    addImageOptions(reproduce, options, NERVURE_TR("Traced leaves for the ROC curves (default: synthetic ones)"));
    reproduce.get_option("inputs")->required(false);
    addLabelOptions(reproduce, options);
    for (const char* name : {"--labels", "--tracings"})
        reproduce.get_option(name)->needs("inputs");
    addOption(reproduce, "--wing", "FILE", options.wing,
              {NERVURE_TR("The image for the noise series (default: a synthetic wing)")});
    addOutputFolder(reproduce, options);

    addOutputFolder(
        command("sample", NERVURE_TR("Write synthetic leaves to try things on"), runSample, {"sample -o sample"}),
        options);
    command("traits", NERVURE_TR("List the columns of the tables, with their meanings"), runTraits, {"traits"});
    addSettingsOptions(command("settings", NERVURE_TR("List the settings that --set takes"), runSettings, {"settings"}),
                       options);
}

} // namespace

ExitStatus runCommandLine(int argc, char** argv)
{
    Options options;
    Action chosen = nullptr;
    CLI::App app(localised(NERVURE_TR("Nervure gets leaf venation out of images.")), "nervure-cli");
    app.set_version_flag("--version", NERVURE_VERSION,
                         localised(NERVURE_TR("Display program version information and exit")));
    app.require_subcommand(1);
    addCommands(app, options, chosen);
    app.footer(
        examplesOf({"sample -o sample", "train sample/images --labels sample/labels -o model.json",
                    "extract sample/images --model model.json -o results"}) +
        "\n\n" +
        localised(NERVURE_TR("Exit status: 0 all done, 1 some image failed and the rest were done, 2 a wrong call.")));
    localiseParser(app, argv[argc - 1]);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? AllDone : WrongCall;
    }
    if (options.threads > 0)
        setThreadCount(std::min(options.threads, usableCpus()));
    return chosen(options);
}

} // namespace nervure::cli

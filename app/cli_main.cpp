#include "app/cli/commands.h"
#include "core/base/huge_pages.h"
#include "core/base/resources.h"
#include "core/pipeline/presets.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <clocale>
#include <iostream>

namespace nervure::cli {
namespace {

void addSettingsOptions(CLI::App& command, Options& options)
{
    command
        .add_option("--preset", options.preset,
                    "Settings for a kind of specimen: " + allowedValues({.choices = presetChoices}))
        ->type_name("NAME");
    command.add_option("--recipe", options.recipe, "Take the settings and model of an earlier run")->type_name("FILE");
    command.add_option("--set", options.assignments, "Change a setting. \"nervure-cli settings\" lists them")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command.add_option("--seed", options.seed, "The same seed always gives the same result (default 1)")
        ->type_name("N");
}

void addImageOptions(CLI::App& command, Options& options)
{
    command.add_option("inputs", options.inputs, "Images, or folders of them")->required()->type_name("INPUT");
    addSettingsOptions(command, options);
    CLI::Option* dpi =
        command.add_option("--dpi", options.dpi, "The scale of every image, whatever its file says")->type_name("N");
    command.add_option("--um-per-px", options.umPerPx, "The same, in micrometres per pixel")
        ->type_name("X")
        ->excludes(dpi);
    command
        .add_option("--threads", options.threads,
                    "Use at most this many threads (default: every core, or a Slurm job's)")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
}

void addLabelOptions(CLI::App& command, Options& options)
{
    const auto folder = [&](const char* name, std::string& target, const char* help) {
        return command.add_option(name, target, help)->check(CLI::ExistingDirectory.description(""))->type_name("DIR");
    };
    CLI::Option* labels =
        folder("--labels", options.labels, "PNGs named after the images: 0 unlabelled, 1 vein, 2 not vein");
    CLI::Option* tracings = folder("--tracings", options.tracings, "Masks of all the veins, named after the images");
    tracings->excludes(labels);
    folder("--regions", options.regions, "Masks of the parts that were traced, in white")->needs(tracings);
}

void addMethodOptions(CLI::App& command, Options& options)
{
    CLI::Option* model =
        command.add_option("--model", options.model, "A model from \"train\" or the window")->type_name("FILE");
    const std::string methods = allowedValues(findParam(Settings{}, "method").info);
    command
        .add_option("--method", options.method,
                    "One of " + methods + ". Without --model the default is auto. \"none\" finds the leaves only")
        ->type_name("NAME")
        ->excludes(model);
}

void addBatchOptions(CLI::App& command, Options& options)
{
    command.add_option("--shard", options.shard, "Take every Nth image, starting from number I, which counts from 0")
        ->type_name("I/N");
    command
        .add_option("--memory", options.memoryMb,
                    "Use at most this many megabytes (default: what is free, or a Slurm job's)")
        ->check(CLI::Range(1, 1 << 30).description(""))
        ->type_name("MB");
}

using Action = ExitStatus (*)(const Options&);

void addOutput(CLI::App& command, Options& options, const char* help, const char* kind)
{
    command.add_option("-o,--output", options.output, help)->required()->type_name(kind);
}

void addCommands(CLI::App& app, Options& options, Action& chosen)
{
    const auto command = [&](const char* name, const char* purpose, Action action,
                             const std::string& examples) -> CLI::App& {
        return *app.add_subcommand(name, purpose)
                    ->callback([&chosen, action] { chosen = action; })
                    ->footer("Examples:\n" + examples);
    };

    CLI::App& train = command("train", "Evolve a classifier from labelled images", runTrain,
                              "  nervure-cli train scans --labels labels -o model.json\n"
                              "  nervure-cli train scans --tracings traced --set rules.k=10 -o model.json");
    addImageOptions(train, options);
    addLabelOptions(train, options);
    train.add_option("--mode", options.mode, "One of " + allowedValues(findParam(Settings{}, "rules.mode").info))
        ->type_name("NAME");
    addOutput(train, options, "The model to write", "FILE");

    CLI::App& extract = command("extract", "Write masks, overlays and tables of traits", runExtract,
                                "  nervure-cli extract scans -o results\n"
                                "  nervure-cli extract scans --model model.json --dpi 600 -o results\n"
                                "  nervure-cli extract new-scans --recipe results/recipe.json -o new-results\n"
                                "  nervure-cli extract study.nervure -o results\n"
                                "  nervure-cli extract wings --method ridge-canny --preset wing -o results\n"
                                "  nervure-cli extract sheet.tif --method none -o leaves");
    addImageOptions(extract, options);
    extract.get_option("inputs")->description("Images or folders of them, or one project");
    addMethodOptions(extract, options);
    addBatchOptions(extract, options);
    addOutput(extract, options, "The folder to fill", "DIR");

    CLI::App& measure = command("measure", "Measure vein masks made elsewhere, each as one leaf", runMeasure,
                                "  nervure-cli measure masks --um-per-px 2.5 -o traits\n"
                                "  nervure-cli measure masks --set output.graphml=true -o traits");
    addImageOptions(measure, options);
    addBatchOptions(measure, options);
    addOutput(measure, options, "The folder to fill", "DIR");

    CLI::App& merge = command("merge", "Join the results of a run's shards", runMerge,
                              "  nervure-cli merge shard-0 shard-1 shard-2 -o results");
    merge.add_option("inputs", options.inputs, "The folder of every shard")->required()->type_name("DIR");
    addOutput(merge, options, "The folder to fill", "DIR");

    CLI::App& evaluate =
        command("evaluate", "Compare the veins found with tracings or labels", runEvaluate,
                "  nervure-cli evaluate other-scans --tracings traced --model model.json -o scores.csv");
    addImageOptions(evaluate, options);
    addLabelOptions(evaluate, options);
    addMethodOptions(evaluate, options);
    evaluate.add_option("-o,--output", options.output, "Also write the figures as CSV")->type_name("FILE");

    CLI::App& animate = command("animate", "Film the ant colony on one image", runAnimate,
                                "  nervure-cli animate leaf.jpg -o ants.gif");
    addImageOptions(animate, options);
    addOutput(animate, options, "The .gif or .webp to write", "FILE");

    CLI::App& reproduce = command("reproduce", "Rebuild the tables and figures of the two papers", runReproduce,
                                  "  nervure-cli reproduce -o papers\n"
                                  "  nervure-cli reproduce scans --tracings traced --wing wing.tif -o papers");
    addImageOptions(reproduce, options);
    reproduce.get_option("inputs")->required(false)->description(
        "Traced leaves for the ROC curves (default: synthetic ones)");
    addLabelOptions(reproduce, options);
    for (const char* name : {"--labels", "--tracings"})
        reproduce.get_option(name)->needs("inputs");
    reproduce.add_option("--wing", options.wing, "The image for the noise series (default: a synthetic wing)")
        ->type_name("FILE");
    addOutput(reproduce, options, "The folder to fill", "DIR");

    addOutput(command("sample", "Write synthetic leaves to try things on", runSample, "  nervure-cli sample -o sample"),
              options, "The folder to fill", "DIR");
    command("traits", "List the columns of the tables, with their meanings", runTraits, "  nervure-cli traits");
    addSettingsOptions(command("settings", "List the settings that --set takes", runSettings, "  nervure-cli settings"),
                       options);
}

int run(int argc, char** argv)
{
    Options options;
    Action chosen = nullptr;
    CLI::App app("Nervure gets leaf venation out of images.", "nervure-cli");
    app.set_version_flag("--version", NERVURE_VERSION);
    app.require_subcommand(1);
    addCommands(app, options, chosen);
    app.footer("Examples:\n"
               "  nervure-cli sample -o sample\n"
               "  nervure-cli train sample/images --labels sample/labels -o model.json\n"
               "  nervure-cli extract sample/images --model model.json -o results\n\n"
               "Exit status: 0 all done, 1 some image failed and the rest were done, 2 a wrong call.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? AllDone : WrongCall;
    }
    cv::setNumThreads(options.threads > 0 ? std::min(options.threads, usableCpus()) : usableCpus());
    return chosen(options);
}

} // namespace
} // namespace nervure::cli

int main(int argc, char** argv)
{
    nervure::preferHugePages();
    // Qt finds its SQLite driver through this. It is given no arguments, or it would take some for its own.
    int count = 1;
    const QCoreApplication application(count, argv);
    // Qt takes up the user's locale, but options and files always have decimal points.
    std::setlocale(LC_NUMERIC, "C");
    try {
        return nervure::cli::run(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << nervure::describeFailure(failure).english() << '\n';
        return nervure::cli::WrongCall;
    }
}

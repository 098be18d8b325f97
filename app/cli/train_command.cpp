#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/formats/file_kind.h"
#include "core/formats/model_file.h"
#include "core/methods/evolved/training.h"

#include <iostream>

namespace nervure::cli {
namespace {

Message accuracyOf(const Model& model)
{
    // In the order of HeldOutBy.
    constexpr std::array patterns{
        NERVURE_TR("Held out by stroke in %1 folds, before clean-up: true positive rate %2, false positive rate %3."),
        NERVURE_TR("Held out by image in %1 folds, before clean-up: true positive rate %2, false positive rate %3."),
        NERVURE_TR("Held out by square in %1 folds, before clean-up: true positive rate %2, false positive rate %3.")};
    if (!model.heldOut)
        return learnerFor(model.params.mode).tooFewToHoldOut();
    const HeldOut& heldOut = *model.heldOut;
    return {patterns.at(static_cast<size_t>(heldOut.by)),
            {std::to_string(heldOut.folds), formatNumber(heldOut.rates.truePositive, 3),
             formatNumber(heldOut.rates.falsePositive, 3)}};
}

void printSummary(const Model& model)
{
    std::cout << localised(NERVURE_TR("Rules trained: %1. Vein pixels: %2. Non-vein pixels: %3. Images: %4."),
                           {std::to_string(model.classifier->ruleCount()), std::to_string(model.labels.vein),
                            std::to_string(model.labels.notVein), std::to_string(model.imageHashes.size())})
              << '\n';
    std::cout << localised(accuracyOf(model)) << '\n';
    if (const std::optional scale = model.classifier->workingScale(); scale && scale->umPerPx)
        std::cout << localised(NERVURE_TR(
                                   "The model's scale is %1 micrometres per pixel. It follows images at other scales."),
                               {formatNumber(*scale->umPerPx)})
                  << '\n';
}

} // namespace

ExitStatus runTrain(const Options& options)
{
    const Recipe recipe = recipeOf(options);
    const Settings& settings = recipe.settings;
    const std::vector<LabelledImage> images = labelledImagesOf(options);
    const FileWriter writer = writerFor(options);
    requireRoomFor(FileKind::Model, writer, options.output);

    ExitStatus status = AllDone;
    Model model;
    {
        TerminalProgress progress(NERVURE_TR("Training"));
        std::vector<ImageSamples> samples;
        SampledFiles files = sampleFiles(images, recipe, progress.job().part(0, 0.5));
        for (size_t i = 0; i < images.size(); ++i) {
            if (!files.failures[i].empty()) {
                progress.say(aboutImage(images[i].source.name, files.failures[i]));
                status = SomeFailed;
                continue;
            }
            if (files.samples[i].onLeaves.total() == 0)
                progress.say(localised(NERVURE_TR("%1 is left out: none of its labels lies on a leaf."),
                                       {images[i].source.name}));
            samples.push_back(std::move(files.samples[i]));
        }
        if (samples.empty())
            throw Error(NERVURE_TR("No image could be used, so no model was written."));
        model = train(pooled(std::move(samples)), settings.rules, settings.seed, progress.job().part(0.5, 1));
    }
    writeModel(writer, options.output, model);
    printSummary(model);
    return status;
}

} // namespace nervure::cli

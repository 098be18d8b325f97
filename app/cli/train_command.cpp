#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "core/io/model_file.h"
#include "core/pipeline/held_out.h"
#include "core/pipeline/train.h"

#include <iostream>

namespace nervure::cli {
namespace {

void printSummary(const Model& model)
{
    std::cout << "Trained " << model.ruleCount() << " rules on " << model.labels.vein << " vein and "
              << model.labels.notVein << " non-vein pixels from " << model.imageHashes.size() << " image(s).\n";
    if (const auto& heldOut = model.heldOut)
        std::cout << "Held out by " << heldOutKey(heldOut->by) << " in " << heldOut->folds
                  << " folds, before clean-up: true positive rate " << formatNumber(heldOut->rates.truePositive, 3)
                  << ", false positive rate " << formatNumber(heldOut->rates.falsePositive, 3) << ".\n";
    else
        std::cout << tooFewStrokesToHoldOut(model.params.mode).english() << '\n';
    if (model.scale && model.scale->umPerPx)
        std::cout << "The model's scale is " << formatNumber(*model.scale->umPerPx)
                  << " micrometres per pixel. Images at other known scales will be resampled to it.\n";
}

} // namespace

ExitStatus runTrain(const Options& options)
{
    const Recipe recipe = recipeOf(options);
    const Settings& settings = recipe.settings;
    const std::vector<LabelledImage> images = labelledImagesOf(options);
    const FileWriter writer = writerFor(options);
    writer.requireFree(options.output);

    ExitStatus status = AllDone;
    Model model;
    {
        TerminalProgress progress("Training");
        std::vector<ImageSamples> samples;
        SampledFiles files = sampleFiles(images, recipe, progress.job().part(0, 0.5));
        for (size_t i = 0; i < images.size(); ++i) {
            if (!files.failures[i].empty()) {
                progress.say(aboutImage(images[i].source.name, files.failures[i]));
                status = SomeFailed;
                continue;
            }
            if (files.samples[i].onLeaves.total() == 0)
                progress.say(images[i].source.name + " is left out: none of its labels lies on a leaf.");
            samples.push_back(std::move(files.samples[i]));
        }
        if (samples.empty())
            throw Error("No image could be used, so no model was written.");
        model = train(pooled(std::move(samples)), settings.rules, settings.seed, progress.job().part(0.5, 1));
    }
    writeModel(writer, options.output, model);
    printSummary(model);
    return status;
}

} // namespace nervure::cli

#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "core/batch/extraction.h"
#include "core/io/model_file.h"
#include "core/io/scan_reader.h"
#include "core/pipeline/held_out.h"
#include "core/pipeline/train.h"

#include <iostream>

namespace nervure::cli {
namespace {

ImageSamples samplesOf(const LabelledImage& image, const Recipe& recipe, const JobContext& job)
{
    const Scan scan = readScan(image.source, job.part(0, 0.3));
    const LeafMap leaves = findLeaves(scan, recipe.settings.leaves, recipe.editsFor(scan).leaves, job.part(0.3, 0.6));
    if (leaves.leaves.empty())
        throw Error(noLeafFound(image.source.name));
    return sampleImage(scan, leaves, readLabelFiles(image.files, leaves), recipe.settings.seed, job.part(0.6, 1));
}

void printSummary(const Model& model)
{
    std::cout << "Trained " << model.ruleSet.rules.size() << " rules on " << model.labels.vein << " vein and "
              << model.labels.notVein << " non-vein pixels from " << model.imageHashes.size() << " image(s).\n";
    if (const auto& heldOut = model.heldOut)
        std::cout << "Held out by " << (heldOut->by == HeldOutBy::Image ? "image" : "stroke") << " in "
                  << heldOut->folds << " folds, before clean-up: true positive rate "
                  << formatNumber(heldOut->rates.truePositive, 3) << ", false positive rate "
                  << formatNumber(heldOut->rates.falsePositive, 3) << ".\n";
    else
        std::cout << tooFewStrokesToHoldOut().english() << '\n';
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
        const JobContext reading = progress.job().part(0, 0.5);
        std::vector<ImageSamples> samples;
        for (size_t i = 0; i < images.size(); ++i) {
            try {
                samples.push_back(samplesOf(images[i], recipe, reading.step(i, images.size())));
                if (samples.back().onLeaves.total() == 0)
                    progress.say(images[i].source.name + " is left out: none of its labels lies on a leaf.");
            } catch (const std::exception& failure) {
                progress.say(describeFailure(failure).english());
                status = SomeFailed;
            }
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

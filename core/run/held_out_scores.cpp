#include "core/run/held_out_scores.h"

#include "core/evaluation/image_folds.h"
#include "core/methods/evolved/training.h"

#include <numeric>

namespace nervure {
namespace {

std::vector<std::string> pixelHashesOf(const std::vector<LabelledImage>& images, const Recipe& recipe,
                                       const JobContext& job)
{
    std::vector<std::string> hashes(images.size());
    std::ranges::transform(images, hashes.begin(), [&](const LabelledImage& image) {
        return openForAnalysis(ImageTask::ofFile(image.source), recipe, Allowance::all(), job).pixelHash;
    });
    return hashes;
}

/// Each fold is sampled afresh, or the images that it holds out would have a say in the working scale.
Model trainedFor(const ImageFold& fold, const std::vector<LabelledImage>& labelled, const Recipe& recipe,
                 const JobContext& job)
{
    if (fold.training.empty())
        throw Error(NERVURE_TR("A fold holds every labelled image, which leaves none to train on."));
    std::vector<LabelledImage> images(fold.training.size());
    std::ranges::transform(fold.training, images.begin(), [&](size_t image) { return labelled[image]; });
    SampledFiles files = sampleFiles(images, recipe, job.part(0, 0.5));
    for (size_t i = 0; i < images.size(); ++i)
        if (!files.failures[i].empty())
            throw Error(naming(images[i].source.name, files.failures[i]));
    return train(pooled(std::move(files.samples)), recipe.settings.rules, recipe.settings.seed, job.part(0.5, 1));
}

} // namespace

std::vector<ImageScore> heldOutScores(const std::vector<LabelledImage>& traced,
                                      const std::vector<LabelledImage>& labelled, size_t mostFolds, Recipe recipe,
                                      const JobContext& job)
{
    const MethodInfo& method = infoOf(recipe.settings.method);
    requireVeinsToScore(recipe);
    std::vector<ImageFold> folds{{std::vector<size_t>(traced.size())}};
    std::iota(folds[0].tested.begin(), folds[0].tested.end(), 0);
    if (method.learnsFromLabels)
        folds = foldsOfImages(pixelHashesOf(traced, recipe, job.silent()),
                              pixelHashesOf(labelled, recipe, job.silent()), mostFolds);

    const double trainingShare = method.learnsFromLabels ? 0.5 : 0;
    std::vector<ImageScore> scores(traced.size());
    for (size_t done = 0; const ImageFold& fold : folds) {
        const JobContext foldJob = job.step(done++, folds.size());
        if (method.learnsFromLabels)
            recipe.model =
                std::make_shared<const Model>(trainedFor(fold, labelled, recipe, foldJob.part(0, trainingShare)));
        for (size_t scored = 0; const size_t image : fold.tested) {
            const JobContext imageJob = foldJob.part(trainingShare, 1).step(scored++, fold.tested.size());
            scores[image] = {traced[image].source.name,
                             scoreFile(traced[image], recipe, Allowance::all(), imageJob).value()};
        }
    }
    return scores;
}

} // namespace nervure

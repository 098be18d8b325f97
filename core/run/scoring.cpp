#include "core/run/scoring.h"

#include "core/analysis/analyse.h"
#include "core/learning/model.h"
#include "core/run/label_reading.h"

#include <algorithm>

namespace nervure {

void requireVeinsToScore(const Recipe& recipe)
{
    if (!recipe.method()->info().findsVeins)
        throw Error(NERVURE_TR("--method none finds no veins, so there is nothing to evaluate."));
}

std::optional<Agreement> scoreFile(const LabelledImage& image, const Recipe& recipe, const Allowance& allowance,
                                   const JobContext& job, std::vector<TraitPair>* traits)
{
    const Scan scan = openForAnalysis(ImageTask::ofFile(image.source), recipe, allowance);
    if (const Model* model = recipe.method()->trainedModel();
        model && std::ranges::count(model->imageHashes, scan.pixelHash) > 0)
        return std::nullopt;
    const Analysis analysis = analyse(scan, recipe, job);
    if (analysis.leaves.leaves.empty())
        throw Error(noLeafFound(image.source.name));
    const cv::Mat1b labels = readCertainLabels(image.files, scan, analysis.leaves).dense() & analysis.leaves.lamina();
    if (cv::countNonZero(labels) == 0)
        throw Error(NERVURE_TR("None of the labels of %1 lies on a leaf."), {image.source.name});
    if (traits && image.files.kind == LabelKind::Tracing)
        std::ranges::copy(traitPairsOf(image.source.name, scan.scale, analysis, LabelMap(labels), {}, job.silent()),
                          std::back_inserter(*traits));
    return agreementOf(analysis.veins, labels, image.files.kind == LabelKind::Tracing);
}

} // namespace nervure

#include "core/project/finishing.h"

#include "core/analysis/analyse.h"
#include "core/analysis/finished_leaf.h"
#include "core/analysis/measure.h"
#include "core/formats/finished_leaf_bytes.h"
#include "core/project/project_images.h"
#include "core/results/result_keys.h"

namespace nervure {

std::optional<ImageEdits> editsAsAccepted(const ImageRef& image, const ImageResult& result, const Recipe& ofFolder,
                                          const JobContext& job)
{
    if (result.kept || result.version != NERVURE_VERSION)
        return std::nullopt;
    Scan scan = openForAnalysis(extractionTaskOf(image), ofFolder, Allowance::all(), job.part(0, 0.1));
    scan.scale = result.scale ? result.scale : ofFolder.scaleFor({.pixelHash = scan.pixelHash});
    const Analysis analysis = analyse(scan, ofFolder, job.part(0.1, 0.8));
    ImageEdits edits = ofFolder.editsFor(scan.pixelHash);
    const Measurement measurement = measure(analysis, edits, job.part(0.8, 1));
    if (digestOf(briefTableOf(measurement, analysis.leaves, scan.pixelHash, edits)) != result.rowsDigest)
        return std::nullopt;
    for (size_t index = 0; index < measurement.size(); ++index)
        if (!analysis.finishedLeaf(index))
            edits.store(analysis.leaves.leaves[index],
                        storedLeafOf(FinishedLeaf::of(analysis, index, measurement[index])), analysis.leaves);
    return edits;
}

std::vector<TraitPair> traitPairsOf(const ProjectImage& image, const Recipe& recipe, const JobContext& job)
{
    const Scan scan = openForAnalysis(image, recipe, Allowance::all(), job.part(0, 0.1));
    const LeafMap leaves = leavesOf(scan, recipe.settings.leavesInUse(), image.edits, job.part(0.1, 0.2));
    return traitPairsOf(image.source.name, image.scale,
                        findVeins(scan, leaves, recipe, image.edits.outlinesOnly(), job.part(0.2, 0.7)), image.labels,
                        image.edits, job.part(0.7, 1));
}

} // namespace nervure

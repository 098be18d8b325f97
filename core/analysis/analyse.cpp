#include "core/analysis/analyse.h"

#include "core/analysis/finished_leaf.h"
#include "core/hierarchy/major_veins.h"
#include "core/methods/vein_net/main_veins.h"
#include "core/platform/allocator.h"

namespace nervure {

namespace {

std::vector<cv::Mat1b> mainVeinsOf(const Scan& scan, const LeafMap& leaves, const JobContext& job)
{
    std::vector<cv::Mat1b> odds(leaves.leaves.size());
    parallelFor(odds.size(), job, [&](size_t index) {
        if (const Leaf& leaf = leaves.leaves[index]; !isBoundedByFrame(leaf, leaves.size))
            odds[index] = mainVeinOddsOf(scan, leaf.region, job);
    });
    return odds;
}

void correctOpenLeaves(Analysis& analysis, const Settings& settings, const ImageEdits& edits, const JobContext& job)
{
    const FoundVeins& found = analysis.found;
    // Into a new matrix, since `kept` shares its pixels with what was found.
    if (!edits.veins.empty())
        analysis.veins = analysis.kept =
            cv::Mat1b(editedVeins(found.veins, edits.veins, job, found.courseZoom) & analysis.leaves.lamina());
    if (!settings.majorOnly && !found.courseZoom && !found.faintLevel)
        return;
    for (const Leaf& leaf : analysis.leaves.leaves) {
        if (edits.isStored(leaf)) {
            analysis.venations.emplace_back();
            continue;
        }
        Venation venation = venationOf(analysis.sourceOf(analysis.venations.size(), analysis.kept), leaf,
                                       analysis.leaves.size, edits.veins, job.silent());
        returnFreedMemory(found.veins.total());
        if (settings.majorOnly)
            venation = majorVeinsOf(std::move(venation), edits.veins);
        analysis.venations.push_back(std::make_shared<const Venation>(std::move(venation)));
    }
    // A petiole is vein from edge to edge, so it has no profile, and stays as it was found.
    analysis.veins = settings.majorOnly ? cv::Mat1b(analysis.leaves.size, 0) : analysis.kept.clone();
    for (const auto& venation : analysis.venations)
        if (venation)
            venation->mask.mask.copyTo(analysis.veins(venation->blade.box), venation->blade.mask);
    if (settings.majorOnly)
        analysis.kept = analysis.veins;
}

} // namespace

Analysis findVeins(const Scan& scan, const LeafMap& leaves, const Recipe& recipe, const ImageEdits& edits,
                   const JobContext& job, const Reuse& reuse)
{
    const MethodRef method = recipe.method();
    FoundVeins found = edits.isFinished()
                           ? FoundVeins()
                           : method->find({scan, leaves, edits.antReleases, reuse.earlier, reuse.cache}, job);
    if (found.veins.empty())
        return withStoredVeins({leaves}, edits);
    if (leaves.leaves.empty())
        found.whyEmpty = {NERVURE_TR("There is no leaf in which to look for veins.")};
    else if (found.whyEmpty.empty() && cv::countNonZero(found.veins) == 0)
        found.whyEmpty = {cv::countNonZero(found.raw) == 0
                              ? NERVURE_TR("No pixel was taken for vein.")
                              : NERVURE_TR("Only specks were found, and clean-up removed them.")};
    const bool hasPicture = !method->info().imageIsMask;
    if (hasPicture)
        found.mainVeins =
            reuse.earlier.mainVeins.empty() ? mainVeinsOf(scan, leaves, job.silent()) : reuse.earlier.mainVeins;
    return corrected({.leaves = leaves, .found = std::move(found), .pixels = hasPicture ? scan.pixels : cv::Mat()},
                     recipe.settings, edits, job.silent());
}

Analysis corrected(Analysis analysis, const Settings& settings, const ImageEdits& edits, const JobContext& job)
{
    analysis.venations.clear();
    analysis.veins = analysis.kept = analysis.found.veins;
    analysis.leastVeinlet = static_cast<float>(settings.leastVeinletPx);
    if (!analysis.found.veins.empty())
        correctOpenLeaves(analysis, settings, edits, job);
    return withStoredVeins(std::move(analysis), edits);
}

LeafMap leavesOf(const Scan& scan, const LeafParams& params, const ImageEdits& edits, const JobContext& job)
{
    return withStoredLeaves(edits.isFinished() ? LeafMap{scan.size()} : findLeaves(scan, params, edits.leaves, job),
                            edits);
}

Analysis analyse(const Scan& scan, const Recipe& recipe, const JobContext& job)
{
    const ImageEdits edits = recipe.editsFor(scan.pixelHash);
    return findVeins(scan, leavesOf(scan, recipe.settings.leavesInUse(), edits, job.part(0, 0.3)), recipe, edits,
                     job.part(0.3, 1));
}

} // namespace nervure

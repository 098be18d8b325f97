#include "core/analysis/analyse.h"

#include "core/hierarchy/major_veins.h"

namespace nervure {

Analysis findVeins(const Scan& scan, const LeafMap& leaves, const Recipe& recipe, const ImageEdits& edits,
                   const JobContext& job, const Reuse& reuse)
{
    FoundVeins found = recipe.method()->find({scan, leaves, edits.antReleases, reuse.earlier, reuse.cache}, job);
    if (found.veins.empty())
        return {leaves};
    if (leaves.leaves.empty())
        found.whyEmpty = {NERVURE_TR("There is no leaf in which to look for veins.")};
    else if (found.whyEmpty.empty() && cv::countNonZero(found.veins) == 0)
        found.whyEmpty = {cv::countNonZero(found.raw) == 0
                              ? NERVURE_TR("No pixel was taken for vein.")
                              : NERVURE_TR("Only specks were found, and clean-up removed them.")};
    return corrected({leaves, std::move(found)}, recipe.settings, edits, job.silent());
}

Analysis corrected(Analysis analysis, const Settings& settings, const ImageEdits& edits, const JobContext& job)
{
    if (analysis.found.veins.empty())
        return analysis;
    analysis.veins = edits.veins.empty()
                         ? analysis.found.veins
                         : cv::Mat1b(editedVeins(analysis.found.veins, edits.veins, job) & analysis.leaves.lamina());
    analysis.venations.clear();
    if (settings.majorOnly) {
        const cv::Mat1b all = std::exchange(analysis.veins, cv::Mat1b(analysis.leaves.size, 0));
        for (const Leaf& leaf : analysis.leaves.leaves) {
            const auto& major = analysis.venations.emplace_back(std::make_shared<const Venation>(
                majorVeinsOf(venationOf(all, leaf.region, all.size(), edits.veins, job.silent()), edits.veins)));
            analysis.veins(major->mask.box) |= major->mask.mask;
        }
    }
    return analysis;
}

Analysis analyse(const Scan& scan, const Recipe& recipe, const JobContext& job)
{
    const ImageEdits edits = recipe.editsFor(scan.pixelHash);
    return findVeins(scan, findLeaves(scan, recipe.settings.leavesInUse(), edits.leaves, job.part(0, 0.3)), recipe,
                     edits, job.part(0.3, 1));
}

} // namespace nervure

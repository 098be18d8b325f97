#include "core/analysis/analyse.h"

#include "core/hierarchy/completion.h"
#include "core/hierarchy/major_veins.h"
#include "core/methods/ants/gap_colony.h"
#include "core/methods/imported_mask.h"
#include "core/platform/allocator.h"

namespace nervure {
namespace {

void applyPublishedRules(const Scan& scan, const Recipe& recipe, const JobContext& job, Analysis& analysis)
{
    analysis.rawVeins = probabilityFrom(*recipe.model, scan, analysis.leaves, {}, job.part(0, 0.8)).levels;
    analysis.veins = cleanedUp(analysis.rawVeins, analysis.leaves, recipe.settings.cleanup, job);
}

void completeMajorVeins(cv::Mat1b& veins, const LeafMap& leaves, const cv::Mat1b& levels, int threshold,
                        const JobContext& job)
{
    constexpr float faintShare = 0.3F;
    for (const Leaf& leaf : leaves.leaves) {
        if (isMicrograph(leaf.region, leaves.size))
            continue;
        cv::Mat1b added(leaf.region.box.size(), 0);
        for (const Centreline& stretch : faintStretchesOf(venationOf(veins, leaf.region, leaves.size, {}, job.silent()),
                                                          levels, faintShare * static_cast<float>(threshold)))
            drawCentreline(added, leaf.region.box.tl(), stretch, 255);
        veins(leaf.region.box) |= added & leaf.region.mask;
    }
}

void applyWeightedRules(const Scan& scan, const Recipe& recipe, const JobContext& job,
                        const std::optional<Likelihood>& earlier, Analysis& analysis)
{
    const MaskParams& params = recipe.settings.veins;
    Likelihood& found = analysis.likelihood.emplace(recipe.modelInUse(), umPerPxOf(scan.scale));
    found.probability =
        earlier && earlier->model == found.model && (earlier->umPerPx == found.umPerPx || !found.model->scale)
            ? earlier->probability
            : probabilityFrom(*found.model, scan, analysis.leaves, {analysis.patches.get()}, job.part(0, 0.8));
    returnFreedMemory(scan.pixels.total());
    const cv::Mat1b& levels = found.probability.levels;
    const double zoom = found.probability.zoom;
    analysis.rawVeins = levels > params.thresholdLevel();
    analysis.veins =
        withinEachLeaf(levels, analysis.leaves, job, [&](const cv::Mat1b& probability, const cv::Mat1b& inLeaf) {
            return cv::Mat1b(veinMaskOf(probability, params, zoom * zoom) & inLeaf);
        });
    if (params.completeMajor)
        completeMajorVeins(analysis.veins, analysis.leaves, levels, params.thresholdLevel(), job);
    if (params.closeGaps) {
        found.beforeAnts = analysis.veins;
        GapColony colony(levels, found.beforeAnts, params.thresholdLevel(), recipe.settings.seed, job);
        colony.run(job.part(0.8, 1));
        found.joinedEnds = colony.joinedEnds();
        analysis.veins = colony.joinedVeins() & analysis.leaves.lamina();
    }
}

void applyRidgeCanny(const Scan& scan, const RidgeParams& params, const JobContext& job, const Ridges* earlier,
                     Analysis& analysis)
{
    analysis.ridges = std::make_shared<const Ridges>(findRidges(scan, analysis.leaves, params, job, earlier));
    analysis.rawVeins = analysis.veins = analysis.ridges->mask;
    analysis.whyEmpty = analysis.ridges->whyEmpty;
}

void applyAnts(const Scan& scan, const Settings& settings, const std::vector<AntRelease>& releases,
               const JobContext& job, std::shared_ptr<const Trails> trails, Analysis& analysis)
{
    const AntParams& params = settings.ants;
    if (!trails || trails->params != params.colony || trails->seed != settings.seed || trails->releases != releases)
        trails = std::make_shared<const Trails>(
            runColony(scan, analysis.leaves, params.colony, settings.seed, releases, job.part(0, 0.9)));
    analysis.rawVeins = trails->pheromone >= params.thresholdPercent / 100;
    analysis.veins = cleanedUp(analysis.rawVeins, analysis.leaves, {params.closeRadiusPx, params.leastPiecePx}, job);
    analysis.whyEmpty = trails->whyEmpty;
    analysis.trails = std::move(trails);
}

/// Those that the method reads to find veins. The rest have their defaults.
Settings veinSettingsOf(const Recipe& recipe)
{
    const Settings& all = recipe.settings;
    Settings used{.method = recipe.method()};
    if (recipe.givesProbability())
        used.veins = all.veins;
    else if (used.method == Method::Rules)
        used.cleanup = all.cleanup;
    else if (used.method == Method::RidgeCanny)
        used.ridge = all.ridge;
    else if (used.method == Method::Ants)
        used.ants = all.ants;
    if (used.method == Method::Ants || used.veins.closeGaps)
        used.seed = all.seed;
    return used;
}

} // namespace

ImageEdits Recipe::editsFor(const std::string& pixelHash) const
{
    return images.contains(pixelHash) ? images.at(pixelHash).edits : ImageEdits();
}

Specimen Recipe::specimenFor(const std::string& pixelHash) const
{
    return images.contains(pixelHash) ? images.at(pixelHash).specimen : Specimen();
}

std::optional<Scale> Recipe::scaleFor(const Scan& scan) const
{
    if (umPerPx)
        return Scale{*umPerPx, ScaleSource::Typed};
    return images.contains(scan.pixelHash) ? images.at(scan.pixelHash).scale : scan.scale;
}

bool Recipe::reportsInPixels(const std::string& pixelHash) const
{
    return !umPerPx && images.contains(pixelHash) && images.at(pixelHash).inPixels;
}

std::shared_ptr<const Model> Recipe::modelInUse() const
{
    return method() == Method::Auto ? automaticModel() : method() == Method::Rules ? model : nullptr;
}

Settings Recipe::settingsInUse() const
{
    Settings used = veinSettingsOf(*this);
    used.leaves = settings.leavesInUse();
    used.majorOnly = settings.majorOnly && method() != Method::None;
    used.maskFormat = settings.maskFormat;
    used.writeProbability = settings.writeProbability && givesProbability();
    used.writeGraphml = settings.writeGraphml;
    used.writeSvg = settings.writeSvg;
    used.writePdf = settings.writePdf;
    return used;
}

bool findsSameVeins(const Recipe& a, const Recipe& b)
{
    return a.modelInUse() == b.modelInUse() && veinSettingsOf(a) == veinSettingsOf(b);
}

LeafMap findLeaves(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits,
                   const JobContext& job)
{
    return editedLeaves(LeafFinder(scan, params, job), edits, job);
}

Analysis findVeins(const Scan& scan, const LeafMap& leaves, const Recipe& recipe, const ImageEdits& edits,
                   const JobContext& job, const Analysis& earlier)
{
    Analysis analysis{.leaves = leaves, .patches = earlier.patches};
    switch (recipe.method()) {
    case Method::Auto:
    case Method::Rules:
        if (recipe.givesProbability())
            applyWeightedRules(scan, recipe, job, earlier.likelihood, analysis);
        else
            applyPublishedRules(scan, recipe, job, analysis);
        break;
    case Method::RidgeCanny:
        applyRidgeCanny(scan, recipe.settings.ridge, job, earlier.ridges.get(), analysis);
        break;
    case Method::Ants:
        applyAnts(scan, recipe.settings, edits.antReleases, job, earlier.trails, analysis);
        break;
    case Method::Mask:
        analysis.rawVeins = analysis.veins = veinsOfMask(scan.pixels);
        if (leaves.areaPx() < scan.size().area())
            analysis.veins &= leaves.lamina();
        break;
    case Method::None:
        return analysis;
    }
    analysis.foundVeins = analysis.veins;
    if (leaves.leaves.empty())
        analysis.whyEmpty = {NERVURE_TR("There is no leaf in which to look for veins.")};
    else if (analysis.whyEmpty.empty() && cv::countNonZero(analysis.veins) == 0)
        analysis.whyEmpty = {cv::countNonZero(analysis.rawVeins) == 0
                                 ? NERVURE_TR("No pixel was taken for vein.")
                                 : NERVURE_TR("Only specks were found, and clean-up removed them.")};
    return corrected(std::move(analysis), recipe.settings, edits, job.silent());
}

Analysis corrected(Analysis analysis, const Settings& settings, const ImageEdits& edits, const JobContext& job)
{
    if (analysis.foundVeins.empty())
        return analysis;
    analysis.veins = edits.veins.empty()
                         ? analysis.foundVeins
                         : cv::Mat1b(editedVeins(analysis.foundVeins, edits.veins, job) & analysis.leaves.lamina());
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

#include "ui/document/current_image.h"

#include "core/analysis/analyse.h"
#include "core/analysis/finished_leaf.h"
#include "core/analysis/overlay.h"
#include "core/hierarchy/outline.h"
#include "core/image/masks.h"
#include "core/leaves/leaf_finder.h"
#include "core/leaves/strokes.h"
#include "core/project/project_images.h"
#include "core/rulers/ruler.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure::ui {
namespace {

/// Along the leaf's principal axes, or the image's if that makes a smaller box, as it does for a square.
cv::Size2d extentOf(const Leaf& leaf)
{
    const Outline outline = Outline::of(leaf.region, {});
    const cv::Point2f axis = principalAxisOf(leaf.region);
    const cv::Size2d turned(outline.spanAlong(axis), outline.spanAlong({axis.y, -axis.x}));
    const cv::Size2d size = turned.area() < leaf.region.box.area() ? turned : cv::Size2d(leaf.region.box.size());
    return {std::max(size.width, size.height), std::min(size.width, size.height)};
}

bool isSameLeaf(const Leaf& a, const Leaf& b)
{
    return a.number == b.number && a.region.box == b.region.box &&
           cv::norm(a.region.mask, b.region.mask, cv::NORM_INF) == 0;
}

std::shared_ptr<const ShownLeaves> shownLeavesOf(const LeafMap& map, Key corrections, const OutlineExample& example)
{
    std::vector<cv::Size2d> extents(map.leaves.size());
    std::ranges::transform(map.leaves, extents.begin(), extentOf);
    return std::make_shared<const ShownLeaves>(map, Pyramid::keepingThinLines(outlinesOf(map)), extents, corrections,
                                               example);
}

/// Null unless new rules would take long over the whole image, and much less over what is in view.
PyramidRef veinsInViewFirst(const MethodInput& input, const Recipe& recipe, const ImageEdits& edits, cv::Rect view,
                            const JobContext& job)
{
    // Orders need the whole leaf.
    const cv::Mat1b veins =
        recipe.settings.majorOnly || edits.hasStoredLeaves() ? cv::Mat1b() : recipe.method()->preview(input, view, job);
    return veins.empty() ? nullptr : Pyramid::averaged(editedVeins(veins, edits.veins, job));
}

cv::Mat1b withCorrections(const cv::Mat1b& levels, const Analysis& analysis, const std::vector<VeinEdit>& edits)
{
    // A lower threshold widens a vein, and would show a deleted one's flanks.
    constexpr int flankPx = 4;
    cv::Mat1b corrected = levels.clone();
    // It would also bring back a deleted one that the present threshold does not find.
    const cv::Mat1b removed =
        (analysis.found.veins - analysis.kept) | coverOf(edits, &VeinEdit::removes, {{}, levels.size()});
    corrected.setTo(0, dilated(removed, flankPx) - analysis.kept);
    corrected.setTo(255, analysis.kept - analysis.found.veins);
    for (const auto& finished : analysis.finished)
        if (const Region* leaf = finished ? &finished->leaf.region : nullptr)
            analysis.veins(leaf->box).copyTo(corrected(leaf->box), leaf->mask);
    return corrected;
}

std::shared_ptr<const ShownVeins> shownVeinsOf(const std::shared_ptr<const ShownLeaves>& leaves,
                                               const Analysis& analysis, const ImageEdits& edits)
{
    if (analysis.veins.empty())
        return nullptr;
    const PyramidRef veins = Pyramid::of(analysis.veins, analysis.found.drawnAsLines);
    const bool cleaned = !analysis.found.raw.empty() && analysis.veins.data != analysis.found.raw.data;
    auto shown =
        std::make_shared<ShownVeins>(leaves, analysis, veins, cleaned ? Pyramid::averaged(analysis.found.raw) : veins);
    if (analysis.found.hasProbability()) {
        const cv::Mat1b& levels = analysis.found.probability.levels;
        shown->probability = Pyramid::keepingThinLines(levels);
        shown->correctedProbability = analysis.kept.data == analysis.found.veins.data
                                          ? shown->probability
                                          : Pyramid::keepingThinLines(withCorrections(levels, analysis, edits.veins));
    }
    return shown;
}

} // namespace

CurrentImage::CurrentImage(const Document& document, JobBoard& board) : m_document(document), m_runner(board)
{
    onChange(document, Change::Scales | Change::Edits | Change::Settings | Change::Model, this, [this] { follow(); });
    const auto stopWith = [this](const QString& problem) {
        m_problem = problem;
        m_veins.reset();
        m_earlyVeins.reset();
        announce();
    };
    connect(&m_runner, &JobRunner::failed, this, stopWith);
    connect(&m_runner, &JobRunner::cancelled, this, [stopWith] { stopWith(tr("Work on this image was cancelled.")); });
}

void CurrentImage::announce()
{
    Changes changes = Change::Progress;
    const std::array<std::shared_ptr<const void>, 3> shown{m_scan, m_leaves, m_veins};
    for (size_t i = 0; const Change change : {Change::Scan, Change::Leaves, Change::Veins}) {
        changes.setFlag(change, m_announced[i].owner_before(shown[i]) || shown[i].owner_before(m_announced[i]));
        m_announced[i] = shown[i];
        ++i;
    }
    Q_EMIT changed(changes);
}

const Leaf* CurrentImage::leafOf(const std::optional<LeafId>& id) const
{
    return id && m_leaves && m_image ? m_leaves->map.find(*id, m_image->pixelHash) : nullptr;
}

void CurrentImage::retry()
{
    m_problem.clear();
    advance();
    announce();
}

std::optional<OpenImage> CurrentImage::open() const
{
    if (!m_image || !m_leaves || m_stage < Stage::Veins)
        return std::nullopt;
    return OpenImage{m_image->id, {m_scan->scan.pixels, m_image->scale, m_image->pixelHash}, m_leaves->map};
}

void CurrentImage::follow()
{
    const ImageRef image = m_document.currentImage();
    const Recipe recipe = m_document.project().recipe();
    const StageKeys keys = image ? image->keysBy(StageKeyMaker(recipe)) : StageKeys();
    const Stage stale = image ? firstStaleStage(*image, keys) : m_image ? Stage::Scan : Stage::Done;
    // Another method's veins must not stay on show as this one's.
    if (recipe.settings.method != m_recipe.settings.method && stale <= Stage::Veins)
        m_veins.reset();
    m_image = image;
    m_recipe = recipe;
    m_keys = keys;
    if (stale == Stage::Done)
        return;
    m_earlyVeins.reset();
    if (stale == Stage::Scan) {
        m_runner.cancel();
        m_scan.reset();
        m_finder.reset();
        m_leaves.reset();
        m_veins.reset();
    }
    // An earlier stage that is under way will carry on to the stale one.
    if (stale > m_stage && m_stage < Stage::Veins && m_runner.busy())
        return;
    m_stage = image ? std::min(m_stage, stale) : Stage::Done;
    retry();
}

CurrentImage::Stage CurrentImage::firstStaleStage(const ProjectImage& image, const StageKeys& keys) const
{
    if (!m_image || m_image->source != image.source || m_image->pixelHash != image.pixelHash)
        return Stage::Scan;
    return keys.scene != m_keys.scene       ? Stage::Finder
           : keys.outline != m_keys.outline ? Stage::Leaves
           : keys.veins != m_keys.veins     ? Stage::Veins
           : keys.network != m_keys.network ? Stage::Corrections
                                            : Stage::Done;
}

void CurrentImage::advance()
{
    switch (m_stage) {
    case Stage::Scan:
        return loadScan();
    case Stage::Finder:
        return findObjects();
    case Stage::Leaves:
        return applyLeafEdits();
    case Stage::Veins:
        return findVeins();
    case Stage::Corrections:
        return applyCorrections();
    case Stage::Done:
        break;
    }
}

void CurrentImage::complete(Stage next)
{
    m_stage = next;
    retry();
}

void CurrentImage::loadScan()
{
    m_runner.start(tr("Opening the image"), [this, image = m_image, recipe = m_recipe](const JobContext& job) {
        // The pictures on show, at every zoom.
        constexpr int shownBytesPerPixel = 6;
        Scan scan = openForAnalysis(*image, recipe, Allowance::all(shownBytesPerPixel), job);
        if (!scan.ruler)
            scan.ruler = withScaleOfRuler({scan.pixels, image->fileScale}, job).ruler;
        return [this, shown = std::make_shared<const ShownScan>(scan, Pyramid::averaged(scan.pixels))] {
            m_scan = shown;
            complete(Stage::Finder);
        };
    });
}

void CurrentImage::findObjects()
{
    m_runner.start(tr("Finding leaves"), [this, scan = m_scan->scan,
                                          params = withOwnKind(m_recipe.settings.leavesInUse(), m_image->edits.leaves)](
                                             const JobContext& job) {
        return [this, finder = std::make_shared<const LeafFinder>(scan, params, job)] {
            m_finder = finder;
            complete(Stage::Leaves);
        };
    });
}

void CurrentImage::applyLeafEdits()
{
    m_runner.start(tr("Finding leaves"), [this, finder = m_finder, before = m_leaves, edits = m_image->edits,
                                          key = outlineKeyOf(m_image->pixelHash, m_recipe.settings.leavesInUse(),
                                                             m_image->edits.leaves)](const JobContext& job) {
        const LeafMap map = withStoredLeaves(editedScene(*finder, edits.leaves, job).leaves, edits);
        // Marking a leaf as done changes no outline, and what has been found in the others then still holds.
        const bool isSame =
            before && before->corrections == key && std::ranges::equal(before->map.leaves, map.leaves, isSameLeaf);
        return [this, shown = isSame ? before : shownLeavesOf(map, key, exampleOf(edits.leaves, finder->overview()))] {
            m_leaves = shown;
            complete(Stage::Veins);
        };
    });
}

void CurrentImage::findVeins()
{
    const FoundVeins earlier = m_veins && m_veins->leaves == m_leaves ? m_veins->analysis.found : FoundVeins();
    m_runner.start(tr("Finding veins"), [this, earlier, cache = m_features, scan = open()->scan, leaves = m_leaves,
                                         recipe = m_recipe, edits = m_image->edits,
                                         view = m_visibleArea](const JobContext& job) {
        if (const PyramidRef early = veinsInViewFirst({scan, leaves->map, edits.antReleases, earlier, cache.get()},
                                                      recipe, edits, view, job.silent()))
            m_runner.deliverEarly(job, [this, early] {
                m_earlyVeins = early;
                announce();
            });
        return deliveryOf(shownVeinsOf(
            leaves, nervure::findVeins(scan, leaves->map, recipe, edits, job, {earlier, cache.get()}), edits));
    });
}

void CurrentImage::applyCorrections()
{
    if (!m_veins)
        return findVeins();
    m_runner.start(tr("Correcting"), [this, veins = m_veins, settings = m_recipe.settings,
                                      edits = m_image->edits](const JobContext& job) {
        return deliveryOf(shownVeinsOf(veins->leaves, corrected(veins->analysis, settings, edits, job), edits));
    });
}

JobRunner::Delivery CurrentImage::deliveryOf(std::shared_ptr<const ShownVeins> veins)
{
    return [this, veins = std::move(veins)] {
        m_veins = veins;
        m_earlyVeins.reset();
        complete(Stage::Done);
    };
}

} // namespace nervure::ui

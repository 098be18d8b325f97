#include "ui/document/current_image.h"

#include "core/analysis/overlay.h"
#include "core/image/masks.h"
#include "core/platform/memory.h"
#include "core/project/project_images.h"
#include "core/run/memory_needed.h"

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

/// Null unless new rules would take long over the whole image, and much less over what is in view.
PyramidRef veinsInViewFirst(const Scan& scan, const Recipe& recipe, const ImageEdits& edits, const Analysis& earlier,
                            cv::Rect view, const JobContext& job)
{
    constexpr int64_t slowPx = 3'000'000;
    view &= scan.frame();
    const int64_t leafPx = earlier.leaves.areaPx();
    // Orders need the whole leaf.
    if (!recipe.givesProbability() || recipe.settings.majorOnly || !earlier.likelihood ||
        earlier.likelihood->model == recipe.modelInUse() || leafPx < slowPx || view.empty() || view.area() > leafPx / 2)
        return nullptr;
    const Probability probability =
        probabilityFrom(*recipe.modelInUse(), scan, earlier.leaves, {earlier.patches.get(), view}, job);
    cv::Mat1b veins = earlier.foundVeins.clone();
    veinMaskOf(probability.levels(view).clone(), recipe.settings.veins, probability.zoom * probability.zoom)
        .copyTo(veins(view));
    return Pyramid::averaged(editedVeins(veins, edits.veins, job));
}

cv::Mat1b withCorrections(const cv::Mat1b& levels, const Analysis& analysis)
{
    // A lower threshold widens a vein, and would show a deleted one's flanks.
    constexpr int flankPx = 4;
    cv::Mat1b corrected = levels.clone();
    corrected.setTo(0, dilated(analysis.foundVeins - analysis.veins, flankPx) - analysis.veins);
    corrected.setTo(255, analysis.veins - analysis.foundVeins);
    return corrected;
}

std::shared_ptr<const ShownVeins> shownVeinsOf(const std::shared_ptr<const ShownLeaves>& leaves,
                                               const Analysis& analysis, const Settings& settings)
{
    const PyramidRef veins = Pyramid::of(analysis.veins, analysis.ridges && settings.ridge.drawsLines());
    const bool cleaned = analysis.veins.data != analysis.rawVeins.data;
    auto shown =
        std::make_shared<ShownVeins>(leaves, analysis, veins, cleaned ? Pyramid::averaged(analysis.rawVeins) : veins);
    shown->thresholdLevel = settings.veins.thresholdLevel();
    if (analysis.likelihood) {
        const cv::Mat1b& levels = analysis.likelihood->probability.levels;
        shown->probability = Pyramid::keepingThinLines(levels);
        shown->correctedProbability = analysis.veins.data == analysis.foundVeins.data
                                          ? shown->probability
                                          : Pyramid::keepingThinLines(withCorrections(levels, analysis));
    }
    return shown;
}

} // namespace

CurrentImage::CurrentImage(const Document& document, JobBoard& board) : m_document(document), m_runner(board)
{
    connect(&document, &Document::changed, this, &CurrentImage::follow);
    const auto stopWith = [this](const QString& problem) {
        m_problem = problem;
        m_veins.reset();
        m_earlyVeins.reset();
        Q_EMIT changed();
    };
    connect(&m_runner, &JobRunner::failed, this, stopWith);
    connect(&m_runner, &JobRunner::cancelled, this, [stopWith] { stopWith(tr("Work on this image was cancelled.")); });
}

void CurrentImage::retry()
{
    m_problem.clear();
    advance();
    Q_EMIT changed();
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
    const Stage stale = image ? firstStaleStage(*image, recipe) : m_image ? Stage::Scan : Stage::Done;
    // Automatic and rules with no model are two names for the same veins.
    if (recipe.settings.method != m_recipe.settings.method && stale <= Stage::Veins)
        m_veins.reset();
    m_image = image;
    m_recipe = recipe;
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

CurrentImage::Stage CurrentImage::firstStaleStage(const ProjectImage& image, const Recipe& recipe) const
{
    if (!m_image || m_image->source != image.source || m_image->pixelHash != image.pixelHash)
        return Stage::Scan;
    if (m_recipe.settings.leavesInUse() != recipe.settings.leavesInUse())
        return Stage::Finder;
    if (m_image->edits.leaves != image.edits.leaves)
        return Stage::Leaves;
    if (!findsSameVeins(m_recipe, recipe) || m_image->edits.antReleases != image.edits.antReleases ||
        umPerPxOf(m_image->scale) != umPerPxOf(image.scale))
        return Stage::Veins;
    return m_image->edits.veins == image.edits.veins && m_recipe.settings.majorOnly == recipe.settings.majorOnly
               ? Stage::Done
               : Stage::Corrections;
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
        ImageHeader header = headerOf(image->source);
        header.scale = image->scale;
        requireMemory(image->source.name,
                      memoryNeeded(header, recipe, cv::getNumThreads()) + shownBytesPerPixel * header.pixels,
                      usableMemory());
        const Scan scan = readProjectImage(*image, job);
        return [this, shown = std::make_shared<const ShownScan>(scan, Pyramid::averaged(scan.pixels))] {
            m_scan = shown;
            complete(Stage::Finder);
        };
    });
}

void CurrentImage::findObjects()
{
    m_runner.start(tr("Finding leaves"),
                   [this, scan = m_scan->scan, params = m_recipe.settings.leavesInUse()](const JobContext& job) {
                       return [this, finder = std::make_shared<const LeafFinder>(scan, params, job)] {
                           m_finder = finder;
                           complete(Stage::Leaves);
                       };
                   });
}

void CurrentImage::applyLeafEdits()
{
    m_runner.start(tr("Finding leaves"),
                   [this, finder = m_finder, edits = m_image->edits.leaves](const JobContext& job) {
                       auto shown = std::make_shared<ShownLeaves>(editedLeaves(*finder, edits, job));
                       shown->outlines = Pyramid::keepingThinLines(outlinesOf(shown->map));
                       for (const Leaf& leaf : shown->map.leaves)
                           shown->extentsPx.push_back(extentOf(leaf));
                       return [this, shown] {
                           m_leaves = shown;
                           complete(Stage::Veins);
                       };
                   });
}

void CurrentImage::findVeins()
{
    Analysis earlier = m_veins && m_veins->leaves == m_leaves ? m_veins->analysis : Analysis();
    earlier.patches = m_patches;
    m_runner.start(tr("Finding veins"), [this, earlier, scan = open()->scan, leaves = m_leaves, recipe = m_recipe,
                                         edits = m_image->edits, view = m_visibleArea](const JobContext& job) {
        if (const PyramidRef early = veinsInViewFirst(scan, recipe, edits, earlier, view, job.silent()))
            m_runner.deliverEarly(job, [this, early] {
                m_earlyVeins = early;
                Q_EMIT changed();
            });
        if (recipe.method() == Method::None)
            return deliveryOf(nullptr);
        return deliveryOf(
            shownVeinsOf(leaves, nervure::findVeins(scan, leaves->map, recipe, edits, job, earlier), recipe.settings));
    });
}

void CurrentImage::applyCorrections()
{
    if (!m_veins)
        return findVeins();
    m_runner.start(tr("Correcting"), [this, veins = m_veins, settings = m_recipe.settings,
                                      edits = m_image->edits](const JobContext& job) {
        return deliveryOf(shownVeinsOf(veins->leaves, corrected(veins->analysis, settings, edits, job), settings));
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

#include "ui/document/current_image.h"

#include "core/pipeline/overlay.h"
#include "core/project/project_images.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure::ui {
namespace {

/// Along the leaf's principal axes, or the image's if that makes a smaller box, as it does for a square.
cv::Size2d extentOf(const Leaf& leaf)
{
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(leaf.region.mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Point> points;
    for (const auto& outline : outlines)
        points.insert(points.end(), outline.begin(), outline.end());
    const auto spanAt = [&](double angle) {
        const auto along = [&](cv::Point point) { return point.x * std::cos(angle) + point.y * std::sin(angle); };
        const auto [first, last] = std::ranges::minmax(points, {}, along);
        return along(last) - along(first) + 1;
    };
    const cv::Moments moments = cv::moments(leaf.region.mask, true);
    const double axis = std::atan2(2 * moments.mu11, moments.mu20 - moments.mu02) / 2;
    const cv::Size2d turned(spanAt(axis), spanAt(axis + CV_PI / 2));
    const cv::Size2d size = turned.area() < leaf.region.box.area() ? turned : cv::Size2d(leaf.region.box.size());
    return {std::max(size.width, size.height), std::min(size.width, size.height)};
}

} // namespace

CurrentImage::CurrentImage(const Document& document, JobBoard& board) : m_document(document), m_runner(board)
{
    connect(&document, &Document::changed, this, &CurrentImage::follow);
    const auto stopWith = [this](const QString& problem) {
        m_problem = problem;
        m_veins.reset();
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

void CurrentImage::follow()
{
    const ImageRef image = m_document.currentImage();
    const Recipe recipe = m_document.project().recipe();
    const Stage stale = image ? firstStaleStage(*image, recipe) : m_image ? Stage::Scan : Stage::Done;
    if (recipe.settings.method != m_recipe.settings.method)
        m_veins.reset();
    m_image = image;
    m_recipe = recipe;
    if (stale == Stage::Done)
        return;
    if (stale == Stage::Scan) {
        m_runner.cancel();
        m_scan.reset();
        m_finder.reset();
        m_leaves.reset();
        m_veins.reset();
    }
    // An earlier stage that is under way will carry on to the stale one.
    if (stale > m_stage && m_runner.busy())
        return;
    m_stage = image ? std::min(m_stage, stale) : Stage::Done;
    retry();
}

CurrentImage::Stage CurrentImage::firstStaleStage(const ProjectImage& image, const Recipe& recipe) const
{
    if (!m_image || m_image->source != image.source || m_image->pixelHash != image.pixelHash)
        return Stage::Scan;
    if (m_recipe.settings.leaves != recipe.settings.leaves)
        return Stage::Finder;
    if (m_image->edits.leaves != image.edits.leaves)
        return Stage::Leaves;
    return findsSameVeins(m_recipe, recipe) && m_image->edits == image.edits ? Stage::Done : Stage::Veins;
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
    m_runner.start(tr("Opening the image"), [this, image = m_image](const JobContext& job) {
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
                   [this, scan = m_scan->scan, params = m_recipe.settings.leaves](const JobContext& job) {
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
    const bool nothingToFind = !m_recipe.canFindVeins();
    m_runner.start(tr("Finding veins"), [=, this, scan = m_scan->scan, leaves = m_leaves, recipe = m_recipe,
                                         edits = m_image->edits, earlier = m_veins](const JobContext& job) {
        std::shared_ptr<const ShownVeins> shown;
        if (!nothingToFind) {
            const Analysis analysis =
                nervure::findVeins(scan, leaves->map, recipe, edits, job,
                                   earlier && earlier->leaves == leaves ? earlier->analysis : Analysis());
            const PyramidRef veins = Pyramid::of(analysis.veins, analysis.ridges && recipe.settings.ridge.drawsLines());
            const bool cleaned = analysis.veins.data != analysis.rawVeins.data;
            shown = std::make_shared<const ShownVeins>(leaves, analysis, veins,
                                                       cleaned ? Pyramid::averaged(analysis.rawVeins) : veins);
        }
        return [this, shown] {
            m_veins = shown;
            complete(Stage::Done);
        };
    });
}

} // namespace nervure::ui

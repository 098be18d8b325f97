#include "core/methods/ants/terrain.h"

#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <atomic>

namespace nervure {

Terrain Terrain::of(const cv::Mat1w& values)
{
    Terrain terrain;
    cv::copyMakeBorder(values, terrain.visibility, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    terrain.walkablePx = cv::countNonZero(values);
    terrain.peopledAreaPx = terrain.walkablePx;
    if (terrain.walkablePx > 0)
        terrain.meanVisibility = cv::sum(values)[0] / static_cast<double>(terrain.walkablePx);
    return terrain;
}

Terrain Terrain::ofProbability(const Probability& probability)
{
    constexpr int faintest = 127;
    // With the usual ants and steps, each pixel of vein is then walked this often, however dense the veins are.
    constexpr int visits = 12;
    cv::Mat1w values(probability.levels.size(), 0);
    cv::Mat1w(probability.levels).copyTo(values, probability.levels > faintest);
    Terrain terrain = of(values);
    terrain.peopledAreaPx = visits * terrain.walkablePx;
    terrain.zoom = probability.zoom;
    if (terrain.walkablePx == 0)
        terrain.whyEmpty = {NERVURE_TR("Nothing looks like a vein, so the ants have nothing to follow.")};
    return terrain;
}

Terrain Terrain::ofEdges(const Scan& scan, const LeafMap& leaves, const ColonyParams& params, const JobContext& job)
{
    constexpr double finerLevels = 4;
    const Channel channel = settledContrast(scan, leaves, {params.channel}, job).channel;
    const cv::Mat1b lamina = leaves.lamina();
    cv::Mat1w edges(scan.size(), 0);
    std::atomic<bool> anyBeyondBand = false;
    const std::vector<cv::Rect> tiles = tilesOf(scan.frame(), 2 * tileSide);
    parallelFor(tiles.size(), job, [&](size_t index) {
        const cv::Rect tile = tiles[index];
        if (cv::countNonZero(lamina(tile)) == 0)
            return;
        const int band = params.deadBandPx;
        cv::Mat1b open = paddedTile(lamina, tile, band);
        if (cv::countNonZero(open) < open.size().area()) {
            cv::Mat1f depth;
            cv::distanceTransform(open, depth, cv::DIST_L2, cv::DIST_MASK_PRECISE);
            open = depth > band;
        }
        open = open(cv::Rect({band, band}, tile.size()));
        if (cv::countNonZero(open) > 0)
            anyBeyondBand = true;

        const int margin = 1 + cvCeil(4 * params.smoothingPx);
        cv::Mat1f levels = channelOf(paddedTile(scan.pixels, tile, margin), channel);
        if (params.smoothingPx > 0)
            cv::GaussianBlur(levels, levels, {}, params.smoothingPx);
        cv::Mat1f dx;
        cv::Mat1f dy;
        cv::Sobel(levels, dx, CV_32F, 1, 0, 3, finerLevels);
        cv::Sobel(levels, dy, CV_32F, 0, 1, 3, finerLevels);
        cv::magnitude(dx, dy, dx);
        cv::Mat1w(dx(cv::Rect({margin, margin}, tile.size()))).copyTo(edges(tile), open);
    });

    Terrain terrain = of(edges);
    terrain.peopledAreaPx = leaves.areaPx();
    if (!anyBeyondBand)
        terrain.whyEmpty = {
            NERVURE_TR("No leaf is wider than the dead band, which takes %1 pixels from each side. Make it narrower."),
            {std::to_string(params.deadBandPx)}};
    else if (terrain.walkablePx == 0)
        terrain.whyEmpty = {NERVURE_TR("The leaves are blank, so the ants have no edges to follow.")};
    return terrain;
}

} // namespace nervure

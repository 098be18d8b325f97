#include "core/leaves/leaf_finder.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/leaf_objects.h"
#include "core/leaves/micrograph.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

double evidenceOf(const std::vector<SceneObject>& leaves)
{
    double sum = 0;
    for (const SceneObject& leaf : leaves)
        sum += leaf.area * (1 + std::min<double>(leaf.chroma(), 20));
    return sum;
}

} // namespace

LeafFinder::LeafFinder(Scan scan, const LeafParams& params, const JobContext& job)
    : m_scan(std::move(scan)), m_overview(m_scan)
{
    SortedObjects best;
    for (const Background& background :
         params.wholeFrame ? std::vector<Background>{} : possibleBackgrounds(m_overview)) {
        SortedObjects objects = objectsAgainst(background, m_overview, job);
        if (m_background.lab.empty() || evidenceOf(objects.leaves) > evidenceOf(best.leaves)) {
            m_background = background;
            best = std::move(objects);
        }
    }
    if (params.wholeFrame || showsOnlyTissue(m_overview, m_background, best.leaves)) {
        m_kind = SpecimenKind::Micrograph;
        m_leaves.push_back({frame(), cv::Mat1b(m_scan.size(), 255)});
        return;
    }
    for (size_t i = 0; i < best.leaves.size(); ++i)
        m_leaves.push_back(atFullSize(best.leaves[i], job.step(i, best.leaves.size())));
    for (const SceneObject& object : best.others)
        m_others.push_back({object.kind, atFullSize(object.region.box)});
}

Region LeafFinder::objectAt(cv::Point pixel) const
{
    if (m_background.lab.empty() || !frame().contains(pixel))
        return {};
    const SceneObject object = nervure::objectAt(m_overview.fromScan(pixel), m_background, m_overview);
    return object.region.empty() ? Region{} : atFullSize(object, {});
}

cv::Rect LeafFinder::atFullSize(cv::Rect small) const
{
    const double zoom = static_cast<double>(m_scan.size().width) / m_overview.lab.cols;
    const double zoomY = static_cast<double>(m_scan.size().height) / m_overview.lab.rows;
    return cv::Rect(cv::Point(cvFloor(small.x * zoom), cvFloor(small.y * zoomY)),
                    cv::Point(cvCeil(small.br().x * zoom), cvCeil(small.br().y * zoomY))) &
           frame();
}

/// The overview decides what is surely inside and outside. The scan's own pixels decide the band between.
Region LeafFinder::atFullSize(const SceneObject& object, const JobContext& job) const
{
    constexpr int margin = 2;
    constexpr uchar undecided = 1;
    const cv::Rect small = grown(object.region.box, margin) & m_overview.frame();
    const cv::Mat1b coarse = object.region.within(small);
    const cv::Mat1b verdicts = eroded(coarse, 1) | (dilated(coarse, 1) & undecided);

    const double zoom = static_cast<double>(m_scan.size().width) / m_overview.lab.cols;
    const cv::Rect box = atFullSize(small);
    // A blurred edge lies where the contrast is half the leaf's.
    const float threshold = std::min(object.contrast / 2, 1.3F * m_background.threshold);

    cv::Mat1b mask(box.size(), 0);
    const std::vector<cv::Rect> tiles = tilesOf(box);
    parallelFor(tiles.size(), job, [&](size_t index) {
        const cv::Rect tile = tiles[index];
        cv::Mat3f lab;
        for (int y = tile.y; y < tile.br().y; ++y) {
            for (int x = tile.x; x < tile.br().x; ++x) {
                const cv::Point there = m_overview.fromScan({x, y});
                uchar verdict = small.contains(there) ? verdicts(there - small.tl()) : 0;
                if (verdict == undecided) {
                    if (lab.empty())
                        cv::GaussianBlur(labOf(paddedTile(m_scan.pixels, tile, margin)), lab, {5, 5}, 0.35 * zoom);
                    const cv::Vec3f& colour = lab(y - tile.y + margin, x - tile.x + margin);
                    verdict = contrastOf(colour, m_background.lab(there)) > threshold ? 255 : 0;
                }
                mask(y - box.y, x - box.x) = verdict;
            }
        }
    });
    removeSmallPieces(mask, cvRound(16 * zoom * zoom));
    return Region::around(mask, box.tl());
}

} // namespace nervure

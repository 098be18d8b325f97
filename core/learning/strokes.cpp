#include "core/learning/strokes.h"

#include "core/graph/skeleton.h"
#include "core/image/masks.h"
#include "core/image/run_pieces.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

struct StrokeLimits {
    double finePenRadius = 1.5; ///< A stroke this thin was meant just where it lies.
    double reachInRadii = 1.5;  ///< How far across a stroke its vein may lie.
    float leastLead = 1.5F;     ///< Of the vein's log odds over those of the spill.
    float faintestVein = -2;    ///< With nothing likelier under it, all of a stroke is news.
    double lineRadiusPx = 1.5;  ///< At the working zoom.
};
constexpr StrokeLimits limits;

struct Stroke {
    Stroke(const RunPieces::Piece& piece, const cv::Mat1b& all)
        : box(grown(piece.box, 4) & cv::Rect({}, all.size())), mask(box.size(), 0)
    {
        for (const auto [y, from, to] : piece.runs)
            mask.row(y - box.y).colRange(from - box.x, to - box.x) = 255;
        cv::Mat1f depths;
        cv::distanceTransform(mask, depths, cv::DIST_L2, cv::DIST_MASK_5);
        radius = std::min<double>(cv::norm(depths, cv::NORM_INF), std::min(box.width, box.height));
    }

    cv::Rect box;
    cv::Mat1b mask;
    double radius = 0; ///< Of the brush.
};

} // namespace

cv::Mat1b spillOf(const cv::Mat1b& strokes, const cv::Mat1f& scores)
{
    cv::Mat1b spill(strokes.size(), 0);
    const RunPieces pieces = RunPieces::of(strokes);
    for (const RunPieces::Piece& piece : pieces.list()) {
        const Stroke stroke(piece, strokes);
        cv::Mat1f own(stroke.box.size(), -FLT_MAX);
        scores(stroke.box).copyTo(own, stroke.mask);
        cv::Mat1f best;
        cv::dilate(own, best, cv::Mat(), {-1, -1}, cvCeil(limits.reachInRadii * stroke.radius));
        if (stroke.radius > limits.finePenRadius)
            spill(stroke.box) |=
                stroke.mask & (own < 0) & (own < best - limits.leastLead) & (best > limits.faintestVein);
    }
    return spill;
}

void imposeStrokes(cv::Mat1b& probability, const LabelMap& labels, double zoom)
{
    cv::Rect painted;
    for (const auto& [origin, tile] : labels.tiles())
        painted |= cv::Rect(origin, tile->pixels.size());
    painted &= cv::Rect({}, probability.size());
    if (painted.empty())
        return;
    const cv::Mat1b marks = labels.within(painted);
    cv::Mat1b levels = probability(painted);
    const cv::Mat1b veins = marks == static_cast<int>(Label::Vein);
    const RunPieces pieces = RunPieces::of(veins);
    for (const RunPieces::Piece& piece : pieces.list()) {
        const Stroke stroke(piece, veins);
        cv::Mat1f toFound;
        cv::distanceTransform(~((levels(stroke.box) > 127) & stroke.mask), toFound, cv::DIST_L2, cv::DIST_MASK_5);
        const cv::Mat1b missed = skeletonOf(stroke.mask) & (toFound > stroke.radius);
        // The line runs on to the veins at its ends.
        const cv::Mat1b line = skeletonOf(stroke.mask) & dilated(missed, cvCeil(stroke.radius));
        levels(stroke.box).setTo(255, dilated(line, std::max(1, cvRound(limits.lineRadiusPx / zoom))));
    }
    levels.setTo(0, marks == static_cast<int>(Label::NotVein));
}

} // namespace nervure

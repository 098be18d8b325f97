#include "core/hierarchy/vein_edit.h"

#include "core/graph/network_builder.h"
#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <algorithm>

namespace nervure {
namespace {

/// What goes when a user deletes a vein, which may be wider in this mask or lie a little aside.
/// Pixels are those that the mask was found in, if they are larger than the file's.
struct DeletionLimits {
    float contextInWidths = 6; ///< Around the line, so that the veins that join it are seen whole.
    float contextPixels = 30;  ///< Added to that, for thin veins.
    float searchPixels = 4;    ///< Added to the line's width. A centreline within may be the same vein.
    float leastCosine = 0.85F; ///< It is, if it runs within 32 degrees of the line.
    float linePixels = 2;      ///< Added to the width at which the line itself is erased.
    float erasedPixels = 4;    ///< Added to that vein's width, to take its ragged edge.
    float keptPixels = 0.5F;   ///< Added to the width of other veins, so that they are not nicked.
    float crumbPixels = 3;     ///< A piece that lies wholly this near to what was erased goes too.
};
constexpr DeletionLimits limits;

/// In working pixels: the finest vein of a course. A thinner trace would break up, and count for nothing in the orders.
constexpr float leastCourseWidth = 3.5F;

/// Erases what runs along the line, at whatever width it now has, and spares what joins or crosses it.
void deleteAlong(cv::Mat1b& veins, const Centreline& line, float pixel, const JobContext& job)
{
    const float widest = std::ranges::max(line, {}, &VeinPoint::width).width;
    const cv::Rect box =
        grown(boxAround(line), cvCeil(limits.contextInWidths * widest + limits.contextPixels * pixel)) &
        cv::Rect({}, veins.size());
    if (box.empty())
        return;
    const Region area{box, cv::Mat1b(box.size(), 255)};
    const float length = lengthOf(line);
    cv::Mat1b near(box.size(), 0);
    cv::Mat1b erased(box.size(), 0);
    cv::Mat1b kept(box.size(), 0);
    drawCentreline(near, box.tl(), line, 255, limits.searchPixels * pixel);
    drawCentreline(erased, box.tl(), line, 255, limits.linePixels * pixel);
    for (const Edge& edge : networkOf(veinsWithin(veins, area), area, job).edges) {
        for (size_t i = 1; i < edge.line.size(); ++i) {
            const Centreline step{edge.line[i - 1], edge.line[i]};
            const cv::Point2f middle = (step[0].at + step[1].at) / 2;
            bool along = Region{box, near}.contains(middle);
            if (along) {
                const Foot foot = footOn(line, middle);
                along = foot.along > 0 && foot.along < length &&
                        std::abs(directionAt(line, foot.index).dot(directionAt(step, 0))) > limits.leastCosine;
            }
            drawCentreline(along ? erased : kept, box.tl(), step, 255,
                           (along ? limits.erasedPixels : limits.keptPixels) * pixel);
        }
    }
    veins(box).setTo(0, erased & ~kept);
    // Crumbs of its ragged edge would be left as specks.
    const cv::Mat1b surroundings = dilated(erased, cvRound(limits.crumbPixels * pixel));
    const PieceMap pieces(veins(box));
    for (const PieceMap::Piece& piece : pieces.list)
        if (cv::countNonZero(pieces.maskOf(piece) & surroundings(piece.box)) == piece.area)
            veins(piece.box + box.tl()).setTo(0, pieces.maskOf(piece));
}

} // namespace

Region VeinEdit::coverIn(cv::Rect box) const
{
    if (kind == VeinEditKind::EraseWithin) {
        std::vector<cv::Point> corners(line.size());
        std::ranges::transform(line, corners.begin(), &VeinPoint::at);
        return Region::ofPolygon(corners, box);
    }
    box &= grown(boxAround(line), cvCeil(line.front().width));
    if (box.empty())
        return {};
    cv::Mat1b mask(box.size(), 0);
    drawCentreline(mask, box.tl(), line, 255);
    return Region::around(mask, box.tl());
}

cv::Mat1b coverOf(const std::vector<VeinEdit>& edits, bool (VeinEdit::*isOfSort)() const, cv::Rect box)
{
    cv::Mat1b all(box.size(), 0);
    for (const VeinEdit& edit : edits)
        if (const Region cover = (edit.*isOfSort)() ? edit.coverIn(box) : Region(); !cover.empty())
            all(cover.box - box.tl()).setTo(255, cover.mask);
    return all;
}

std::vector<VeinEdit> editsWithin(const Region& region, std::vector<VeinEdit> edits)
{
    std::erase_if(edits, [&](const VeinEdit& edit) {
        return edit.erases() ? edit.coverIn(region.box).intersected(region).empty()
                             : !region.contains(edit.line[edit.line.size() / 2].at);
    });
    return edits;
}

std::optional<cv::Point2f> lastMarkOf(std::span<const VeinEdit> edits, VeinEditKind kind)
{
    const auto last = std::ranges::find(edits.rbegin(), edits.rend(), kind, &VeinEdit::kind);
    return last == edits.rend() ? std::nullopt : std::optional(last->line.front().at);
}

cv::Mat1b editedVeins(const cv::Mat1b& veins, const std::vector<VeinEdit>& edits, const JobContext& job,
                      std::optional<double> courseZoom)
{
    const auto pixel = static_cast<float>(1 / courseZoom.value_or(1));
    cv::Mat1b edited = veins.clone();
    for (const VeinEdit& edit : edits) {
        if (edit.draws()) {
            Centreline line = edit.line;
            for (VeinPoint& point : line)
                point.width = std::max(point.width, courseZoom ? leastCourseWidth * pixel : 0);
            drawCentreline(edited, {}, line, 255);
        } else if (edit.kind == VeinEditKind::Delete) {
            deleteAlong(edited, edit.line, std::max(1.F, pixel), job.silent());
        } else if (const Region erased = edit.erases() ? edit.coverIn({{}, veins.size()}) : Region(); !erased.empty()) {
            edited(erased.box).setTo(0, erased.mask);
        }
    }
    return edited;
}

} // namespace nervure

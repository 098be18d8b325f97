#include "core/hierarchy/vein_edit.h"

#include "core/graph/network_builder.h"
#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <algorithm>

namespace nervure {
namespace {

/// Erases what runs along the line, at whatever width it now has, and spares what joins or crosses it.
void deleteAlong(cv::Mat1b& veins, const Centreline& line, const JobContext& job)
{
    const float widest = std::ranges::max(line, {}, &VeinPoint::width).width;
    const cv::Rect box = grown(boxAround(line), cvCeil(6 * widest + 30)) & cv::Rect({}, veins.size());
    if (box.empty())
        return;
    const Region area{box, cv::Mat1b(box.size(), 255)};
    const float length = lengthOf(line);
    cv::Mat1b near(box.size(), 0);
    cv::Mat1b doomed(box.size(), 0);
    cv::Mat1b spared(box.size(), 0);
    drawCentreline(near, box.tl(), line, 255, 4);
    drawCentreline(doomed, box.tl(), line, 255, 2);
    for (const Edge& edge : networkOf(veinsWithin(veins, area), area, job).edges) {
        for (size_t i = 1; i < edge.line.size(); ++i) {
            const Centreline step{edge.line[i - 1], edge.line[i]};
            const cv::Point2f middle = (step[0].at + step[1].at) / 2;
            bool along = Region{box, near}.contains(middle);
            if (along) {
                const Foot foot = footOn(line, middle);
                along = foot.along > 0 && foot.along < length &&
                        std::abs(directionAt(line, foot.index).dot(directionAt(step, 0))) > 0.85F;
            }
            drawCentreline(along ? doomed : spared, box.tl(), step, 255, along ? 4 : 0.5F);
        }
    }
    veins(box).setTo(0, doomed & ~spared);
    // Crumbs of its ragged edge would be left as specks.
    const cv::Mat1b surroundings = dilated(doomed, 3);
    const PieceMap pieces(veins(box));
    for (const PieceMap::Piece& piece : pieces.list)
        if (cv::countNonZero(pieces.maskOf(piece) & surroundings(piece.box)) == piece.area)
            veins(piece.box + box.tl()).setTo(0, pieces.maskOf(piece));
}

} // namespace

cv::Mat1b editedVeins(const cv::Mat1b& veins, const std::vector<VeinEdit>& edits, const JobContext& job)
{
    cv::Mat1b edited = veins.clone();
    for (const VeinEdit& edit : edits) {
        if (edit.kind == VeinEditKind::Trace)
            drawCentreline(edited, {}, edit.line, 255);
        else if (edit.kind == VeinEditKind::Delete)
            deleteAlong(edited, edit.line, job.silent());
    }
    return edited;
}

} // namespace nervure

#include "core/methods/weighted/vein_mask.h"

#include "core/image/log_odds.h"
#include "core/image/masks.h"

#include <array>

namespace nervure {
namespace {

/// A piece's evidence is how far its pixels' log odds are above the threshold's, added up.
void removeDoubtfulPieces(cv::Mat1b& veins, const cv::Mat1b& probability, int threshold, double leastEvidence)
{
    std::array<float, 256> excess{};
    for (int level = 0; level < 256; ++level)
        excess[level] = logOddsOf(level) - logOddsOf(threshold);
    const Pieces pieces(veins);
    std::vector<double> evidence(pieces.list.size());
    for (int y = 0; y < veins.rows; ++y) {
        const int* ids = pieces.ids[y];
        const uchar* levels = probability[y];
        for (int x = 0, width = veins.cols; x < width; ++x)
            if (ids[x] != 0)
                evidence[ids[x] - 1] += excess[levels[x]];
    }
    for (const Piece& piece : pieces.list)
        if (evidence[piece.id - 1] < leastEvidence)
            veins(piece.box).setTo(0, pieces.maskOf(piece));
}

} // namespace

cv::Mat1b veinMaskOf(const cv::Mat1b& probability, const MaskParams& params, double pixelsPerValue)
{
    cv::Mat1b veins = probability > params.thresholdLevel();
    if (params.leastEvidence > 0)
        removeDoubtfulPieces(veins, probability, params.thresholdLevel(), params.leastEvidence / pixelsPerValue);
    if (params.leastHolePx > pixelsPerValue) {
        const Pieces holes(~veins, 4);
        for (const Piece& hole : holes.list)
            if (hole.area * pixelsPerValue < params.leastHolePx && hole.box.size() != veins.size())
                veins(hole.box) |= holes.maskOf(hole);
    }
    return veins;
}

} // namespace nervure

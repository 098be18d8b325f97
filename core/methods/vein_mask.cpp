#include "core/methods/vein_mask.h"

#include "core/image/log_odds.h"
#include "core/image/run_pieces.h"

#include <array>

namespace nervure {
namespace {

/// A piece's evidence is how far its pixels' log odds are above the threshold's, added up.
void removeDoubtfulPieces(cv::Mat1b& veins, const cv::Mat1b& probability, int threshold, double leastEvidence)
{
    std::array<float, 256> excess{};
    for (int level = 0; level < 256; ++level)
        excess[level] = logOddsOf(level) - logOddsOf(threshold);
    const RunPieces pieces = RunPieces::of(veins);
    for (const RunPieces::Piece& piece : pieces.list()) {
        double evidence = 0;
        for (const auto [y, from, to] : piece.runs)
            for (int x = from; x < to; ++x)
                evidence += excess[probability(y, x)];
        if (evidence < leastEvidence)
            piece.fill(veins, 0);
    }
}

} // namespace

cv::Mat1b veinMaskOf(const cv::Mat1b& probability, const MaskParams& params, double pixelsPerValue)
{
    cv::Mat1b veins = probability > params.thresholdLevel();
    if (params.leastEvidence > 0)
        removeDoubtfulPieces(veins, probability, params.thresholdLevel(), params.leastEvidence / pixelsPerValue);
    if (params.leastHolePx > pixelsPerValue) {
        const RunPieces holes = RunPieces::between(veins);
        for (const RunPieces::Piece& hole : holes.list())
            if (hole.area * pixelsPerValue < params.leastHolePx && hole.box.size() != veins.size())
                hole.fill(veins, 255);
    }
    return veins;
}

} // namespace nervure

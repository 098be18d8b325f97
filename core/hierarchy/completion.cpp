#include "core/hierarchy/completion.h"

#include "core/image/interpolation.h"

#include <algorithm>

namespace nervure {
namespace {

/// When the probability bears a stretch out.
struct CompletionLimits {
    float asideCells = 0.6F;   ///< How far to each side of it the vein may lie.
    float flankCells = 2.5F;   ///< Clear of it.
    float aboveFlanks = 1.4F;  ///< A patch of doubt is as likely beside the line as on it.
    float tailFactor = 2;      ///< Of the faint level. No vein beyond a tail vouches for it.
    float leastSupport = 0.6F; ///< Of its length.
    float widthShare = 0.85F;  ///< Of the width beside it, since a vein that fades is a thin one.
};
constexpr CompletionLimits limits;

Centreline supportedPartOf(const UnseenStretch& stretch, const cv::Mat1b& probability, float faint, float cellPx)
{
    const float length = lengthOf(stretch.line);
    const int steps = std::max(1, cvRound(length / cellPx));
    Centreline line;
    for (int step = 0; step <= steps; ++step)
        line.push_back({placeAlong(stretch.line, length * static_cast<float>(step) / static_cast<float>(steps)),
                        limits.widthShare * stretch.line.front().width});
    std::vector<float> support{0};
    for (size_t i = 1; i < line.size(); ++i) {
        const cv::Point2f step = line[i].at - line[i - 1].at;
        const cv::Point2f aside = cellPx * directionOf({step.y, -step.x});
        const auto levelAt = [&](float cells) {
            return meanBetween(probability, line[i - 1].at + cells * aside, line[i].at + cells * aside);
        };
        const float flanks = (levelAt(limits.flankCells) + levelAt(-limits.flankCells)) / 2;
        const bool isShown = std::max({levelAt(0), levelAt(limits.asideCells), levelAt(-limits.asideCells)}) >
                             std::max(stretch.isTail ? limits.tailFactor * faint : faint, limits.aboveFlanks * flanks);
        support.push_back(support.back() + lengthOf(step) * ((isShown ? 1.F : 0.F) - limits.leastSupport));
    }
    if (stretch.isTail)
        line.resize(std::ranges::max_element(support) - support.begin() + 1);
    return support[line.size() - 1] > 0 ? line : Centreline();
}

} // namespace

bool drawFaintStretches(cv::Mat1b& veins, const Region& blade, const std::vector<UnseenStretch>& stretches,
                        const cv::Mat1b& probability, float faint, float cellPx)
{
    cv::Mat1b added(veins.size(), 0);
    for (const UnseenStretch& stretch : stretches)
        drawCentreline(added, blade.box.tl(), supportedPartOf(stretch, probability, faint, cellPx), 255);
    // Not over a stroke that ruled it out.
    added &= blade.mask & (probability(blade.box) > 0) & ~veins;
    veins = veins | added;
    return cv::countNonZero(added) > 0;
}

} // namespace nervure

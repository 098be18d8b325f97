#include "core/leaves/micrograph.h"

#include "core/image/masks.h"
#include "core/image/run_pieces.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// A wide stretch with no detail in it is a background, whatever else the frame holds.
bool hasBlankStretch(const Overview& overview)
{
    constexpr double leastDetail = 0.35;
    cv::Mat1f lightness;
    cv::extractChannel(overview.lab, lightness, 0);
    cv::Mat1f fine;
    cv::Mat1f coarse;
    cv::GaussianBlur(lightness, fine, {}, 1.5);
    cv::GaussianBlur(lightness, coarse, {}, 8);
    cv::Mat1f detail = cv::abs(fine - coarse);
    cv::blur(detail, detail, {21, 21});
    return std::ranges::any_of(RunPieces::of(detail < leastDetail).list(), [&](const RunPieces::Piece& blank) {
        return blank.area > 0.12 * overview.frame().area();
    });
}

/// Paper and cloth are plain beside the leaves on them, once a median has taken out any grid.
bool isRoughEverywhere(const Background& background, float leafContrast)
{
    cv::Mat1b contrast(background.contrast);
    cv::medianBlur(contrast, contrast, 9);
    std::vector<double> roughness;
    for (const cv::Rect& cell :
         tilesOf({{}, contrast.size()}, std::max(8, std::max(contrast.cols, contrast.rows) / 12))) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(contrast(cell), mean, deviation);
        roughness.push_back(deviation[0]);
    }
    std::ranges::sort(roughness);
    return roughness[roughness.size() / 6] > 0.1 * leafContrast;
}

/// Veins run out of a micrograph on every side. A sheet's edge is plain, or one long frame.
bool isCrossedAllAround(const cv::Mat1b& thick)
{
    const int inset = std::min(thick.cols, thick.rows) / 40;
    const auto crossings = [](const cv::Mat1b& line) { return RunPieces::of(line).list().size(); };
    const std::array sides{crossings(thick.row(inset)), crossings(thick.row(thick.rows - 1 - inset)),
                           crossings(thick.col(inset)), crossings(thick.col(thick.cols - 1 - inset))};
    return std::ranges::count_if(sides, [](size_t count) { return count >= 3; }) >= 3;
}

/// In a close-up, the major veins stand out as one thin, branching object from edge to edge.
bool isVeinTree(const SceneObject& object, const Overview& overview)
{
    const cv::Rect box = object.region.box;
    return (box.width == overview.lab.cols || box.height == overview.lab.rows) && object.area < 0.25 * box.area();
}

} // namespace

bool showsOnlyTissue(const Overview& overview, const Background& background, const std::vector<SceneObject>& leaves)
{
    if (hasBlankStretch(overview))
        return false;
    if (leaves.empty())
        return true;
    const cv::Mat1b thick = opened(background.contrast > background.threshold, 3);
    int leafArea = 0;
    for (const SceneObject& leaf : leaves)
        leafArea += leaf.area;
    const int otherArea = cv::countNonZero(thick) - leafArea;
    const bool mostlyOtherThings = otherArea > 0.2 * overview.frame().area() && otherArea > 8 * leafArea;
    const SceneObject& largest = *std::ranges::max_element(leaves, {}, &SceneObject::area);
    return mostlyOtherThings || isVeinTree(largest, overview) || isCrossedAllAround(thick) ||
           isRoughEverywhere(background, largest.contrast);
}

} // namespace nervure

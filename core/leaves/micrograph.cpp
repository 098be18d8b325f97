#include "core/leaves/micrograph.h"

#include "core/image/masks.h"
#include "core/image/run_pieces.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// When a whole frame is leaf. Pixels are the overview's.
struct MicrographLimits {
    double fineSigma = 1.5;       ///< In pixels. Finer detail is noise.
    double coarseSigma = 8;       ///< In pixels. Coarser detail is lighting.
    int detailWindow = 21;        ///< In pixels. It spans an areole, so that its middle is not blank.
    double leastDetail = 0.35;    ///< Of lightness, from 0 to 100. Paper has less.
    double mostBlank = 0.12;      ///< Of the frame, in one piece. More is a background.
    int gridMedian = 9;           ///< In pixels. It takes out the lines of graph paper.
    int cellsPerSide = 12;        ///< Enough that some cells fall between the leaves.
    int leastCell = 8;            ///< In pixels. A smaller cell has no spread to measure.
    size_t plainCellDivisor = 6;  ///< The plainest cells, one in this many, would be background.
    double leastRoughness = 0.1;  ///< Of the leaf's contrast: those cells' deviation, if they are leaf too.
    int insetDivisor = 40;        ///< Crossings are counted the shorter side over this from the edge.
    size_t leastCrossings = 3;    ///< Of one side. A frame crosses it twice.
    int leastCrossedSides = 3;    ///< Of four. Leaves that overhang a sheet cross fewer.
    double mostTreeFill = 0.25;   ///< Of its box. A leaf from edge to edge fills more.
    int openingRadius = 3;        ///< In pixels. It takes out grids and writing.
    double leastOtherShare = 0.2; ///< Of the frame: what stands out and is no leaf, as veins would be.
    int leastOtherRatio = 8;      ///< That area over the leaves', which are then chance patches.
};
constexpr MicrographLimits limits;

/// A wide stretch with no detail in it is a background, whatever else the frame holds.
bool hasBlankStretch(const Overview& overview)
{
    cv::Mat1f lightness;
    cv::extractChannel(overview.lab, lightness, 0);
    cv::Mat1f fine;
    cv::Mat1f coarse;
    cv::GaussianBlur(lightness, fine, {}, limits.fineSigma);
    cv::GaussianBlur(lightness, coarse, {}, limits.coarseSigma);
    cv::Mat1f detail = cv::abs(fine - coarse);
    cv::blur(detail, detail, {limits.detailWindow, limits.detailWindow});
    return std::ranges::any_of(RunPieces::of(detail < limits.leastDetail).list(), [&](const RunPieces::Piece& blank) {
        return blank.area > limits.mostBlank * overview.frame().area();
    });
}

/// Paper and cloth are plain beside the leaves on them, once a median has taken out any grid.
bool isRoughEverywhere(const Background& background, float leafContrast)
{
    cv::Mat1b contrast(background.contrast);
    cv::medianBlur(contrast, contrast, limits.gridMedian);
    std::vector<double> roughness;
    for (const cv::Rect& cell :
         tilesOf({{}, contrast.size()},
                 std::max(limits.leastCell, std::max(contrast.cols, contrast.rows) / limits.cellsPerSide))) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(contrast(cell), mean, deviation);
        roughness.push_back(deviation[0]);
    }
    std::ranges::sort(roughness);
    return roughness[roughness.size() / limits.plainCellDivisor] > limits.leastRoughness * leafContrast;
}

/// Veins run out of a micrograph on every side. A sheet's edge is plain, or one long frame.
bool isCrossedAllAround(const cv::Mat1b& thick)
{
    const int inset = std::min(thick.cols, thick.rows) / limits.insetDivisor;
    const auto crossings = [](const cv::Mat1b& line) { return RunPieces::of(line).list().size(); };
    const std::array sides{crossings(thick.row(inset)), crossings(thick.row(thick.rows - 1 - inset)),
                           crossings(thick.col(inset)), crossings(thick.col(thick.cols - 1 - inset))};
    return std::ranges::count_if(sides, [](size_t count) { return count >= limits.leastCrossings; }) >=
           limits.leastCrossedSides;
}

/// In a close-up, the major veins stand out as one thin, branching object from edge to edge.
bool isVeinTree(const SceneObject& object, const Overview& overview)
{
    const cv::Rect box = object.region.box;
    return (box.width == overview.lab.cols || box.height == overview.lab.rows) &&
           object.area < limits.mostTreeFill * box.area();
}

} // namespace

bool showsOnlyTissue(const Overview& overview, const Background& background, const std::vector<SceneObject>& leaves)
{
    if (hasBlankStretch(overview))
        return false;
    if (leaves.empty())
        return true;
    const cv::Mat1b thick = opened(background.contrast > background.threshold, limits.openingRadius);
    int leafArea = 0;
    for (const SceneObject& leaf : leaves)
        leafArea += leaf.area;
    const int otherArea = cv::countNonZero(thick) - leafArea;
    const bool mostlyOtherThings =
        otherArea > limits.leastOtherShare * overview.frame().area() && otherArea > limits.leastOtherRatio * leafArea;
    const SceneObject& largest = *std::ranges::max_element(leaves, {}, &SceneObject::area);
    return mostlyOtherThings || isVeinTree(largest, overview) || isCrossedAllAround(thick) ||
           isRoughEverywhere(background, largest.contrast);
}

} // namespace nervure

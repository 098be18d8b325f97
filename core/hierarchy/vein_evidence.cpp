#include "core/hierarchy/vein_evidence.h"

#include "core/base/statistics.h"
#include "core/image/interpolation.h"
#include "core/image/masks.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// How the mask and the picture become gains.
struct EvidenceLimits {
    double coverSigma = 0.7;     ///< In cells. A path may then miss a thin vein by a cell.
    int meshCells = 15;          ///< The side of the square whose median is the mesh. It is twice any midvein's width.
    double meshScatters = 2;     ///< A main vein stands out by this many times the unevenness of the mesh,
    double leastOfTypical = 0.2; ///< and has this share of a typical vein's cover.
    float gainPerDoubling = 0.75F; ///< Of the cover.
    float aboveGround = 1.6F;      ///< In log odds: how far a main vein stands out from most of the leaf.
    float gainPerOdds = 0.6F;
    double blotSigma = 3; ///< In cells. A vein is thinner, so what is still high after this blur is a blot.
    float blotWeight = 0.5F;
    int rimCells = 3;          ///< Along the margin, where a shadow or a rolled edge looks like a vein.
    float rimGain = 0;         ///< The most there. A vein may end in it, and gains nothing by running along it.
    float pictureShare = 0.6F; ///< Of the gain. The rest is the mask's, which follows the user's labels.
};
constexpr EvidenceLimits limits;

cv::Mat1b smooth(const cv::Mat1b& cells, double sigma)
{
    cv::Mat1b result;
    cv::GaussianBlur(cells, result, {}, sigma);
    return result;
}

double levelQuantile(const cv::Mat1b& levels, const cv::Mat1b& where, double share, double power = 0)
{
    std::vector<Weighted> counts(256, {0, 0});
    for (size_t cell = 0; cell < levels.total(); ++cell)
        counts[levels.data[cell]].weight += where.data[cell] != 0 ? 1 : 0;
    for (int level = 0; level < 256; ++level)
        counts[level] = {static_cast<double>(level), counts[level].weight * std::pow(level, power)};
    return quantileOf(counts, share);
}

/// Veins only add cover, so what falls short of the mesh's shows how uneven that is.
cv::Mat1f gainsOfCover(const cv::Mat1b& above, const cv::Mat1b& below, const cv::Mat1b& core)
{
    constexpr double oneSigma = 0.84;
    const double least = std::max({1.0, limits.meshScatters * levelQuantile(below, core, oneSigma),
                                   limits.leastOfTypical * levelQuantile(above, core, 0.5, 1)});
    cv::Mat1f gainOfLevel(1, 256);
    for (int level = 0; level < 256; ++level)
        gainOfLevel(level) = std::clamp(limits.gainPerDoubling * static_cast<float>(std::log2(level / least)),
                                        VeinEvidence::none, VeinEvidence::most);
    cv::Mat1f gains;
    cv::LUT(above, gainOfLevel, gains);
    return gains;
}

cv::Mat1f gainsOfPicture(const cv::Mat1b& levels, const cv::Mat1b& core)
{
    const auto least =
        static_cast<float>(levelQuantile(levels, core, 0.5)) + limits.aboveGround * VeinSource::levelsPerOdds;
    cv::Mat1f gains(levels.size());
    std::ranges::transform(levels, smooth(levels, limits.blotSigma), gains.begin(), [&](float own, float around) {
        const float excess = own - least - limits.blotWeight * std::max(0.F, around - least);
        return std::clamp(limits.gainPerOdds * excess / VeinSource::levelsPerOdds, VeinEvidence::none,
                          VeinEvidence::most);
    });
    return gains;
}

} // namespace

VeinEvidence VeinEvidence::of(const LeafGrid& grid, const Region& leaf, const VeinSource& source)
{
    const cv::Mat1b shares = grid.cellsOf(leaf.mask);
    // Any part of a cell counts, so that a neck which is eaten down to the midvein stays whole.
    VeinEvidence evidence{withHolesFilled(shares > 0)};
    const cv::Mat1b core = shares > 127;
    const cv::Mat1b cover = smooth(grid.cellsOf(cv::Mat1b(source.found(leaf.box) & leaf.mask)), limits.coverSigma);
    cv::Mat1b mesh;
    cv::medianBlur(cover, mesh, limits.meshCells);
    evidence.cover = cover - mesh;
    evidence.gains = gainsOfCover(evidence.cover, mesh - cover, core);
    if (!source.mainVeins.empty()) {
        const cv::Mat1f seen = gainsOfPicture(grid.cellsOf(source.mainVeins), core);
        std::ranges::transform(evidence.gains, seen, evidence.gains.begin(),
                               [](float mask, float picture) { return std::lerp(mask, picture, limits.pictureShare); });
    }
    evidence.gains.setTo(limits.rimGain, (evidence.gains > limits.rimGain) & ~eroded(evidence.inside, limits.rimCells));
    return evidence;
}

VeinEvidence VeinEvidence::with(const Centreline& line, float gain, float extraWidth) const
{
    cv::Mat1b along(gains.size(), 0);
    drawCentreline(along, {}, line, 255, extraWidth);
    VeinEvidence changed{inside, gains.clone(), cover};
    changed.gains.setTo(gain, along);
    return changed;
}

float VeinEvidence::gainBetween(cv::Point2f from, cv::Point2f to) const
{
    return meanBetween(gains, from, to);
}

float VeinEvidence::widthAt(cv::Point2f place, cv::Point2f direction) const
{
    const float middle = interpolated(cover, place);
    float sum = middle;
    for (const cv::Point2f aside : {cv::Point2f(direction.y, -direction.x), cv::Point2f(-direction.y, direction.x)}) {
        // The place may be a cell off the vein's middle. Beyond that, a rise is another vein.
        float last = 255;
        for (int distance = 1; distance <= limits.meshCells / 2 && last > 0; ++distance)
            sum += last = std::min(last, interpolated(cover, place + distance * aside));
    }
    return sum / 255;
}

} // namespace nervure

#include "core/leaves/background.h"

#include "core/base/statistics.h"
#include "core/image/masks.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// How backgrounds are found. Colours are in Lab, and pixels are those of the overview at half its size.
struct BackgroundLimits {
    float plainSpread = 2;       ///< Among neighbours. The margin of the palest leaf has more.
    double plainestShare = 0.05; ///< Of the picture. Its spread is the grain of a noisy one.
    float overPlainest = 1.8F;   ///< Up to this many times that grain is plain too.
    int leakRadius = 2;          ///< In pixels. The background does not seep through a narrower gap in a margin.
    double leastPiece = 0.001;   ///< Of the picture.
    double leastStretch = 0.015; ///< Of the picture. The mountant around a leaf may have no more.
    size_t mostStretches = 3;    ///< A sheet, the table under it and a label.
    float sameAtFrame = 6;       ///< A piece at the frame is part of a stretch within this contrast.
    float sameInside = 1.5F;     ///< One that is cut off from the frame may be pale tissue, and must be nearer.
    int rimDivisor = 8;          ///< The rim, where background is expected, is the shorter side over this.
    double plainRim = 0.6;       ///< Of the rim. If no stretch covers this much, the background may have a pattern.
    float overRim = 3;           ///< Times the median contrast within the rim: how far a pattern strays.
    float mostPattern = 12;      ///< It strays no further, or the rim is of several things.
    double mostlyPlain = 0.7;    ///< Of a patterned stretch.
    int surfaceLevel = 2;        ///< Halvings, so that the surface follows the light and not the grain.
    float borrowing = 0.05F;     ///< The weight of the next coarser level, which fills in under the objects.
    int cell = 6;                ///< In pixels. The highest contrast in each plain cell is the grain.
    double grainQuantile = 0.8;  ///< Of the cells. The rest have dust.
    float overGrain = 1.3F;      ///< The threshold over the grain.
    float leastThreshold = 2;    ///< Less is the ringing of JPEG.
    float noisyThreshold = 2.8F; ///< With a higher one, the picture is blurred a little, so that pale leaves show.
    float mostThreshold = 17;    ///< More would cut pale leaves.
};
constexpr BackgroundLimits limits;

/// `sums` holds weighted colours and their weights. Where there is no weight, the colours around are carried in.
cv::Mat4f filledIn(const cv::Mat4f& sums)
{
    cv::Mat4f filled(sums.size(), cv::Vec4f());
    if (sums.total() > 1) {
        cv::Mat4f coarser;
        cv::resize(sums, coarser, {(sums.cols + 1) / 2, (sums.rows + 1) / 2}, 0, 0, cv::INTER_AREA);
        cv::resize(filledIn(coarser), filled, sums.size());
    }
    std::transform(sums.begin(), sums.end(), filled.begin(), filled.begin(),
                   [](const cv::Vec4f& own, const cv::Vec4f& around) {
                       const cv::Vec4f sum = own + limits.borrowing * around;
                       return sum[3] > 0 ? sum / sum[3] : sum;
                   });
    return filled;
}

cv::Mat3f surfaceThrough(const cv::Mat3b& lab, const cv::Mat1b& shown)
{
    cv::Mat4f sums(lab.size(), cv::Vec4f());
    for (int y = 0; y < lab.rows; ++y)
        for (int x = 0; x < lab.cols; ++x)
            if (shown(y, x) != 0) {
                const cv::Vec3f colour = unpacked(lab(y, x));
                sums(y, x) = {colour[0], colour[1], colour[2], 1};
            }
    cv::resize(sums, sums, lab.size() / (1 << limits.surfaceLevel), 0, 0, cv::INTER_AREA);
    cv::Mat3f surface;
    cv::cvtColor(filledIn(sums), surface, cv::COLOR_RGBA2RGB);
    cv::resize(surface, surface, lab.size());
    return surface;
}

/// What has the usual colour of the rim, within the rim's own variety.
PlainStretch stretchLike(const Region& rim, const Overview& overview)
{
    Region full{overview.frame()};
    cv::resize(rim.mask, full.mask, full.box.size(), 0, 0, cv::INTER_NEAREST);
    const cv::Vec3f usual = overview.colourOf(full);
    cv::Mat1f apart(rim.box.size());
    std::transform(overview.material.begin(), overview.material.end(), apart.begin(),
                   [&](const cv::Vec3f& colour) { return contrastOf(unpacked(colour), usual); });
    const cv::Mat1b mask =
        opened(apart < std::clamp(limits.overRim * quantileIn(apart, rim), limits.plainSpread, limits.mostPattern), 1);
    return {mask, cv::countNonZero(mask), true};
}

std::vector<PlainStretch> stretchesAmong(const cv::Mat1b& plain, const cv::Mat3b& lab)
{
    const cv::Rect frame({}, plain.size());
    std::vector<Region> pieces =
        Region{frame, opened(plain, limits.leakRadius)}.pieces(cvRound(limits.leastPiece * frame.area()));
    std::ranges::stable_sort(pieces, std::greater(), &Region::area);
    std::vector<PlainStretch> stretches;
    for (size_t tried = 0; tried < limits.mostStretches && !pieces.empty(); ++tried) {
        cv::Mat1b mask = pieces.front().within(frame);
        const cv::Mat3f surface = surfaceThrough(lab, mask);
        pieces.erase(pieces.begin());
        std::erase_if(pieces, [&](const Region& piece) {
            const auto meanOf = [&](const cv::Mat& colours) {
                return cv::Vec3f(cv::Vec3d(cv::mean(colours(piece.box), piece.mask).val));
            };
            const bool atFrame = (grown(piece.box, limits.leakRadius) & frame) != grown(piece.box, limits.leakRadius);
            const bool same =
                contrastOf(unpacked(meanOf(lab)), meanOf(surface)) < (atFrame ? limits.sameAtFrame : limits.sameInside);
            if (same)
                piece.addTo(mask);
            return same;
        });
        if (const int area = cv::countNonZero(mask); area >= limits.leastStretch * frame.area())
            stretches.push_back({mask, area});
    }
    return stretches;
}

} // namespace

Background::Background(const Overview& overview, const cv::Mat1b& shown, bool isPatterned)
    : surface(surfaceThrough(isPatterned ? overview.material : overview.half, shown)), contrast(overview.lab.size()),
      patterned(isPatterned)
{
    if (!patterned)
        plainShare = cv::countNonZero(shown) / static_cast<double>(shown.total());
    measure(patterned ? overview.smooth : overview.lab, shown, overview);
    if (threshold > limits.noisyThreshold && !patterned) {
        cv::Mat3b evened;
        cv::GaussianBlur(overview.lab, evened, {5, 5}, 0);
        measure(evened, shown, overview);
    }
}

void Background::measure(const cv::Mat3b& lab, const cv::Mat1b& shown, const Overview& overview)
{
    for (int y = 0; y < lab.rows; ++y)
        for (int x = 0; x < lab.cols; ++x)
            contrast(y, x) = contrastOf(unpacked(lab(y, x)), colourAt({x, y}));

    std::vector<Weighted> peaks;
    std::vector<Weighted> textures;
    for (const cv::Rect& cell : tilesOf({{}, shown.size()}, limits.cell)) {
        if (cv::countNonZero(shown(cell)) < cell.area())
            continue;
        const cv::Rect full(cell.tl() * 2, cell.size() * 2);
        peaks.push_back({cv::norm(contrast(full), cv::NORM_INF)});
        textures.push_back({overview.texture((full.tl() + full.br()) / 2)});
    }
    threshold = std::clamp(limits.overGrain * static_cast<float>(quantileOf(peaks, limits.grainQuantile)),
                           limits.leastThreshold, limits.mostThreshold);
    texture = static_cast<float>(quantileOf(textures, 0.5));
}

float Background::tintOf(const cv::Vec3f& lab, cv::Point pixel) const
{
    // In Lab, dimming a colour shrinks a and b as it does L + 16.
    const cv::Vec3f& own = colourAt(pixel);
    return chromaOf(lab - own * std::min(1.F, (lab[0] + 16) / (own[0] + 16)));
}

std::vector<PlainStretch> plainStretchesOf(const Overview& overview)
{
    const cv::Rect frame({}, overview.half.size());
    cv::Mat1f spread;
    cv::blur(spreadOf(overview.half, 1), spread, {3, 3});
    const float grain = quantileIn(spread, Region::ofBox(frame), limits.plainestShare);
    std::vector<PlainStretch> stretches =
        stretchesAmong(spread <= std::max(limits.plainSpread, limits.overPlainest * grain), overview.half);

    std::ranges::stable_sort(stretches, std::greater(), &PlainStretch::area);

    Region rim = Region::ofBox(frame);
    rim.mask(grown(frame, -std::min(frame.width, frame.height) / limits.rimDivisor)) = 0;
    if (std::ranges::none_of(stretches, [&](const PlainStretch& stretch) {
            return countBoth(stretch.mask, rim.mask) > limits.plainRim * rim.area();
        })) {
        const PlainStretch patterned = stretchLike(rim, overview);
        // One that is mostly plain has been found already, and with a finer threshold.
        if (patterned.area > 0 && std::ranges::none_of(stretches, [&](const PlainStretch& stretch) {
                return countBoth(stretch.mask, patterned.mask) > limits.mostlyPlain * patterned.area;
            }))
            stretches.push_back(patterned);
    }

    return stretches;
}

} // namespace nervure

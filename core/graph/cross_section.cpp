#include "core/graph/cross_section.h"

#include "core/base/statistics.h"

#include <algorithm>
#include <array>

namespace nervure {
namespace {

/// How a vein's profile is sampled and read. A radius is half the width that the mask gives it.
struct ProfileLimits {
    float extentInRadii = 3;      ///< To each side, so that the vein may be twice as wide as its mask.
    float extentPixels = 3.5F;    ///< Added to that, since no picture is sharper than its pixels.
    float ownInRadii = 1.6F;      ///< A cut that is still in the mask further out runs along a branch.
    float reachInBreadths = 1.3F; ///< From the middle. The blur of a thin vein has died away there.
    int refinements = 3;          ///< Of that reach, which make the result forget the mask's width.
    float leastDepth = 0.2F;      ///< Of one side against the other. With less it is a step, and no vein.
    float leastHeight = 1;        ///< In grey levels. Less is rounding.
    float quartileSpan = 1.349F;  ///< In sigmas: how far a blurred step takes to rise from a quarter to three.
};
constexpr ProfileLimits limits;

constexpr int middle = 16;
constexpr int sampleCount = 2 * middle + 1;
using Colours = std::array<cv::Vec3f, sampleCount>;
struct MeanCut {
    Colours colours{};
    float variance = 0; ///< Of a sample among the cuts, apart from their brightness as a whole.
};
using Profile = std::array<float, sampleCount>;

cv::Vec3f colourAt(const cv::Mat& pixels, cv::Point2f at)
{
    const int left = std::clamp(static_cast<int>(at.x), 0, pixels.cols - 1);
    const int top = std::clamp(static_cast<int>(at.y), 0, pixels.rows - 1);
    const float x = std::max(0.F, at.x - static_cast<float>(left));
    const float y = std::max(0.F, at.y - static_cast<float>(top));
    const int channels = pixels.channels();
    const int right = left + 1 < pixels.cols ? channels : 0;
    const uchar* upper = pixels.ptr(top, left);
    const uchar* lower = pixels.ptr(std::min(top + 1, pixels.rows - 1), left);
    const auto along = [&](const uchar* row) {
        return static_cast<float>(row[0]) + x * static_cast<float>(row[right] - row[0]);
    };
    cv::Vec3f colour;
    for (int channel = 0; channel < channels; ++channel)
        colour[channel] = along(upper + channel) * (1 - y) + along(lower + channel) * y;
    return colour;
}

/// How many steps from a place are this vein's to read: to the edge of the area, or halfway to the next vein.
/// 0 if the line does not get out of the mask within `own` steps.
int clearSteps(cv::Point2f from, cv::Point2f step, float own, const CutScene& scene)
{
    int left = 0;
    for (int index = 1; index <= middle; ++index) {
        const cv::Point pixel = cv::Point(from + index * step) - scene.area.box.tl();
        if (!cv::Rect({}, scene.area.box.size()).contains(pixel) || scene.area.mask(pixel) == 0)
            return left == 0 ? 0 : index - 1;
        const bool inVein = scene.veins.mask(pixel) != 0;
        if (left > 0 && inVein && static_cast<float>(index) > own / limits.ownInRadii)
            return (left + index) / 2;
        if (left == 0 && !inVein)
            left = index;
        if (left == 0 && static_cast<float>(index) > own)
            return 0;
    }
    return middle;
}

/// The sum of the squared distances from their mean.
float spreadOf(std::span<const cv::Vec3f> colours)
{
    cv::Vec3f sum;
    float squares = 0;
    for (const cv::Vec3f& colour : colours) {
        sum += colour;
        squares += colour.dot(colour);
    }
    return squares - sum.dot(sum) / static_cast<float>(colours.size());
}

/// Empty unless both sides have a cut that is clear.
std::optional<MeanCut> meanOf(std::span<const Cut> cuts, float radius, float step, const CutScene& scene)
{
    MeanCut mean;
    Mean variance;
    for (const int side : {-1, 1}) {
        std::array<cv::Vec3f, middle + 1> sums{};
        float squares = 0;
        float count = 0;
        for (size_t cut = 0; cut < cuts.size(); ++cut) {
            // Each is a different part of a step aside, so that together they see what lies between the samples.
            const float aside = (static_cast<float>(cut) + 0.5F) / static_cast<float>(cuts.size()) - 0.5F;
            const cv::Point2f across = cuts[cut].across;
            const cv::Point2f at = cuts[cut].at + aside * step * across;
            const cv::Point2f stride = static_cast<float>(side) * step * across;
            const int clear = clearSteps(at, stride, (limits.ownInRadii * radius + 1) / step, scene);
            if (clear == 0)
                continue;
            std::array<cv::Vec3f, middle + 1> own;
            for (int index = 0; index <= middle; ++index)
                sums[index] += own[index] = index <= clear ? colourAt(scene.pixels, at + index * stride) : own[clear];
            squares += spreadOf(own);
            count += 1;
        }
        if (count == 0)
            return std::nullopt;
        for (int index = 0; index <= middle; ++index)
            mean.colours[middle + side * index] += sums[index] / (index == 0 ? 2 * count : count);
        variance.sum += squares - spreadOf(sums) / count;
        variance.weight += (count - 1) * middle;
    }
    mean.variance = variance.empty() ? std::numeric_limits<float>::max() : static_cast<float>(variance.value());
    return mean;
}

/// Along the line in colour from what is beside the mask to what is in it, so that a vein of any colour is a peak.
Profile profileOf(const Colours& colours, int radius)
{
    const auto meanBetween = [&](int from, int to) {
        cv::Vec3f sum;
        for (int index = from; index <= to; ++index)
            sum += colours[middle - index] + colours[middle + index];
        return sum / (to - from + 1);
    };
    const cv::Vec3f direction = cv::normalize(meanBetween(0, radius) - meanBetween(radius + 1, middle * 3 / 4));
    Profile profile{};
    std::ranges::transform(colours, profile.begin(), [&](const cv::Vec3f& colour) { return colour.dot(direction); });
    return profile;
}

/// One side of a peak, from its foot inwards. Coming from outside, it never meets a pale core.
struct Flank {
    Flank(const Profile& values, int peak, int end)
        : profile(values), top(peak), foot(peak), inward(end < peak ? 1 : -1)
    {
        for (int index = end; index != peak; index += inward)
            foot = profile[index] <= profile[foot] ? index : foot;
    }

    float depth() const { return profile[top] - profile[foot]; }

    /// Where it has risen by this share of its depth, which must not be 0.
    float placeOf(float share) const
    {
        const float level = profile[foot] + share * depth();
        int index = foot;
        while (index + inward != top && profile[index + inward] < level)
            index += inward;
        return static_cast<float>(index) +
               static_cast<float>(inward) * (level - profile[index]) / (profile[index + inward] - profile[index]);
    }

    float rise() const { return std::abs(placeOf(0.75F) - placeOf(0.25F)); }

    const Profile& profile;
    int top;
    int foot;
    int inward;
};

} // namespace

std::optional<CrossSection> crossSectionOf(std::span<const Cut> cuts, float radius, const CutScene& scene)
{
    const float step = (limits.extentInRadii * radius + limits.extentPixels) / middle;
    const std::optional<MeanCut> mean = meanOf(cuts, radius, step, scene);
    if (!mean)
        return std::nullopt;
    const int inside = cvRound(radius / step);
    const Profile profile = profileOf(mean->colours, inside);
    const auto peak = static_cast<int>(
        std::max_element(profile.begin() + middle - inside, profile.begin() + middle + inside + 1) - profile.begin());
    CrossSection section{.breadth = middle * step / 2};
    for (int round = 0; round < limits.refinements; ++round) {
        const auto endOn = [&](float side) {
            return middle + cvRound((section.offset + side * limits.reachInBreadths * section.breadth) / step);
        };
        const Flank left(profile, peak, std::clamp(endOn(-1), 0, peak - 1));
        const Flank right(profile, peak, std::clamp(endOn(1), peak + 1, sampleCount - 1));
        const auto [shallow, deep] = std::minmax({left.depth(), right.depth()});
        if (shallow < std::max(limits.leastHeight, limits.leastDepth * deep))
            return std::nullopt;
        const float from = left.placeOf(0.5F);
        const float to = right.placeOf(0.5F);
        section = {(to - from) * step, ((from + to) / 2 - middle) * step, (shallow + deep) / 2,
                   (left.rise() + right.rise()) / 2 * step / limits.quartileSpan};
    }
    section.clarity = section.height / std::sqrt(std::max(mean->variance, limits.leastHeight));
    return section;
}

} // namespace nervure

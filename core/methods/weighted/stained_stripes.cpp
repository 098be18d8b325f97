#include "core/methods/weighted/stained_stripes.h"

#include "core/base/statistics.h"
#include "core/image/log_odds.h"
#include "core/image/masks.h"
#include "core/image/spread_points.h"
#include "core/methods/vein_net/working_zoom.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <complex>

namespace nervure {
namespace {

/// When a leaf is two-toned stripes, and how its tones are read.
struct StripeLimits {
    int samples = 6000;
    double leastCoherence = 0.6; ///< Of the gradients' directions. A net of veins has under half of that.
    double leastExplained = 0.8; ///< The share of the variance that two tones explain. Grain alone gives 0.64.
    double leastSpacingPx = 5;   ///< Closer stripes are not resolved.
    double spacingPx = 26;       ///< The zoom at which they are traced, where a cross vein is a few pixels wide.
    double grainSigma = 0.03;    ///< Of the spacing.
    double lightingSigma = 3;    ///< In spacings. Slower changes are those of the lamp and the stain.
    float toneOdds = 4;          ///< The log odds of a pixel that has just the veins' tone.
};
constexpr StripeLimits limits;

/// From the middle level to either tone.
constexpr float levelsPerTone = 80;

struct Stripes {
    double spacing = 0;
    bool veinsAreDark = false;
};

TwoClasses classesOf(const cv::Mat1b& levels, const cv::Mat1b& mask)
{
    std::vector<Weighted> values;
    for (const cv::Point pixel : spreadPoints(mask, limits.samples))
        values.push_back({static_cast<double>(levels(pixel))});
    return TwoClasses::of(std::move(values));
}

/// The leaf's box with the lighting taken out.
cv::Mat1b evenlyLit(const cv::Mat& pixels, const Region& leaf, double spacing)
{
    cv::Mat1b grey;
    cv::GaussianBlur(greyOf(pixels(leaf.box)), grey, {}, std::max(0.5, limits.grainSigma * spacing));
    const cv::Size coarse(cvCeil(leaf.box.width / spacing), cvCeil(leaf.box.height / spacing));
    const auto around = [&](const cv::Mat1b& plane) {
        cv::Mat1w result;
        resampledTo(plane, coarse).convertTo(result, CV_16U, 256);
        cv::GaussianBlur(result, result, {}, limits.lightingSigma);
        return result;
    };
    cv::Mat1b lighting;
    cv::divide(around(grey & leaf.mask), around(leaf.mask), lighting, 255, CV_8U);
    cv::resize(lighting, lighting, grey.size(), 0, 0, cv::INTER_LINEAR_EXACT);
    cv::divide(grey, lighting, grey, 100);
    return grey;
}

/// The lighter tone is high.
cv::Mat1b tonesOf(const cv::Mat& pixels, const Region& leaf, double spacing)
{
    cv::Mat1b tones = evenlyLit(pixels, leaf, spacing);
    const TwoClasses classes = classesOf(tones, leaf.mask);
    const double gain = levelsPerTone / std::max(1.0, classes.means[1] - classes.threshold());
    tones.convertTo(tones, CV_8U, gain, 127.5 - gain * classes.threshold());
    return tones;
}

std::optional<Stripes> stripesOf(const cv::Mat& pixels, const Region& leaf, const cv::Mat1b& levels)
{
    const int green = pixels.channels() / 2;
    const auto greenAt = [&](cv::Point at) { return static_cast<double>(pixels.ptr(at.y, at.x)[green]); };
    std::vector<cv::Point> samples = spreadPoints(leaf.mask, limits.samples);
    for (cv::Point& sample : samples)
        sample += leaf.box.tl();
    const std::array<cv::Point, 4> ring{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    std::erase_if(samples, [&](cv::Point at) {
        return std::ranges::any_of(ring, [&](cv::Point step) { return !leaf.contains(at + 2 * step); });
    });
    std::complex<double> doubled;
    double energy = 0;
    Mean slope;
    Trend veinByTone;
    std::vector<Weighted> values;
    for (const cv::Point at : samples) {
        const std::complex gradient(greenAt(at + ring[0]) - greenAt(at + ring[1]),
                                    greenAt(at + ring[2]) - greenAt(at + ring[3]));
        doubled += gradient * gradient;
        energy += std::norm(gradient);
        slope.add(std::abs(gradient) / 2);
        veinByTone.add(greenAt(at), levels(at));
        values.push_back({greenAt(at)});
    }
    if (std::abs(doubled) <= limits.leastCoherence * energy)
        return std::nullopt;
    // From one vein to the next, the tone rises once and falls once.
    const TwoClasses raw = TwoClasses::of(std::move(values));
    const double spacing = 2 * (raw.means[1] - raw.means[0]) / slope.value();
    if (spacing < limits.leastSpacingPx ||
        classesOf(evenlyLit(pixels, leaf, spacing), leaf.mask).explained < limits.leastExplained)
        return std::nullopt;
    return Stripes{spacing, veinByTone.slope() < 0};
}

} // namespace

void followStainedStripes(Probability& probability, const Scan& scan, const LeafMap& leaves, const Resampled& working,
                          const cv::Mat1b& workingLevels, float share)
{
    std::vector<std::pair<cv::Point, Stripes>> striped;
    double zoom = probability.zoom;
    for (const Leaf& leaf : leaves.leaves) {
        const Leaf* small = working.leaves.leafAt(working.fromOriginal(leaf.inside));
        if (const std::optional<Stripes> stripes =
                small ? stripesOf(working.scan.pixels, small->region, workingLevels) : std::nullopt) {
            striped.emplace_back(leaf.inside, *stripes);
            zoom = std::max(zoom, std::min(probability.zoom * limits.spacingPx / stripes->spacing,
                                           greatestZoomFor(scan.size().area())));
        }
    }
    if (striped.empty())
        return;
    const Resampled fine(scan, leaves, zoom, Framing::Canonical);
    cv::Mat1b tones(fine.scan.size(), 0);
    for (const auto& [inside, stripes] : striped) {
        if (const Leaf* leaf = fine.leaves.leafAt(fine.fromOriginal(inside))) {
            const cv::Mat1b own = tonesOf(fine.scan.pixels, leaf->region, stripes.spacing * zoom / probability.zoom);
            cv::Mat1b(stripes.veinsAreDark ? cv::Mat1b(~own) : own)
                .copyTo(tones(leaf->region.box), dilated(leaf->region.mask, 2));
        }
    }
    tones = fine.atOriginalSize(tones);
    cv::Mat1b blend(256, 256);
    for (int level = 0; level < 256; ++level) {
        for (int tone = 0; tone < 256; ++tone) {
            const float odds = std::lerp(logOddsOf(level),
                                         limits.toneOdds * (static_cast<float>(tone) - 127.5F) / levelsPerTone, share);
            blend(level, tone) = cv::saturate_cast<uchar>(255 / (1 + std::exp(-odds)));
        }
    }
    for (const auto& [inside, stripes] : striped) {
        const Region& leaf = leaves.leafAt(inside)->region;
        cv::Mat1b levels = probability.levels(leaf.box);
        const cv::Mat1b own = tones(leaf.box);
        for (int y = 0; y < levels.rows; ++y)
            for (int x = 0; x < levels.cols; ++x)
                levels(y, x) = leaf.mask(y, x) != 0 ? blend(levels(y, x), own(y, x)) : levels(y, x);
    }
    probability.zoom = zoom;
}

} // namespace nervure

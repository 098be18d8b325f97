#include "core/synthetic/leaf_study.h"

#include "core/synthetic/drawing.h"
#include "core/synthetic/tissues.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

using drawing::blurred;

/// Gives the tissue a margin, tears and a background. Returns the lamina as a leaf finder might, a little in or out.
cv::Mat1b cutOut(PaintedTissue& tissue, const Curve& outline, Dice& dice)
{
    const int side = tissue.veins.cover.rows;
    cv::Mat1b whole(side, side, outline.empty() ? 255 : 0);
    if (!outline.empty())
        cv::fillPoly(whole, std::vector<cv::Point>(outline.begin(), outline.end()), 255);
    if (dice.chance(0.1))
        whole &= Textures(side, dice).patches(dice.size(12, 70), dice.uniform(1.6, 2.4)) < 0.5;
    if (cv::countNonZero(~whole) == 0)
        return whole;

    const cv::Mat1f inside = cv::Mat1f(whole) / 255;
    if (dice.chance(0.6))
        tissue.picture.add(clamped(3 - 3 * blurred(inside, dice.size(1, 4))),
                           tissue.contrast * dice.uniform(-1.2, 1.2));
    const cv::Mat1f soft = blurred(inside, dice.uniform(0.6, 1.8));
    tissue.picture.cover(1 - soft, cv::Vec3d::all(dice.chance(0.75) ? dice.uniform(150, 250) : dice.uniform(12, 60)));
    return soft > dice.size(0.02, 0.8);
}

cv::Mat3b photographed(PaintedTissue& tissue, Dice& dice)
{
    const Textures textures(tissue.veins.cover.rows, dice);
    const double blur = dice.size(0.35, dice.chance(0.85) ? 1.2 : 2.2);
    const double noise = tissue.contrast * dice.size(0.008, 0.09);
    Densities& picture = tissue.picture;
    for (cv::Mat1f& plane : picture.planes)
        plane = blurred(plane, blur);
    picture.add(textures.clouds(dice.size(0.9, 3)), noise);

    // Cameras and JPEG keep less of the colour than of the lightness.
    const cv::Mat1f lightness = 0.3 * picture.planes[0] + 0.6 * picture.planes[1] + 0.1 * picture.planes[2];
    const cv::Mat1f sharp =
        lightness + (dice.chance(0.25) ? dice.uniform(0.3, 1.5) : 0) * (lightness - blurred(lightness, 1.3));
    const double saturation = dice.chance(0.14) ? 0 : dice.uniform(0.7, 1.2);
    const double bleeding = dice.size(0.4, 2);
    const double colourNoise = noise * dice.size(0.1, 1.2);
    // Scanners crush the darkest channel of a dark leaf, which leaves little there but noise.
    const double black = dice.chance(0.3) ? dice.uniform(0, 12) : 0;
    const double sensorNoise = dice.uniform(0, 0.12) * black;
    for (cv::Mat1f& plane : picture.planes) {
        const cv::Mat1f speckle = saturation * textures.clouds(3 * bleeding + 2);
        cv::exp(sharp + saturation * blurred(plane - lightness, bleeding) + colourNoise * speckle, plane);
        plane += sensorNoise * speckle - black;
    }
    cv::Mat3f colours;
    cv::merge(picture.planes.data(), 3, colours);
    return colours;
}

/// How far one order's veins stand out from all else near them, in spreads of that. They may show by shade, hue or
/// relief.
double clarityOf(size_t order, const VeinMaps& maps, const LeafStudy& study)
{
    const cv::Mat1b own = (maps.marked[order] - maps.marked[order - 1] > 0.3) & study.lamina;
    const cv::Mat1f clear = cv::Mat1f(blurred(cv::Mat1f((maps.marked[order - 1] > 0) | ~study.lamina), 1.5) < 8) / 255;
    const double sigma = std::clamp(std::exp2(cv::mean(maps.logWidths, own)[0]) / 3, 0.8, 3.0);
    const auto detailOf = [&](const cv::Mat1f& plane) {
        return cv::Mat1f(clear.mul(blurred(plane, sigma) - blurred(plane, 3 * sigma)));
    };
    const cv::Mat1f shade = detailOf(cv::Mat1f(own).mul(maps.cover));
    const std::array patterns{shade, litFrom(0, shade), litFrom(CV_PI / 2, shade)};
    double clearest = 0;
    for (const cv::Matx13f& mix : {cv::Matx13f(0.3F, 0.6F, 0.1F), cv::Matx13f(1, -1, 0)}) {
        cv::Mat1f plane;
        cv::transform(cv::Mat3f(study.pixels), plane, mix);
        plane = detailOf(plane);
        double explained = 0;
        for (const cv::Mat1f& pattern : patterns)
            explained += std::pow(plane.dot(pattern), 2) / (pattern.dot(pattern) + 1e-6);
        const double rest = std::max(0.0, plane.dot(plane) - explained) / (cv::sum(clear)[0] + 1);
        clearest = std::max(clearest, std::sqrt(explained / (cv::countNonZero(own) + 1) / (rest + 0.01)));
    }
    return clearest;
}

/// Veins that are lost in the grain would teach the network to invent them.
size_t finestSeenOrder(const VeinMaps& maps, const LeafStudy& study, bool fresh)
{
    // A sparse vein can be followed through grain that a dense mesh would be lost in, the more so on cleared tissue.
    const auto leastClarity = [&](size_t order) {
        return (fresh ? 0.9 : 0.35) + 3.5 * cv::mean(maps.marked[order] - maps.marked[order - 1], study.lamina)[0];
    };
    size_t order = maps.marked.size() - 1;
    while (order > 2 && clarityOf(order, maps, study) < leastClarity(order))
        --order;
    return order;
}

} // namespace

LeafStudy generateStudy(uint64_t seed, int sidePx)
{
    Dice dice{seed};
    const double kind = dice.uniform();
    const bool blade = kind < 0.6;
    const bool field = !blade && kind < 0.9;
    StudyPlan plan = blade ? planBlade(sidePx, dice) : field ? planField(sidePx, dice) : planGrass(sidePx, dice);
    // Bare tissue teaches that there need not be any veins.
    if (dice.chance(0.02))
        plan.veins.clear();
    const bool fresh = dice.chance(blade ? 0.85 : 0.12);
    PaintedTissue tissue = (fresh ? paintFresh : paintCleared)(plan, sidePx, dice);

    LeafStudy study{.hasOrders = plan.hasOrders};
    study.lamina = cutOut(tissue, plan.outline, dice);
    study.pixels = photographed(tissue, dice);

    study.veins = cv::Mat1b(tissue.veins.marked[finestSeenOrder(tissue.veins, study, fresh)] * 255) & study.lamina;
    study.majorVeins = cv::Mat1b(tissue.veins.major() * 255) & study.lamina;
    study.logWidths = tissue.veins.logWidths;
    return study;
}

} // namespace nervure

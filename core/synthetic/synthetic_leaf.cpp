#include "core/synthetic/synthetic_leaf.h"

#include "core/base/random.h"
#include "core/image/masks.h"
#include "core/synthetic/drawing.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

using namespace drawing;

/// The blade bulges between its veins, and the light comes from the top left.
cv::Mat1f relief(const cv::Mat1f& major, const cv::Mat1f& rungs, double unit)
{
    const cv::Mat1f height = -26 * blurred(major, 13 * unit) - 4 * blurred(rungs, 6 * unit);
    cv::Mat1f dx;
    cv::Mat1f dy;
    cv::Sobel(height, dx, CV_32F, 1, 0, 3, unit / 8);
    cv::Sobel(height, dy, CV_32F, 0, 1, 3, unit / 8);
    return 1 + 0.3 * dx + 0.35 * dy;
}

void drawRuler(cv::Mat3b& picture, double unit)
{
    const double pxPerMm = 1000 / SyntheticLeaf::umPerPx;
    const int millimetres = static_cast<int>(picture.rows * 0.7 / pxPerMm) / 10 * 10;
    const cv::Point origin(cvRound(picture.cols * 0.9), picture.rows / 7);
    const cv::Rect body(origin.x, origin.y - cvRound(25 * unit), cvRound(62 * unit),
                        cvRound(millimetres * pxPerMm + 50 * unit));
    const cv::Scalar ink = cv::Scalar::all(45);
    cv::rectangle(picture, body, {222, 226, 231}, cv::FILLED);
    cv::rectangle(picture, body, cv::Scalar::all(165));
    for (int mm = 0; mm <= millimetres; ++mm) {
        const cv::Point tick = origin + cv::Point(0, cvRound(mm * pxPerMm));
        cv::line(picture, tick, tick + cv::Point(cvRound((mm % 10 == 0 ? 26 : mm % 5 == 0 ? 19 : 12) * unit), 0), ink);
        if (mm % 10 == 0)
            cv::putText(picture, mm == 0 ? "cm" : std::to_string(mm / 10), tick + cv::Point(cv::Point2d(31, 5) * unit),
                        cv::FONT_HERSHEY_SIMPLEX, 0.5 * unit, ink, 1, cv::LINE_AA);
    }
}

} // namespace

SyntheticLeaf generateLeaf(uint64_t seed, const SyntheticOptions& options)
{
    const cv::Size size(options.height * 3 / 4, options.height);
    const double unit = options.height / 1200.0;
    const LeafPlan plan =
        planLeaf(seed, {size.width * (options.ruler ? 0.45 : 0.5), size.height * 0.5}, size.height * 0.92);
    Random random{seed, 1};

    Stencil leaf(size);
    Stencil spots(size);
    leaf.fill(plan.outline);
    leaf.draw(plan.petiole);
    leaf.fill(blob(plan.blemishes.front(), 12 * unit, random), 0);
    spots.fill(blob(plan.blemishes.front(), 16 * unit, random));
    for (const cv::Point2d& centre : plan.blemishes)
        spots.fill(blob(centre, random.uniform(2, 7) * unit, random));
    const cv::Mat1f lamina = leaf.coverage();
    const cv::Mat1f major = veinCoverage(plan, size, 1, 2);
    const cv::Mat1f rungs = veinCoverage(plan, size, 3, 3);
    const cv::Mat1f mesh = veinCoverage(plan, size, 4, 4);

    const auto warmth = static_cast<float>(random.uniform(-8, 10));
    cv::Mat3f blade(size, cv::Vec3f(60 + warmth, 104, 44 - warmth / 2));
    tint(blade, {98, 128, 48}, 0.2 + 0.22 * noise(size, 190 * unit, random) + 2 * blurred(major, 6 * unit));
    tint(blade, {124, 156, 84}, 0.4 * mesh);
    tint(blade, {142, 170, 92}, 0.62 * rungs);
    tint(blade, {184, 200, 118}, 0.86 * major);
    tint(blade, {168, 156, 58}, 1.5 * blurred(spots.coverage(), 5 * unit));
    tint(blade, {92, 60, 34}, blurred(spots.coverage(), unit));
    tint(blade, {52, 72, 30}, 0.9 * (1 - blurred(lamina, 2 * unit)));
    shade(blade, relief(major, rungs, unit) + 0.03 * noise(size, 22 * unit, random));
    shade(blade, 1 + 0.045 * noise(size, 2.5 * unit, random));

    cv::Mat3b sheet(size, options.background);
    if (options.ruler)
        drawRuler(sheet, unit);
    cv::Mat3f picture = sheet;
    cv::Mat1f shadow;
    cv::warpAffine(blurred(lamina, 4 * unit), shadow, cv::Matx23d(1, 0, 2 * unit, 0, 1, 3 * unit), size);
    shade(picture, (1 - 0.22 * shadow).mul(1 - lamina));
    shade(blade, lamina);
    picture += blade;
    cv::GaussianBlur(picture, picture, {}, 0.55);
    shade(picture, 1 + 0.012 * noise(size, 1, random));

    const cv::Mat1b inLeaf = lamina > 0.5;
    return {picture, inLeaf, inLeaf & (cv::max(major, cv::max(rungs, mesh)) > 0.5), inLeaf & (major > 0.5)};
}

LabelMap exampleStrokes(const SyntheticLeaf& leaf, uint64_t seed)
{
    constexpr int strokesOfEachClass = 22;
    const int reach = leaf.pixels.rows / 50;
    const cv::Mat1b blade = leaf.lamina & ~dilated(leaf.majorVeins, 2);
    Random random{seed, 2};
    cv::Mat1b labels(leaf.pixels.size(), 0);
    for (const Label label : {Label::NotVein, Label::Vein}) {
        const cv::Mat1b& allowed = label == Label::Vein ? leaf.majorVeins : blade;
        std::vector<cv::Point> places;
        cv::findNonZero(allowed, places);
        for (int i = 0; i < strokesOfEachClass; ++i) {
            const cv::Point centre = places[random.below(places.size())];
            const double angle = random.uniform(0, CV_2PI);
            const cv::Point half(reach * cv::Point2d(std::cos(angle), std::sin(angle)));
            cv::Mat1b brush(labels.size(), 0);
            if (label == Label::Vein)
                cv::circle(brush, centre, reach * 2 / 3, 255, cv::FILLED);
            else
                cv::line(brush, centre - half, centre + half, 255, std::max(3, reach / 4));
            labels.setTo(static_cast<int>(label), brush & allowed);
        }
    }
    return LabelMap(labels);
}

} // namespace nervure

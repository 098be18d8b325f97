#include "core/synthetic/leaf_study.h"

#include "core/synthetic/drawing.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

using namespace drawing;

constexpr int orderCount = 4;

double spreadBetween(Random& random, double least, double most)
{
    return least * std::pow(most / least, random.uniform());
}

/// A leaf's plan as one picture shows it.
struct View {
    LeafPlan plan;
    double unit = 1;                           ///< Pixels to a thousandth of the blade's length.
    std::array<double, orderCount> widthsPx{}; ///< A usual vein of each order.
};

View randomView(uint64_t seed, int sidePx, bool cleared, double shrink, Random& random)
{
    constexpr double length = 1130;
    View view{planLeaf(seed, {}, length),
              shrink * (cleared ? spreadBetween(random, 1.2, 5.5) : spreadBetween(random, 0.4, 2.6))};
    // Fine veins are broad in a stained leaf, and major ones in some species.
    const double fine = cleared ? random.uniform(2, 6.5) : random.uniform(0.8, 1.6);
    const double major = cleared ? spreadBetween(random, 1.5, 7) : spreadBetween(random, 0.4, 2);
    const std::array gains{major, std::max(std::min(major, 3.5), 0.55 * fine), fine, fine};
    const std::array usualWidths{7.0, 3.0, 1.6, 1.1};
    for (size_t order = 0; order < orderCount; ++order)
        view.widthsPx[order] = usualWidths[order] * gains[order] * view.unit;

    const double x = random.normal(0, cleared ? 55 : 120);
    const cv::Point2d centre(x, random.uniform(-300, 330));
    const double angle = random.uniform(0, CV_2PI);
    const cv::Matx22d turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
    const double waves = random.uniform(0, 4);
    const auto place = [&](Curve& curve) {
        for (cv::Point2d& point : curve) {
            const cv::Point2d wander(std::sin(point.y / 19 + 2 * std::sin(point.x / 47)),
                                     std::sin(point.x / 23 + 2 * std::sin(point.y / 41)));
            point = view.unit * (turn * (point + waves * wander - centre)) + cv::Point2d(sidePx, sidePx) / 2;
        }
    };
    place(view.plan.outline);
    const double freeEndings = random.uniform(0, 0.55);
    // The mesh takes no notice of the rungs, and when both are broad they leave only slivers between them.
    if (cleared)
        std::erase_if(view.plan.veins, [&](const PlannedVein& vein) { return vein.order == 3 && random.chance(0.8); });
    view.plan.veins.push_back(view.plan.petiole);
    view.plan.petiole = {};
    for (PlannedVein& vein : view.plan.veins) {
        if (vein.order == orderCount && random.chance(freeEndings))
            vein.path.resize(random.chance(0.5) ? 0 : 3 + random.below(4));
        place(vein.path);
        const double gain = view.unit * gains[vein.order - 1] * random.uniform(0.8, 1.2);
        vein.startWidth *= gain;
        vein.endWidth *= gain;
    }
    return view;
}

/// Changes of lightness, redness and blueness, as shares of the blade's colour.
class Paint {
public:
    explicit Paint(cv::Size size) : m_planes{cv::Mat1f(size, 0.F), cv::Mat1f(size, 0.F), cv::Mat1f(size, 0.F)} {}

    void add(const cv::Mat1f& amount, const cv::Vec3d& colour)
    {
        for (int i = 0; i < 3; ++i)
            cv::scaleAdd(amount, colour[i], m_planes[i], m_planes[i]);
    }

    /// Cameras and JPEG blur colour more than lightness.
    cv::Mat3f over(const cv::Vec3f& blade, double colourBlur) const
    {
        cv::Mat3f gains;
        cv::merge(std::vector<cv::Mat>{m_planes[0], blurred(m_planes[1], colourBlur), blurred(m_planes[2], colourBlur)},
                  gains);
        cv::transform(gains, gains, cv::Matx33f(1, 0.7F, -0.2F, 1, -0.35F, -0.1F, 1, 0, 1.2F));
        cv::exp(gains, gains);
        cv::multiply(gains, cv::Scalar(blade), gains);
        return gains;
    }

private:
    std::array<cv::Mat1f, 3> m_planes;
};

cv::Vec3d randomColour(Random& random, double lightness, double colourfulness)
{
    const double redness = random.normal(0, colourfulness);
    return {lightness, redness, random.normal(0, colourfulness)};
}

cv::Mat3f blurredColours(const cv::Mat3f& picture, double sigma)
{
    cv::Mat3f result;
    cv::GaussianBlur(picture, result, {}, sigma);
    return result;
}

/// Cells, hairs, mottling and spots. Returns the amplitude of the fine grain, which veins must stand out from.
double addTexture(Paint& paint, const cv::Mat1f& major, bool cleared, Random& random)
{
    const cv::Size size = major.size();
    const double grain = cleared ? spreadBetween(random, 0.04, 0.22) : spreadBetween(random, 0.02, 0.08);
    const cv::Mat1f rough = 1 - random.uniform(0, 0.8) * major;
    for (const double blotch : {random.uniform(1.2, 2.5), random.uniform(2.5, 6), random.uniform(6, 14)}) {
        const double amplitude = grain * random.uniform(0.2, 1) * std::min(1.0, 5 / blotch);
        paint.add(noise(size, blotch, random).mul(rough), amplitude * randomColour(random, 1, 0.25));
    }
    for (const cv::Vec3d& axis : {cv::Vec3d(0, 1, 0), cv::Vec3d(0, 0, 1)})
        paint.add(noise(size, random.uniform(2, 6), random), grain * random.uniform(0.15, 0.6) * axis);
    for (const double blotch : {30.0, 70.0, 160.0}) {
        const double amplitude = random.uniform(0, 0.2 * std::min(grain, 0.06) * std::sqrt(blotch));
        paint.add(noise(size, blotch, random), amplitude * randomColour(random, 1, 0.6));
    }
    return grain;
}

void addSpots(Paint& paint, cv::Size size, Random& random)
{
    Stencil spots(size);
    const double radius = spreadBetween(random, 2, 11);
    for (auto left = static_cast<int>(spreadBetween(random, 30, 3500) / radius); left > 0; --left) {
        const double x = random.uniform(0, size.width);
        const cv::Point2d centre(x, random.uniform(0, size.height));
        // Lesions run together in clusters.
        for (uint64_t part = random.below(4) + 1; part > 0; --part) {
            const double across = random.normal(0, radius);
            const cv::Point2d offset(across, random.normal(0, radius));
            spots.fill(blob(centre + offset, radius * spreadBetween(random, 0.3, 1.2), random));
        }
    }
    const double lightness = random.uniform(-0.7, 0.4);
    const cv::Mat1f amount = blurred(spots.coverage(), random.uniform(0.5, 2));
    paint.add(amount, randomColour(random, lightness, 0.15));
}

/// Light from one side on a blade that bulges between its veins, and on veins that stand proud or lie sunk.
void addRelief(Paint& paint, const View& view, const std::array<cv::Mat1f, orderCount>& veins, double contrast,
               Random& random)
{
    const double angle = random.uniform(0, CV_2PI);
    for (size_t order = 0; order < 3; ++order) {
        for (const double reach : {0.35, 2.5}) {
            const double sigma = std::clamp(reach * view.widthsPx[order], 0.8, 20.0);
            cv::Mat1f dx;
            cv::Mat1f dy;
            cv::Sobel(blurred(veins[order], sigma), dx, CV_32F, 1, 0, 3, sigma / 3);
            cv::Sobel(blurred(veins[order], sigma), dy, CV_32F, 0, 1, 3, sigma / 3);
            paint.add(std::cos(angle) * dx + std::sin(angle) * dy,
                      {random.normal(0, 0.7 * contrast / static_cast<double>(order + 1)), 0, 0});
        }
    }
}

LeafStudy paintedStudy(const View& view, int sidePx, bool cleared, Random& random)
{
    const cv::Size size(sidePx, sidePx);
    std::array<cv::Mat1f, orderCount> veins;
    for (int order = 1; order <= orderCount; ++order)
        veins[order - 1] = veinCoverage(view.plan, size, order, order);
    Stencil outline(size);
    outline.fill(view.plan.outline);

    Paint paint(size);
    const double grain =
        addTexture(paint, cleared ? cv::Mat1f(cv::min(veins[0] + veins[1] + veins[2] + veins[3], 1.0)) : veins[0],
                   cleared, random);
    const double contrast =
        std::min(0.9, grain * (cleared ? spreadBetween(random, 2, 12) : spreadBetween(random, 1.8, 12)));
    const double lightness = random.chance(cleared ? 0.2 : 0.6) ? 1 : -1;
    const double plainness = cleared || random.chance(0.75) ? 1 : random.uniform(0.1, 0.6);
    const cv::Vec3d colour = cv::normalize(randomColour(random, lightness * plainness, 0.35));
    const double fading = cleared ? random.uniform(0.8, 1) : random.uniform(0.3, 0.85);
    // Against the light, thick veins can be dark where thin ones are pale.
    const size_t opposedOrders = cleared || random.chance(0.65) ? 0 : 1 + random.below(2);
    const double halo = cleared || random.chance(0.5) ? 0 : random.uniform(-0.8, 0.5);

    cv::Mat1b labels(size, static_cast<int>(Label::NotVein));
    cv::Mat1f coarser(size, 0.F);
    cv::Mat1b plain(size, 0);
    for (size_t order = 0; order < orderCount; ++order) {
        const double width = view.widthsPx[order];
        const double strength = contrast * std::pow(fading, static_cast<double>(order) * (order > 1 ? 1 : 0.5));
        const cv::Mat1f own = veins[order].mul(1 - coarser);
        const cv::Mat1f unevenness = 1 + (cleared ? 0.15 : 0.35) * noise(size, 40, random);
        cv::Vec3d tone = strength * (colour + randomColour(random, 0, 0.1));
        tone[0] *= order < opposedOrders ? -1 : 1;
        paint.add(blurred(own, 0.3 + width * random.uniform(0, 0.12)).mul(unevenness), tone);
        paint.add(blurred(own, std::min(1 + 0.8 * width, 20.0)), halo * tone);
        coarser += own;

        // A hair-thin vein is labelled as wide as a pen would trace it.
        const cv::Mat1b drawn = blurred(veins[order], 0.7) > std::min(0.5, 0.16 * width);
        const bool resolved = order + 1 < orderCount || view.unit > 0.9;
        const double clarity = resolved ? strength * std::min(width + 0.3, 2 * std::sqrt(width)) / grain : 0;
        if (clarity > 3.5)
            plain |= drawn;
        else if (clarity > 2)
            labels.setTo(0, drawn);
    }
    labels.setTo(static_cast<int>(Label::Vein), plain);
    if (!cleared && random.chance(0.6))
        addRelief(paint, view, veins, contrast, random);
    if (random.chance(cleared ? 0.15 : 0.5))
        addSpots(paint, size, random);
    if (!cleared && random.chance(0.35)) {
        // A lobe that lies over another, a shadow or a scar.
        Stencil patch(size);
        const double x = random.uniform(0, sidePx);
        const cv::Point2d centre(x, random.uniform(0, sidePx));
        patch.fill(blob(centre, random.uniform(15, 90), random));
        const cv::Mat1f amount = blurred(patch.coverage(), spreadBetween(random, 1, 8));
        paint.add(amount, randomColour(random, random.uniform(-1, 0.4), 0.1));
    }
    const cv::Mat1f lamina = outline.coverage();
    const cv::Mat1f rim = 1 - blurred(lamina, random.uniform(1.5, 6));
    paint.add(rim, randomColour(random, random.normal(0, 0.4), 0.2));

    const auto level = [&](double least, double most) { return static_cast<float>(random.uniform(least, most)); };
    const cv::Vec3f blade{level(50, 150), level(70, 150), level(20, 120)};
    cv::Mat3f picture = paint.over(blade * spreadBetween(random, 0.35, 1.3), random.uniform(0.5, 1.8));
    tint(picture, cv::Vec3f::all(random.chance(0.7) ? 240 : 15), 1 - lamina);
    // Light from the background bleeds into the margin, and cameras sharpen.
    picture += random.uniform(0, 0.3) * (blurredColours(picture, random.uniform(2, 7)) - picture);
    picture = blurredColours(picture, spreadBetween(random, 0.35, 1.3));
    picture += std::max(0.0, random.uniform(-1, 0.8)) * (picture - blurredColours(picture, 1.5));
    shade(picture, 1 + grain * random.uniform(0.05, 0.3) * noise(size, 1, random));
    cv::Mat3b pixels = picture;
    if (random.chance(0.12))
        cv::transform(pixels, pixels, cv::Matx33f::all(1.F / 3));
    return {pixels, lamina > 0.5, LabelMap(labels)};
}

} // namespace

LeafStudy generateStudy(uint64_t seed, int sidePx)
{
    Random random{seed, 3};
    const bool cleared = random.chance(0.25);
    // Images with hair-thin veins are enlarged for the rules, and their grain with them.
    const bool enlarged = random.chance(0.22);
    const int paintedPx = enlarged ? sidePx / 2 : sidePx;
    LeafStudy study =
        paintedStudy(randomView(seed, paintedPx, cleared, enlarged ? 0.55 : 1, random), paintedPx, cleared, random);
    if (enlarged) {
        cv::Mat1b labels;
        cv::resize(study.labels.dense(), labels, {sidePx, sidePx}, 0, 0, cv::INTER_NEAREST);
        cv::resize(study.lamina, study.lamina, labels.size(), 0, 0, cv::INTER_NEAREST);
        cv::resize(study.pixels, study.pixels, labels.size(), 0, 0, cv::INTER_CUBIC);
        study.labels = LabelMap(labels);
    }
    return study;
}

} // namespace nervure

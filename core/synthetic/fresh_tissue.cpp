#include "core/synthetic/tissues.h"

#include "core/synthetic/drawing.h"
#include "core/synthetic/vein_grower.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

using drawing::blurred;

cv::Vec3d jittered(const cv::Vec3d& colour, double spread, Dice& dice)
{
    return colour + cv::Vec3d{dice.normal(0, spread), dice.normal(0, spread), dice.normal(0, spread)};
}

cv::Vec3d bladeColour(Dice& dice)
{
    const double green = dice.size(35, 170);
    const double redness = dice.chance(0.82) ? dice.uniform(0.4, 1) : dice.uniform(1, 1.5);
    return {green * redness, green, green * dice.size(0.08, 0.8)};
}

/// Most veins are paler and yellower than the blade. Some are darker, and some differ only in hue.
cv::Vec3d veinChange(Dice& dice)
{
    const double kind = dice.uniform();
    if (kind < 0.74)
        return jittered({1.15, 0.85, dice.uniform(-0.1, 1.5)}, 0.13, dice);
    if (kind < 0.86)
        return jittered({-0.8, -0.85, -0.7}, 0.2, dice);
    return jittered({0.6, dice.uniform(-0.6, 0.1), dice.uniform(-0.8, 0.4)}, 0.15, dice);
}

struct Painter {
    Densities& picture;
    const VeinMaps& maps;
    const Textures& textures;
    Dice& dice;
    double contrast;
    double light; ///< Its heading.

    void veins()
    {
        const cv::Mat1f stain =
            maps.stain.mul(cv::max(1 + dice.uniform(0.05, 0.4) * textures.clouds(dice.size(20, 150)), 0.1));
        const cv::Vec3d change = contrast * veinChange(dice);
        const bool embossed = dice.chance(0.45);
        const double tint = embossed && dice.chance(0.5) ? dice.uniform(0.1, 0.6) : 1;
        picture.add(stain, tint * change);
        // The thickest veins often have a colour of their own, and on a light box are dark among pale ones.
        if (dice.chance(0.3))
            picture.add(clamped((maps.stain - dice.uniform(0.4, 0.7)) * 4).mul(maps.major()),
                        contrast * veinChange(dice) - tint * change);
        if (dice.chance(0.4))
            picture.add(maps.core, dice.uniform(-0.8, 0.5) * change);
        if (dice.chance(0.35))
            picture.add(maps.sheath, dice.uniform(-0.45, 0.3) * change);
        if (dice.chance(0.25))
            picture.add(blurred(stain, dice.size(2, 7)), dice.uniform(-0.8, 1.5) * change);
        if (embossed) {
            const cv::Mat1f heights = stain + dice.uniform(0, 3) * maps.core;
            const cv::Mat1f slope = litFrom(light, blurred(heights, dice.uniform(0.6, 1.4)));
            const double depth = contrast * dice.uniform(1.5, 4.5);
            picture.add(cv::max(slope, 0), depth * dice.uniform(0.3, 1));
            picture.add(cv::min(slope, 0), depth);
        }
        if (dice.chance(0.25))
            picture.add(maps.major().mul(textures.clouds(dice.size(1.5, 4))), contrast * dice.uniform(0.1, 0.6));
    }

    void relief()
    {
        if (dice.chance(0.4)) {
            const cv::Mat1f quilt = blurred(maps.stain, dice.size(2, 7));
            picture.add(withUnitSpread(litFrom(light, quilt)), dice.sign() * contrast * dice.size(0.05, 0.35));
        }
        if (dice.chance(0.35) && cv::countNonZero(maps.major() > 0.5) > 0) {
            cv::Mat1f pleats;
            cv::distanceTransform(maps.major() < 0.5, pleats, cv::DIST_L2, cv::DIST_MASK_5);
            picture.add(litFrom(light, blurred(pleats, dice.size(1, 6))), dice.sign() * contrast * dice.size(0.1, 0.7));
        }
        for (int left = dice.chance(0.3) ? dice.count(1, 2) : 0; left > 0; --left)
            picture.add(textures.fold(), contrast * dice.size(0.3, 1.6));
        // A blade that was pressed flat has wrinkles, and shadows where it lifts.
        if (dice.chance(0.3)) {
            const cv::Mat1f wrinkles = cv::max(textures.streaks(dice.size(7, 35), dice.angle()), 0);
            picture.add(wrinkles.mul(clamped(textures.clouds(120) + 0.2)), -contrast * dice.size(0.3, 1.8));
        }
        picture.add(textures.clouds(dice.size(40, 200)), jittered({1, 1, 1}, 0.3, dice) * dice.size(0.02, 0.22));
    }

    void grain()
    {
        const double spread = contrast * dice.size(0.04, 0.36);
        const cv::Mat1f bare = 1 - dice.uniform(0, 0.8) * maps.cover;
        const double kind = dice.uniform();
        const cv::Mat1f fine = kind < 0.5    ? textures.clouds(dice.size(1.2, 5))
                               : kind < 0.72 ? textures.cells(dice.size(3, 8))
                                             : textures.streaks(dice.size(1.5, 4), light + CV_PI / 2);
        picture.add(fine.mul(bare), dice.sign() * spread * jittered({1, 1, 1}, 0.2, dice));
        picture.add(textures.clouds(dice.size(5, 25)),
                    spread * dice.uniform(0.1, 0.9) * jittered({1, 0.9, 0.8}, 0.3, dice));
    }

    void blemishes()
    {
        const cv::Mat1f between = 1 - dice.uniform(0, 1) * maps.cover;
        if (dice.chance(0.4)) {
            const double size = dice.size(3, 25);
            const cv::Mat1f lesions =
                textures.patches(size, dice.uniform(1, 2.4)).mul(clamped(textures.clouds(90) + 0.7));
            picture.add(lesions.mul(between),
                        dice.sign() * contrast * dice.size(0.4, 3) * jittered({1, 0.9, 0.8}, 0.3, dice));
        }
        if (dice.chance(0.4))
            picture.add(textures.spots(cvRound(dice.size(3, 300)), dice.size(0.6, 3.5), false),
                        dice.sign() * contrast * dice.size(0.5, 3));
        if (dice.chance(0.12))
            picture.add(textures.spots(dice.count(1, 6), dice.size(4, 18), dice.chance(0.5)),
                        contrast * jittered({-1, -1.5, -1}, 0.8, dice));
        if (dice.chance(0.12))
            picture.cover(textures.patches(dice.size(40, 160), dice.uniform(0, 1)).mul(between) *
                              dice.uniform(0.3, 0.7),
                          dice.chance(0.75) ? cv::Vec3d(235, 230, 160) : cv::Vec3d(70, 25, 35));
    }

    void sheen()
    {
        const cv::Vec3d white(235, 238, 240);
        if (dice.chance(0.18))
            picture.cover(textures.hairs(cvRound(dice.size(10, 900)), dice.size(4, 16), 1) * contrast *
                              dice.uniform(0.2, 0.8),
                          white);
        if (dice.chance(0.3)) {
            const cv::Mat1f facing = textures.clouds(dice.size(25, 120)) +
                                     dice.uniform(0, 0.7) * withUnitSpread(litFrom(light, blurred(maps.stain, 2.5)));
            const cv::Mat1f sparkle =
                cv::max(dice.uniform(0, 1) + dice.uniform(0.1, 1) * textures.clouds(dice.size(1.5, 4)), 0);
            picture.cover(
                clamped(clamped(facing - dice.uniform(0.2, 1.2)).mul(sparkle) * contrast * dice.uniform(0.2, 0.9)),
                white);
        }
    }
};

} // namespace

PaintedTissue paintFresh(const StudyPlan& plan, int sidePx, Dice& dice)
{
    const double contrast = dice.size(0.1, 0.9);

    const Prominence prominence{plan.greatestWidth * dice.uniform(0.2, 0.65), dice.uniform(0.15, 1.1)};
    const cv::Vec3d blade = bladeColour(dice);
    PaintedTissue tissue{Densities(sidePx, blade), VeinMaps(plan, sidePx, prominence, dice), contrast};
    const Textures textures(sidePx, dice);
    Painter painter{tissue.picture, tissue.veins, textures, dice, contrast, dice.angle()};
    painter.veins();
    painter.relief();
    painter.grain();
    painter.blemishes();
    painter.sheen();
    return tissue;
}

} // namespace nervure

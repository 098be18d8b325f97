#include "core/synthetic/tissues.h"

#include "core/synthetic/drawing.h"

namespace nervure {
namespace {

using drawing::blurred;

/// How much of red, green and blue it takes out: safranin, a brown tannin, iodine, a blue dye, or none in particular.
cv::Vec3d stainOf(Dice& dice)
{
    const auto stains = std::to_array<cv::Vec3d>(
        {{0.45, 1.35, 0.8}, {0.6, 1.25, 0.7}, {0.7, 1, 1.3}, {0.55, 1, 2}, {1.3, 1, 0.55}, {1, 1.15, 0.75}, {1, 1, 1}});
    const cv::Vec3d& stain = stains.at(dice.below(stains.size()));
    const double purity = dice.uniform(0.3, 1.1);
    return purity * stain + cv::Vec3d::all(1 - purity);
}

struct Painter {
    Densities& picture;
    const VeinMaps& maps;
    const Textures& textures;
    Dice& dice;
    cv::Vec3d ink; ///< What the plainest veins add.
    double finestWidth;
    double finestProminence;

    void veins()
    {
        const cv::Mat1f take =
            cv::max(1 + dice.uniform(0.03, 0.4) * textures.clouds(finestWidth * dice.size(4, 30)), 0.08);
        const double softness = std::min(4.0, 0.3 + finestWidth * dice.uniform(0, 0.28));
        picture.add(blurred(maps.stain.mul(take), softness), ink);
        if (dice.chance(0.45)) {
            const cv::Mat1f core = clamped((maps.core - dice.uniform(0.3, 0.8)) * 6);
            // The bundle's vessels may show in only the largest veins.
            const cv::Mat1f large =
                cv::Mat1f(maps.logWidths > (dice.chance(0.5) ? std::log2(1.15 * finestWidth) : 0)) / 255;
            picture.add(blurred(core.mul(large), softness), -dice.uniform(0.1, 0.9) * ink);
        } else if (dice.chance(0.5)) {
            picture.add(maps.core, dice.uniform(0, 0.6) * ink);
        }
        if (dice.chance(0.5)) {
            const cv::Mat1f patchy =
                cv::max(1 + dice.uniform(0, 0.8) * textures.clouds(finestWidth * dice.size(1, 8)), 0);
            picture.add(blurred(maps.sheath.mul(patchy), softness), dice.uniform(-1.1, 0.35) * ink);
        }
        if (dice.chance(0.15))
            picture.add(litFrom(dice.angle(), blurred(maps.stain, 1 + softness)),
                        dice.uniform(0.5, 2) * (1 + softness) * ink);
        picture.add(textures.clouds(dice.size(30, 200)), dice.size(0.02, 0.35) * ink);
    }

    void cells()
    {
        // Wider veins can still be followed through coarser and stronger cells.
        const double spread = finestProminence * dice.size(0.04, std::min(1.2, 0.2 + 0.22 * finestWidth));
        const double pitch = std::clamp(finestWidth * dice.size(0.4, 2.2), 2.0, 40.0);
        const cv::Mat1f pattern = pitch > 3 && dice.chance(0.6) ? textures.cells(pitch) : textures.clouds(pitch);
        const cv::Mat1f inFocus = cv::max(1 + dice.uniform(0, 0.45) * textures.clouds(dice.size(30, 150)), 0.1);
        const cv::Mat1f bare = 1 - dice.uniform(0.3, 1) * clamped(maps.stain * dice.uniform(1, 2));
        picture.add(pattern.mul(inFocus).mul(bare), dice.sign() * spread * ink);
        picture.add(textures.clouds(pitch * dice.size(2, 6)), spread * dice.uniform(0, 0.4) * ink);
        // The epidermis lies over the veins, and its cells are larger and fainter.
        if (dice.chance(0.2) && finestWidth > 3)
            picture.add(textures.cells(std::min(45.0, finestWidth * dice.uniform(1.2, 3))),
                        finestProminence * dice.size(0.03, 0.2) * ink);
    }

    void debris()
    {
        const double unit = std::min(finestWidth, 12.0);
        if (dice.chance(0.5))
            picture.add(textures.spots(cvRound(dice.size(2, 5 + 500 / (unit * unit))), unit * dice.size(0.4, 2),
                                       dice.chance(0.15)),
                        (dice.chance(0.8) ? 1 : -0.5) * dice.size(0.4, 2) * ink);
        if (dice.chance(0.12))
            picture.add(textures.spots(dice.count(1, 3), unit * dice.size(2, 7), true), -dice.size(0.2, 1.2));
        if (dice.chance(0.15))
            picture.add(textures.hairs(cvRound(dice.size(3, 10 + 300 / unit)), unit * dice.size(2, 6), unit * 0.35),
                        finestProminence * dice.size(0.3, 1.3) * ink);
        if (dice.chance(0.2))
            picture.add(textures.patches(unit * dice.size(4, 25), dice.uniform(0.7, 2)), dice.uniform(-0.4, 0.7) * ink);
        if (dice.chance(0.1))
            picture.add(textures.fold(), -dice.size(0.15, 0.6) * ink);
    }
};

} // namespace

PaintedTissue paintCleared(const StudyPlan& plan, int sidePx, Dice& dice)
{
    const double contrast = dice.size(0.15, 2.4);
    const cv::Vec3d stain = stainOf(dice);
    // An X-ray or a dark field shows pale veins on black.
    const bool pale = dice.chance(0.12);
    const cv::Vec3d ink = (pale ? std::min(contrast, 1.2) : -contrast) * stain;
    cv::Vec3d ground;
    cv::exp(-dice.size(0.05, 1) * stain, ground);
    const Prominence prominence{std::min(plan.greatestWidth, plan.finestWidth * dice.size(1, 5)),
                                dice.uniform(0, 0.75)};
    PaintedTissue tissue{Densities(sidePx, ground * (pale ? dice.uniform(25, 70) : dice.uniform(130, 250))),
                         VeinMaps(plan, sidePx, prominence, dice), contrast};
    const Textures textures(sidePx, dice);
    Painter painter{tissue.picture,
                    tissue.veins,
                    textures,
                    dice,
                    ink,
                    std::max(plan.finestWidth, 1.5),
                    prominence.of(plan.finestWidth)};
    painter.veins();
    painter.cells();
    painter.debris();
    return tissue;
}

} // namespace nervure

#include "core/traits/leaf_traits.h"

#include "core/base/message.h"
#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/traits/architecture.h"
#include "core/traits/mesh_traits.h"
#include "core/traits/parallel_traits.h"
#include "core/traits/vein_traits.h"

#include <array>
#include <map>

namespace nervure {
namespace {

/// When a blade is measured, and how much around it is seen.
struct BladeLimits {
    double mostOnFrame = 0.01; ///< Of the outline. With more on the frame, part of the blade is missing.
    int viewDivisor = 4;       ///< Areoles are tried beyond the margin by the shorter side over this.
};
constexpr BladeLimits limits;

/// When a leaf gets a warning. The messages quote some of these.
struct WarningLimits {
    double leastMedianWidth = 3;   ///< In pixels. Thinner veins are at the limit of the resolution.
    double mostLineWidth = 1.8;    ///< In pixels. A line of single pixels measures less at any angle.
    double denseLength = 40;       ///< In leaf sizes. The first three orders alone are not so long.
    double leastFineShare = 0.5;   ///< Of the length, beyond order 2. A small leaf has that with few areoles.
    double leastUnevenness = 0.45; ///< VLA times the mean distance to a vein. An even mesh has a third at most.
    double leastAreoles = 100;     ///< Large veins and creases close some loops, but minor veins hundreds.
    double openAreaDivisor = 5;    ///< One open space over the area over this is no part of the mesh.
};
constexpr WarningLimits warnAt;

void addBlade(LeafTraits& traits, const Venation& venation)
{
    const Outline& outline = venation.outline;
    traits.petioleLength =
        venation.petiole ? venation.petiole->length : Value::because(NERVURE_TR("no petiole was found"));
    if (venation.isField || outline.shareOnFrame > limits.mostOnFrame) {
        traits.bladeArea = traits.bladePerimeter = traits.bladeLength = traits.bladeWidth =
            Value::because(NERVURE_TR("the blade reaches the frame"));
        return;
    }
    cv::Point2f axis = venation.midvein < 0
                           ? cv::Point2f()
                           : directionOf(venation.veins[venation.midvein].line.back().at - *venation.base);
    if (axis == cv::Point2f())
        axis = principalAxisOf(venation.blade);
    traits.bladeArea = venation.blade.area();
    traits.bladePerimeter = outline.length;
    traits.bladeLength = outline.spanAlong(axis);
    traits.bladeWidth = outline.spanAlong({axis.y, -axis.x});
}

void addHierarchy(LeafTraits& traits, const Venation& venation, const std::vector<VeinTraits>& veins)
{
    constexpr std::array words{"", NERVURE_TR("no base"), NERVURE_TR("pinnate"), NERVURE_TR("palmate"),
                               NERVURE_TR("parallel or forking")};
    const Value none = Value::because(veins.empty()           ? whyNoNetwork(venation)
                                      : !venation.hasOrders() ? noBase
                                                              : NERVURE_TR("there is no midvein"));
    traits.venation = veins.empty() ? none : Value::ofWord(words.at(static_cast<size_t>(venation.pattern)));
    traits.baseX = venation.base ? cvRound(venation.base->x) : none;
    traits.baseY = venation.base ? cvRound(venation.base->y) : none;
    traits.primaries = venation.hasOrders() ? std::ranges::count(venation.veins, 1, &WholeVein::rank) : none;
    if (venation.midvein < 0) {
        traits.midveinLength = traits.midveinWidth = traits.midveinTaper = none;
        traits.secondaries = traits.secondarySpacing = traits.secondaryAngle = none;
        traits.intersecondaries = traits.spacingChange = traits.angleChange = traits.secondaryCourse = none;
        traits.lobes = traits.apexAngle = traits.baseAngle = traits.orderConfidence = none;
        return;
    }
    const VeinTraits& midvein = veins[venation.midvein];
    traits.midveinLength = midvein.length;
    traits.midveinWidth = midvein.width;
    traits.midveinTaper = midvein.taper;
    traits.orderConfidence = venation.confidence.value;
    addSecondaries(traits, venation, veins);
    if (traits.bladeArea.isNumber())
        addMargin(traits, venation);
    else
        traits.lobes = traits.apexAngle = traits.baseAngle = traits.bladeArea;
}

/// The blade and all that lies beyond its own margin. Holes and exclusions cut areoles as the frame does.
Region viewOf(const Region& blade, const MeasuringInput& input)
{
    const cv::Rect frame({}, input.frame);
    if (blade.box == frame && input.exclusions.empty() && blade.area() == frame.area())
        return blade;
    const cv::Rect box = grown(blade.box, std::min(blade.box.width, blade.box.height) / limits.viewDivisor) & frame;
    cv::Mat1b mask = blade.within(box);
    mask |= ~withHolesFilled(mask);
    for (const Polygon& corners : input.exclusions)
        mask &= ~Region::ofPolygon(corners, frame).within(box);
    return {box, mask};
}

/// They need not close areoles, as in a fern, nor be many, as in a seedling's leaf.
bool hasMinorVeins(const LeafTraits& traits, const Venation& venation)
{
    if (venation.majorOnly)
        return false;
    double major = 0;
    for (const WholeVein& vein : venation.veins)
        major +=
            vein.rank <= highestMajorOrder && vein.kind != VeinKind::Intersecondary ? vein.length - vein.gapLength : 0;
    const double length = traits.veinLength.number;
    return length >= warnAt.denseLength * leafSizeOf(venation.blade) ||
           (traits.areoleDensity.isNumber() &&
            (traits.areoles.number >= warnAt.leastAreoles || 1 - major / length >= warnAt.leastFineShare));
}

std::vector<const char*> warningsOf(const LeafTraits& traits, const Venation& venation, const MeasuringInput& input,
                                    int largestOpenArea)
{
    std::vector<const char*> warnings;
    if (input.widthsAreTheMasks && traits.medianWidth.number < warnAt.mostLineWidth)
        warnings.push_back(
            NERVURE_TR("The mask is of bare lines, so the widths and the vein area are not those of the veins."));
    else if (traits.medianWidth.number < warnAt.leastMedianWidth)
        warnings.push_back(coarseWarning);
    if (venation.midvein >= 0 && !hasMinorVeins(traits, venation))
        warnings.push_back(NERVURE_TR("The minor veins are not in the mask, so VLA and the network's other traits are "
                                      "of the larger veins only."));
    // Veins that close few loops leave one large space too, but none of it is far from them.
    if (venation.pattern == Pattern::NoBase && !venation.majorOnly &&
        traits.vla.number * traits.veinDistance.number > warnAt.leastUnevenness &&
        largestOpenArea > traits.area.number / warnAt.openAreaDivisor)
        warnings.push_back(NERVURE_TR("Veins fill only part of the frame, but VLA and the other densities are per all "
                                      "of it. Crop the image, or draw an outline or a region in the window."));
    if (venation.pattern == Pattern::NoBase && venation.majorOnly)
        warnings.push_back(
            NERVURE_TR("There is no base, so the wide and medium veins were kept in place of orders 1 and 2."));
    if (venation.midvein >= 0 && venation.confidence.value < Confidence::least)
        warnings.push_back(orderWarnings.at(static_cast<size_t>(venation.confidence.chiefDoubt)));
    return warnings;
}

} // namespace

MeasuredLeaf measureLeaf(const Leaf& leaf, std::shared_ptr<const Venation> venation, const MeasuringInput& input,
                         const JobContext& job)
{
    MeasuredLeaf measured{leaf.number, std::move(venation)};
    const Venation& own = *measured.venation;
    const auto areolesIn = [&](const Region& area, const auto& view) {
        return own.veins.empty() ? Areoles() : areolesOf(own.mask, {area, view()}, job.silent());
    };
    Areoles areoles = areolesIn(own.blade, [&] { return viewOf(own.blade, input); });
    LeafTraits& traits = measured.traits = {meshTraitsOf(own, own.blade, areoles)};
    measured.faces = Faces(own.network);
    measured.areoles = std::move(areoles.whole);
    assignFaces(measured.areoles, own.network, measured.faces);
    measured.veinRows = veinTraitsOf(own, job);
    for (VeinTraits& row : measured.veinRows)
        row.leaf = leaf.number;
    for (const Areole& areole : measured.areoles) {
        AreoleTraits& row = measured.areoleRows.emplace_back(traitsOf(areole));
        row.leaf = leaf.number;
        row.areole = measured.areoleRows.size();
    }
    traits.leaf = leaf.number;
    traits.centreX = cvRound(leaf.centre.x);
    traits.centreY = cvRound(leaf.centre.y);
    traits.corrections = editsWithin(leaf.region, input.corrections).size();
    traits.laminaArea = leaf.areaPx;
    traits.veinArea = input.veins.empty() ? Value::because(whyNoNetwork(own))
                                          : countBoth(input.veins(leaf.region.box), leaf.region.mask);
    addBlade(traits, own);
    addHierarchy(traits, own, measured.veinRows);
    addParallelTraits(traits, own);
    traits.warnings = warningsOf(traits, own, input, areoles.largestCut);

    for (int number = 0; const Polygon& corners : input.regions) {
        const Region drawn = Region::ofPolygon(corners, {{}, input.frame});
        const Region area =
            drawn.empty() ? drawn : Region::around(drawn.mask & own.blade.within(drawn.box), drawn.box.tl());
        if (++number; !area.empty())
            measured.regionRows.push_back(
                {meshTraitsOf(own, area, areolesIn(area, [&]() -> const Region& { return area; })), leaf.number,
                 number});
    }
    return measured;
}

} // namespace nervure

#include "core/leaves/foreign_parts.h"

#include "core/base/disjoint_sets.h"
#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/palette.h"
#include "core/leaves/scene_object.h"
#include "core/leaves/shape.h"
#include "core/leaves/tissue.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// When a part of an object is not leaf. Colours are in Lab, and pixels are the overview's.
struct PartLimits {
    int leastBorder = 28;            ///< In pixels, straight or on the frame. With less there is nothing to look for.
    int leastLeafyBorder = 200;      ///< The same for a part that looks like areoles, or like a mottled patch.
    float leafChroma = 20;           ///< Such a patch has more.
    size_t materials = 7;            ///< At most, in one object.
    double materialsApart = 12;      ///< Nearer colours are one material.
    int leastArea = 60;              ///< In pixels. A smaller part is a blend of its neighbours.
    int reach = 4;                   ///< In pixels: from a part's core to its edge.
    double leastArtificial = 0.33;   ///< Of its border.
    int leastMargin = 300;           ///< In pixels. A piece with so much border is judged alone,
    double mostInMargin = 0.1;       ///< and is leaf if less of that is artificial.
    double leastBlade = 0.12;        ///< Of the object. A larger piece is leaf if its lines run all ways,
    float veinedTexture = 1.3F;      ///< and it has more texture than this
    float printTexture = 6;          ///< and less than this.
    float otherMaterial = 12;        ///< Its contrast with the blade, if it is not a part of that.
    float leastStep = 8;             ///< The contrast across its edge with the blade.
    double leastKeptSolidity = 0.25; ///< Of its hull. A tree of veins has less.
    float greyWeight = 10;           ///< Added to chroma, when the blade is chosen by area and colour.
};
constexpr PartLimits parts;

struct ShadowLimits {
    float mostTint = 7;            ///< Light that the leaf reflects gives it some.
    float darkest = 0.22F;         ///< Of the background's lightness. Anything darker is a dead patch.
    float darkLeaf = 60;           ///< In lightness. A lighter leaf may be lighter than its shadow.
    float otherThanLeaf = 7;       ///< Its contrast with the leaf's usual colour, which may be grey too.
    float mostTexture = 0.9F;      ///< Over the background's. Cleared tissue has more.
    int textureReach = 4;          ///< In pixels: how far the leaf's texture shows beside it.
    double textureQuantile = 0.25; ///< Of its pixels: those far from the leaf.
    int leastArea = 40;            ///< In pixels.
    double leastOutside = 0.25;    ///< Its edge with the background, over that with the leaf. A highlight has less.
    double leastAlongside = 0.2;   ///< The same the other way round. A pale petiole has less.
    float leastStep = 3;           ///< The contrast across its edge with the leaf. A paler half of a blade fades in.
    float mostWhiteContrast = 8;   ///< A white margin has less with the background,
    float marginSharpness = 0.8F;  ///< this much of it is reached at once at its edge,
    int marginWidth = 6;           ///< and it is this many pixels wide.
};
constexpr ShadowLimits shadows;

struct TapeLimits {
    double slack = 1.7;            ///< Tape is torn and creased, and less straight than a ruler.
    float leastLength = 20;        ///< In pixels, of each edge.
    float mostWidth = 0.2F;        ///< Of the root of the leaf's area.
    float leastUnseen = 0.2F;      ///< Likewise: the length of the cut, if the tape is as white as the paper.
    float leastRounded = 0.6F;     ///< The same if one of the edges curves away at an end.
    double leastAcross = 1.7;      ///< Of the thinner piece's radius. The side of a small leaf is straight for less.
    float parallelCosine = 0.995F; ///< Six degrees.
    float leastOverlap = 0.7F;     ///< Of the shorter edge.
    float leastElongation = 1.2F;  ///< The length that they share, over the width between them.
};
constexpr TapeLimits tapes;

constexpr int leafMarker = 1;
constexpr int foreignMarker = 2;

struct Material {
    Region core; ///< Without the blend along its edges.
    cv::Vec3f colour;
    bool artificial = false;
};

std::vector<Material> materialsOf(const Region& object, const Overview& overview)
{
    const auto weighted = [&](cv::Point pixel) { return overview.materialAt(pixel).mul({0.5, 1, 1}); };
    const Region inner{object.box, eroded(object.mask, 2)};
    std::vector<cv::Vec3f> colours;
    std::ranges::transform(sampleOf(inner, 2000), std::back_inserter(colours), weighted);
    const std::vector<cv::Vec3f> palette = paletteOf(colours, parts.materials, parts.materialsApart);
    if (palette.size() < 2)
        return {};
    cv::Mat1b materials(object.box.size(), static_cast<uchar>(palette.size()));
    for (int y = 0; y < materials.rows; ++y)
        for (int x = 0; x < materials.cols; ++x)
            if (object.mask(y, x) != 0)
                materials(y, x) = static_cast<uchar>(nearestIn(palette, weighted(object.box.tl() + cv::Point(x, y))));
    std::vector<Material> all;
    for (size_t index = 0; index < palette.size(); ++index) {
        cv::Mat1b core = eroded(materials == static_cast<double>(index), 2);
        removeSmallPieces(core, parts.leastArea);
        if (const Region region = Region::around(core, object.box.tl()); !region.empty())
            all.push_back({region, palette[index].mul({2, 1, 1})});
    }
    return all;
}

/// A material's core, grown back to its edge.
Region reachOf(const Region& core, const Overview& overview)
{
    const cv::Rect box = grown(core.box, parts.reach) & overview.frame();
    cv::Mat1b mask;
    cv::dilate(core.within(box), mask, cv::Mat1b::ones(2 * parts.reach + 1, 2 * parts.reach + 1));
    return {box, mask};
}

void judge(Material& material, const Border& border, const Overview& overview, const Background& background)
{
    const Region whole = reachOf(material.core, overview);
    const Border::Shares shares = border.sharesIn(whole);
    const bool likeLeaf = contrastOf(material.colour, background.colourAt(whole.box.tl())) < parts.otherMaterial / 2 ||
                          (chromaOf(material.colour) > parts.leafChroma &&
                           quantileIn(overview.texture, material.core) > parts.veinedTexture);
    material.artificial =
        shares.artificial() * shares.length >= (likeLeaf ? parts.leastLeafyBorder : parts.leastBorder) &&
        ((shares.ruled > 0 && shares.artificial() > parts.leastArtificial && !isGreen(material.colour)) ||
         isSurround(whole.largestPiece(), shares.onFrame, overview));
}

/// The tissue of a cleared leaf is another material than its midrib, and may lie on the frame.
bool isVeinedBlade(const Region& piece, const Region& object, const Overview& overview)
{
    const float texture = quantileIn(overview.texture, piece);
    return piece.area() > parts.leastBlade * object.area() && texture > parts.veinedTexture &&
           texture < parts.printTexture && !grainOf(piece, overview).isRectilinear();
}

Region tapeBetween(const std::vector<Side>& these, const std::vector<Side>& those, float leafSize, double thickness,
                   const Region& foreign)
{
    Region tape;
    for (const Side& a : these) {
        for (const Side& b : those) {
            const cv::Point2f along = a.direction();
            const cv::Point2f outwards(-along.y, along.x);
            const float width = outwards.dot((b.from + b.to) / 2 - a.from);
            const float shared =
                std::min(a.length(), along.dot(b.from - a.from)) - std::max(0.F, along.dot(b.to - a.from));
            if (along.dot(b.direction()) > -tapes.parallelCosine || width <= 0 || width > tapes.mostWidth * leafSize ||
                shared < std::max(tapes.leastOverlap * std::min(a.length(), b.length()), tapes.leastElongation * width))
                continue;
            // A little way into each piece, so that no slit is left.
            const cv::Point2f in = 3 * outwards;
            const Region between = Region::ofPolygon({a.from - in, a.to - in, b.from + in, b.to + in}, foreign.box);
            if (2 * between.intersected(foreign).area() > between.area() ||
                ((a.cut || b.cut) && shared > tapes.leastAcross * thickness &&
                 shared > (a.cut && b.cut ? tapes.leastUnseen : tapes.leastRounded) * leafSize))
                tape = tape.united(between);
        }
    }
    return tape;
}

} // namespace

Region withoutArtificialParts(const Region& object, const Overview& overview, const Background& background,
                              std::vector<Region>& removed)
{
    const Border border(object, overview.frame());
    if (border.onFrame.area() + border.ruled.area() < parts.leastBorder)
        return object;

    std::vector<Material> materials = materialsOf(object, overview);
    for (Material& material : materials)
        judge(material, border, overview, background);
    const auto blade = std::ranges::max_element(materials, {}, [](const Material& material) {
        return material.artificial
                   ? 0
                   : static_cast<float>(material.core.area()) * (parts.greyWeight + chromaOf(material.colour));
    });
    if (blade == materials.end() || blade->artificial || std::ranges::none_of(materials, &Material::artificial))
        return object;

    const cv::Rect box = grown(object.box, 1) & overview.frame();
    cv::Mat1i markers(box.size(), 0);
    markers.setTo(foreignMarker, ~object.within(box));
    cv::Mat1b near(box.size(), 0);
    for (const Material& material : materials) {
        const bool foreign = material.artificial && !(isGreen(material.colour) && isGreen(blade->colour)) &&
                             contrastOf(material.colour, blade->colour) > parts.otherMaterial;
        for (const Region& piece : material.core.pieces(parts.leastArea)) {
            // The same colour within the blade is a spot on it, and one with a long, natural edge is a pale leaf.
            const Border::Shares shares = foreign ? border.sharesIn(reachOf(piece, overview)) : Border::Shares();
            const bool outer = shares.length > 0 &&
                               !(shares.length > parts.leastMargin && shares.artificial() < parts.mostInMargin) &&
                               !isVeinedBlade(piece, object, overview);
            markers(piece.box - box.tl()).setTo(outer ? foreignMarker : leafMarker, piece.mask);
            if (outer)
                near(piece.box - box.tl()) |= piece.mask;
        }
    }
    if (cv::countNonZero(near) == 0)
        return object;
    const Region foreign =
        Region::around(dilated(near, parts.reach) & (flooded(overview.smooth(box), markers) != leafMarker), box.tl())
            .intersected(object);
    const Region rest = object.without(foreign);
    const Region besideRest{box, dilated(opened(rest.within(box), 2), 1)};
    Region kept{object.box, object.mask.clone()};
    std::vector<Region> taken;
    for (const Region& piece : foreign.pieces(parts.leastArea)) {
        // A patch of another colour on the blade fades into it.
        if (const Region contact = piece.intersected(besideRest);
            contact.empty() || sharpnessOf(contact, overview) > parts.leastStep) {
            kept.mask(piece.box - kept.box.tl()) &= ~piece.mask;
            taken.push_back(piece);
        }
    }
    // A smooth blade with straight sides can pass for a card, but then only its veins are left.
    if (kept.area() > 0 && solidityOf(kept.largestPiece()) < parts.leastKeptSolidity)
        return object;
    std::ranges::move(taken, std::back_inserter(removed));
    return kept;
}

Region shadowIn(const Region& object, const Overview& overview, const Background& background)
{
    const cv::Rect box = grown(object.box, 1) & overview.frame();
    const cv::Vec3f own = overview.colourOf(object);
    const cv::Mat1b inside = object.within(box);
    const float mostTexture = shadows.mostTexture + background.texture;
    // On a leaf with no tint, what is darker is its own.
    const float darkest = background.tintOf(own, box.tl()) < shadows.mostTint && own[0] < shadows.darkLeaf ? own[0] : 0;
    cv::Mat1b suspect(box.size(), 0);
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            if (inside(y, x) == 0)
                continue;
            const cv::Point pixel = box.tl() + cv::Point(x, y);
            const cv::Vec3f colour = unpacked(overview.smooth(pixel));
            const float lit = background.colourAt(pixel)[0];
            if (colour[0] < lit && colour[0] > std::max(shadows.darkest * lit, darkest) &&
                contrastOf(colour, own) > shadows.otherThanLeaf && background.tintOf(colour, pixel) < shadows.mostTint)
                suspect(y, x) = 255;
        }
    }
    // Pale patches of a grey leaf that lie against the shadow have texture.
    suspect &= dilated(suspect & (overview.texture(box) < mostTexture + shadows.mostTexture), shadows.textureReach);
    const Region outside{box, dilated(~inside, 1)};
    const Region rest{box, dilated(opened(inside & ~suspect, 1), 2)};
    cv::Mat1b shadow(box.size(), 0);
    for (const Region& piece : Region{box, suspect}.pieces(shadows.leastArea)) {
        const Region outer = piece.intersected(outside);
        const Region inner = piece.intersected(rest);
        // A white margin is untinted too, but it ends sharply.
        const float contrast = quantileIn(background.contrast, piece);
        const bool whiteMargin = contrast < shadows.mostWhiteContrast &&
                                 sharpnessOf(outer, overview) > shadows.marginSharpness * contrast &&
                                 piece.area() > shadows.marginWidth * outer.area();
        if (outer.area() > shadows.leastOutside * inner.area() &&
            inner.area() > shadows.leastAlongside * outer.area() && !whiteMargin &&
            quantileIn(overview.texture, piece, shadows.textureQuantile) < mostTexture &&
            sharpnessOf(inner, overview) > shadows.leastStep)
            shadow(piece.box - box.tl()) |= piece.mask;
    }
    return Region::around(shadow, box.tl());
}

std::vector<Region> joinedAcrossTape(std::vector<Region> pieces, const Region& foreign, const Overview& overview)
{
    if (pieces.size() < 2)
        return pieces;
    std::vector<std::vector<Side>> cuts;
    std::vector<int> areas;
    std::vector<double> thicknesses;
    for (const Region& piece : pieces) {
        areas.push_back(piece.area());
        thicknesses.push_back(thicknessOf(piece));
        std::vector<Side>& sides = cuts.emplace_back(sidesOf(piece, tapes.slack));
        // Strips and cards that lie side by side face each other too.
        const bool regular = isQuadrilateral(contourOf(piece));
        std::erase_if(sides, [&](const Side& side) { return regular || side.length() < tapes.leastLength; });
    }
    DisjointSets leaves(pieces.size());
    std::vector<Region> joined = pieces;
    for (int a = 0; a < std::ssize(pieces); ++a) {
        for (int b = 0; b < a; ++b) {
            if (cuts[a].empty() || cuts[b].empty())
                continue;
            const Region tape = tapeBetween(cuts[a], cuts[b], std::sqrt(static_cast<float>(areas[a] + areas[b])),
                                            std::min(thicknesses[a], thicknesses[b]), foreign);
            if (tape.empty() ||
                contrastOf(overview.colourOf(pieces[a]), overview.colourOf(pieces[b])) > parts.otherMaterial)
                continue;
            const int kept = leaves.rootOf(a);
            if (const int other = leaves.rootOf(b); leaves.join(kept, other))
                joined[kept] = joined[kept].united(std::exchange(joined[other], {}));
            joined[kept] = joined[kept].united(tape);
        }
    }
    std::erase_if(joined, std::mem_fn(&Region::empty));
    return joined;
}

} // namespace nervure

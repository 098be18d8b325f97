#include "core/leaves/scene_object.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// When an object is a leaf. Colours are in Lab, and pixels are the overview's.
struct ObjectLimits {
    int ringStart = 3;             ///< In pixels, beyond its blurred edge.
    int ringEnd = 7;               ///< In pixels: near enough to miss the next leaf.
    double contrastQuantile = 0.8; ///< Of its pixels, so that the veins speak for a skeleton.
    float clearContrast = 0.3F;    ///< Of its own. With less, the ring counts as background.
    float overThreshold = 1.4F;    ///< Its contrast over the threshold, which a stain barely passes.
    float leastSharpness = 0.3F;   ///< The step at its edge, of its contrast. A stain or a shadow fades out.
    float sureSharpness = 6;       ///< A higher step is an edge, whatever the contrast.
    double leastThickness = 6; ///< In pixels, as a radius. Anything thinner is a letter or a twig, unless it is green.
    float overGrain = 2.5F;   ///< A mesh has this many times the background's texture, or it is only the paper's grain.
    double leastFilled = 0.5; ///< Of the area within its outline. A letter is mostly gaps.
    double mostRuled = 0.6;   ///< Of its outline.
    float leastTexture = 0.15F; ///< Over the background's. With less, something is paper if it is
    float paperLightness = 65;  ///< lighter than this,
    float paperChroma = 22;     ///< and has less chroma than this.
    float leastGreen = 5;       ///< Of both -a and b, for a green that is not a tinge or a cyan.
    float fullTint = 20;        ///< So much colour doubles its evidence,
    float fullTexture = 1.5F;   ///< and so does this texture.
    double leastWeight = 0.1;   ///< Of the evidence, if no background borders it.
};
constexpr ObjectLimits objects;

struct SurroundLimits {
    double leastOnFrame = 0.15;      ///< Of the outline. With less, the object only touches the frame.
    double sureOnFrame = 0.9;        ///< Of the outline. With more, it goes all around.
    double leafSolidity = 0.7;       ///< Of the hull. A frame's corner fills less.
    double greenLeafSolidity = 0.45; ///< The same for something green, which may be a lobed leaf.
    double leafDepth = 0.08;         ///< Its thickest radius, of the shorter side. A shadow is a thin strip.
    float leafTexture = 0.5F;        ///< A scanner's lid has less.
};
constexpr SurroundLimits surrounds;

} // namespace

double SceneObject::evidence() const
{
    return area * solidity * (1 - ruled / 2) * (objects.leastWeight + clear) *
           (1 + std::min(1.F, tint / objects.fullTint) + std::min(1.F, texture / objects.fullTexture));
}

SceneObject examineObject(const Region& region, bool mesh, const Overview& overview, const Background& background)
{
    SceneObject object{.region = region, .mesh = mesh, .area = region.area(), .lab = overview.colourOf(region)};
    object.tint = background.tintOf(object.lab, (region.box.tl() + region.box.br()) / 2);
    object.texture = quantileIn(overview.texture, region);
    const float contrast = quantileIn(background.contrast, region, objects.contrastQuantile);

    const cv::Rect box = grown(region.box, objects.ringEnd) & overview.frame();
    const Region filled{box, withHolesFilled(region.within(box))};
    const cv::Mat1b near = dilated(filled.mask, objects.ringStart);
    const cv::Mat1b ring = dilated(near, objects.ringEnd - objects.ringStart) & ~near;
    object.clear =
        countBoth(ring, background.contrast(box) < std::max(background.threshold, objects.clearContrast * contrast)) /
        std::max(1.0, static_cast<double>(cv::countNonZero(ring)));

    const Border border(filled, overview.frame());
    const Border::Shares shares = border.sharesIn(filled);
    object.onFrame = shares.onFrame;
    object.ruled = shares.ruled;
    object.solidity = solidityOf(region);
    const Contour contour = contourOf(region);
    const bool blank = object.texture < objects.leastTexture + background.texture && isPaperColoured(object.lab);
    if (isSurround(region, shares.onFrame, overview))
        object.kind = ObjectKind::Surround;
    else if (isQuadrilateral(contour) || isRound(contour) || shares.ruled > objects.mostRuled)
        object.kind = ObjectKind::Geometric;
    else if (!blank && contrast > objects.overThreshold * background.threshold &&
             object.area > objects.leastFilled * filled.area() &&
             (mesh ? object.texture > objects.overGrain * background.texture
                   : sharpnessOf(border.all.without(border.onFrame), overview) >
                         std::min(objects.sureSharpness,
                                  objects.leastSharpness * quantileIn(background.contrast, region))) &&
             (isGreen(object.lab) || thicknessOf(region) > objects.leastThickness))
        object.kind = ObjectKind::Leaf;
    return object;
}

bool isSurround(const Region& region, double onFrame, const Overview& overview)
{
    if (onFrame < surrounds.leastOnFrame)
        return false;
    // A leaf that the frame cuts is solid, reaches well into the picture, and is green or shows veins.
    const bool green = isGreen(overview.colourOf(region));
    return onFrame > surrounds.sureOnFrame ||
           (!green && quantileIn(overview.texture, region) < surrounds.leafTexture) ||
           solidityOf(region) < (green ? surrounds.greenLeafSolidity : surrounds.leafSolidity) ||
           thicknessOf(region) < surrounds.leafDepth * std::min(overview.lab.cols, overview.lab.rows);
}

bool isPaperColoured(const cv::Vec3f& lab)
{
    return lab[0] > objects.paperLightness && chromaOf(lab) < objects.paperChroma;
}

bool isGreen(const cv::Vec3f& lab)
{
    return lab[1] < -objects.leastGreen && lab[2] > objects.leastGreen;
}

} // namespace nervure

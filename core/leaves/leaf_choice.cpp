#include "core/leaves/leaf_choice.h"

#include "core/leaves/tissue.h"

#include <algorithm>

namespace nervure {
namespace {

/// Which objects are leaves, beside the likeliest one.
struct ChoiceLimits {
    double leastShareOfLargest = 0.02; ///< Of its area. Anything smaller is a crumb.
    double leastCutLeaf = 0.2;         ///< Of its area. A smaller green shape is a marker.
    double leastClear = 0.45;          ///< Of the surroundings. With less, it is a patch of something else.
    double leastSmallClear = 0.85;     ///< The same for a small one that is unlike it.
    float alike = 12;                  ///< A contrast with it below which an object is another such leaf.
    float leastChroma = 8;             ///< With less, or less tint, an unlike object is a tool, a shadow or ink.
    float leastYellow = -4;            ///< Of b. Green, brown and red leaves all have more than blue ink.
    float glareLightness = 90;         ///< Anything lighter is a reflection.
    double bladeSolidity = 0.8;        ///< Of its hull. With more, it is a small leaf, whose sides only seem straight.
    double leastSolidity = 0.3;        ///< Of its hull. With less, an unlike object is a rim.
    double mostRuled = 0.3;    ///< Of its outline. With more, an unlike object is mountant along a slide's edge,
    float leastTexture = 0.3F; ///< and with less of the texture of veins, it is a blot or a sticker.
    double mostMark = 0.004;   ///< Of the frame. If the likeliest is smaller and has no colour, there is only print.
    float printTexture = 8;    ///< So too if it has more texture than this.
    float veinedTexture = 1;   ///< A disc or square with more, and no print, is cut from a cleared leaf,
    double leastCutCleared = 0.05; ///< if it covers this much of the frame.
    double stripOnFrame = 0.35;    ///< Of its outline. A strip that lies along the frame has half.
    double stripClear = 0.8;       ///< Of its surroundings.
    double stripSolidity = 0.7;    ///< Of its hull.
};
constexpr ChoiceLimits choices;

/// A long blade, such as a grass's, that runs out of the picture at its ends.
bool isStrip(const SceneObject& object)
{
    return object.onFrame < choices.stripOnFrame && object.clear > choices.stripClear &&
           object.solidity > choices.stripSolidity;
}

} // namespace

void chooseLeaves(std::vector<SceneObject>& objects, const Overview& overview, SpecimenKind kind)
{
    const auto likeliest = [&] {
        return *std::ranges::max_element(objects, {}, [](const SceneObject& object) {
            return object.kind == ObjectKind::Leaf ? object.evidence() : 0;
        });
    };
    if (objects.empty())
        return;
    // Discs and strips are cut leaves, unless they are small beside whole ones, as markers are.
    const SceneObject whole = likeliest();
    const int wholeArea = whole.kind == ObjectKind::Leaf ? whole.area : 0;
    for (SceneObject& object : objects) {
        const bool regular =
            object.kind == ObjectKind::Geometric || (object.kind == ObjectKind::Surround && isStrip(object));
        if (!regular ||
            object.area < std::max(choices.leastCutLeaf * wholeArea, choices.mostMark * overview.frame().area()))
            continue;
        const Grain grain = grainOf(object.region, overview);
        const bool veined =
            object.texture > choices.veinedTexture && !grain.isRectilinear() && object.onFrame < choices.stripOnFrame &&
            object.area > std::max(choices.leastCutCleared * overview.frame().area(), wholeArea / choices.leastCutLeaf);
        if (isGreen(object.lab) || veined || (kind == SpecimenKind::Grass && grain.isParallel()))
            object.kind = ObjectKind::Leaf;
    }

    const SceneObject best = likeliest();
    const auto isLeafColoured = [](const SceneObject& object) {
        return std::min(chromaOf(object.lab), object.tint) > choices.leastChroma &&
               object.lab[2] > choices.leastYellow && object.lab[0] < choices.glareLightness;
    };
    const bool onlyMarks = (!isLeafColoured(best) || best.mesh || best.texture > choices.printTexture) &&
                           best.area < choices.mostMark * overview.frame().area();
    for (SceneObject& object : objects) {
        if (object.kind != ObjectKind::Leaf)
            continue;
        const bool alike = (contrastOf(object.lab, best.lab) < choices.alike &&
                            object.texture >= choices.leastTexture * best.texture) ||
                           (object.mesh && best.mesh);
        if (object.area < choices.leastShareOfLargest * best.area || object.clear < choices.leastClear * best.clear ||
            onlyMarks ||
            !(alike || (isLeafColoured(object) &&
                        (object.clear > choices.leastSmallClear || object.area > choices.leastCutLeaf * best.area) &&
                        (object.solidity > choices.bladeSolidity || object.ruled < choices.mostRuled) &&
                        object.solidity > choices.leastSolidity &&
                        object.texture > choices.leastTexture * std::min(best.texture, choices.veinedTexture))))
            object.kind = ObjectKind::Indistinct;
    }
}

} // namespace nervure

#include "core/evaluation/resolution_check.h"
#include "core/graph/distance_transform.h"
#include "core/graph/skeleton.h"
#include "core/hierarchy/order_map.h"
#include "core/image/piece_map.h"
#include "core/image/run_pieces.h"
#include "core/methods/imported/imported_mask.h"
#include "tests/support/any_mask.h"
#include "tests/support/fixtures.h"

#include <opencv2/imgproc.hpp>
#include <rapidcheck.h>

namespace nervure::test {
namespace {

TEST(DistanceTransform, IsTheExactDistance)
{
    EXPECT_TRUE(rc::check([] {
        const cv::Mat1b mask = anyMask().veins;
        cv::Mat1b padded;
        cv::copyMakeBorder(mask, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
        cv::Mat1f truth;
        cv::distanceTransform(padded, truth, cv::DIST_L2, cv::DIST_MASK_PRECISE);
        const DistanceTransform clearance(mask, DistanceTransform::Beyond::Unset);
        for (int y = 0; y < mask.rows; ++y)
            for (int x = 0; x < mask.cols; ++x)
                RC_ASSERT(std::abs(clearance.at({x, y}) - truth(y + 1, x + 1)) < 1e-3);
    }));
    cv::Mat1b wide(3, 9000, 255);
    wide(1, 0) = 0;
    EXPECT_EQ(DistanceTransform(wide, DistanceTransform::Beyond::Set).at({8999, 1}), 8999);
}

TEST(RunPieces, AreThoseThatOpenCvFinds)
{
    EXPECT_TRUE(rc::check([] {
        const cv::Mat1b mask = anyMask().veins;
        const auto expectSame = [&](const RunPieces& ours, const PieceMap& theirs) {
            RC_ASSERT(ours.list().size() == theirs.list.size());
            for (const RunPieces::Piece& piece : ours.list()) {
                const PieceMap::Piece& other = theirs.list.at(theirs.ids(piece.runs[0].y, piece.runs[0].from) - 1);
                cv::Mat1b filled(mask.size(), 0);
                piece.fill(filled, 255);
                RC_ASSERT(piece.box == other.box && piece.area == other.area && same(filled, theirs.ids == other.id));
            }
        };
        expectSame(RunPieces::of(mask), PieceMap(mask));
        expectSame(RunPieces::between(mask), PieceMap(~mask, 4));
    }));
}

TEST(Skeleton, IsTheSameAcrossTheSeamsOfALargeImage)
{
    Phantom mesh = honeycomb(600, 30, 9, {13});
    mesh.vein({-250, -200}, {200, 250}, 70);
    cv::Mat1b large(1700, 1700, uchar{0});
    const cv::Rect place({700, 730}, mesh.veins.size());
    mesh.veins.copyTo(large(place));
    EXPECT_TRUE(same(skeletonOf(large)(place), skeletonOf(mesh.veins)));
}

TEST(Network, OfAnyMaskIsWholeVeinsThatShareOutItsEdges)
{
    EXPECT_TRUE(rc::check([] {
        const MeasuredLeaf leaf = anyMask().measured({}, {.majorOnly = *rc::gen::arbitrary<bool>()});
        const Venation& venation = *leaf.venation;
        const Network& network = venation.network;
        std::vector<int> uses(network.edges.size());
        for (const WholeVein& vein : venation.veins) {
            RC_ASSERT(vein.rank >= 1 && vein.rank <= highestOrder);
            for (size_t i = 0; i < vein.halfEdges.size(); ++i) {
                ++uses[vein.halfEdges[i].edge];
                if (i > 0)
                    RC_ASSERT(network.endOf(vein.halfEdges[i - 1]) == network.startOf(vein.halfEdges[i]));
            }
            size_t ancestors = 0;
            for (int parent = vein.parent; parent >= 0; parent = venation.veins.at(parent).parent)
                RC_ASSERT(++ancestors < venation.veins.size());
        }
        for (size_t index = 0; index < uses.size(); ++index) {
            const Edge& edge = network.edges[index];
            RC_ASSERT(uses[index] == 1 || (edge.gap && uses[index] == 0));
            RC_ASSERT(edge.line.front().at == network.nodes[edge.from].at &&
                      edge.line.back().at == network.nodes[edge.to].at);
            RC_ASSERT(edge.width >= 1);
        }
        for (const VeinTraits& vein : leaf.veinRows)
            RC_ASSERT(vein.length.number >= 0 && !std::isinf(vein.tortuosity.number));
    }));
}

TEST(Network, DropsBumpsAndPinholesButKeepsAShortLink)
{
    Phantom mask(300);
    mask.vein({-120, 0}, {120, 0}, 20);
    mask.vein({-60, 0}, {-60, 14}, 4);
    mask.vein({-120, 26}, {120, 26}, 4);
    mask.vein({40, 0}, {40, 26}, 4);
    mask.veins(cv::Rect(cv::Point(mask.place({0, 0})), cv::Size(2, 2))) = 0;
    const LeafTraits traits = mask.measured().traits;
    EXPECT_EQ(traits.junctions.number, 2);
    EXPECT_EQ(traits.freeEndings.number, 4);
    EXPECT_EQ(traits.areoles.number, 0);
    EXPECT_EQ(traits.loops.number, 0);
    // The two long veins and the link, with four free tips that are each placed to a pixel.
    EXPECT_NEAR(traits.veinLength.number, 240 + 240 + 26, 4);
}

TEST(Network, TakesOnlyWhatStandsWellOutForAVeinletAtAnySize)
{
    for (const Pose& pose : poses) {
        Phantom mask(400, pose);
        mask.vein({-150, 0}, {150, 0}, 12);
        for (const double x : {-110, -70, -30})
            mask.vein({x, 0}, {x, 18}, 4);
        for (const double x : {30, 90})
            mask.vein({x, 0}, {x, 45}, 8);
        EXPECT_EQ(mask.measured().traits.freeEndings.number, 2 + 2) << pose;
    }
}

TEST(Network, KeepsAJunctionInPlaceBesideABend)
{
    for (const Pose& pose : poses) {
        Phantom mask(300, pose);
        mask.vein({0, -100}, {0, 100}, 12);
        mask.vein({-100, 0}, {45, 0}, 12);
        mask.vein({45, 0}, {45, 100}, 12);
        const MeasuredLeaf leaf = mask.measured();
        const Node junction = *std::ranges::find(leaf.venation->network.nodes, NodeKind::Junction, &Node::kind);
        EXPECT_LT(lengthOf(junction.at - cv::Point2f(mask.place({}))) / pose.zoom, 3) << pose;
    }
}

TEST(Network, MakesOneJunctionOfACrossing)
{
    for (const Pose& pose : poses) {
        Phantom cross(200, pose);
        for (const double degrees : {0, 80})
            cross.vein(-80 * bearing(degrees), 80 * bearing(degrees), 9);
        const MeasuredLeaf leaf = cross.measured();
        EXPECT_EQ(leaf.traits.junctions.number, 1) << pose;
        ASSERT_EQ(leaf.veinRows.size(), 2) << pose;
        // Each runs right through, between tips that are placed to a pixel.
        for (const VeinTraits& vein : leaf.veinRows)
            EXPECT_NEAR(vein.length.number / pose.zoom, 160, 2) << pose;
    }
}

TEST(ImportedMasks, AreReadInAnyTwoValuesAndRefusedInMore)
{
    for (const double width : {3, 14}) {
        const cv::Mat1b veins = honeycomb(200, 25, width).veins;
        using Colours = std::pair<cv::Scalar, cv::Scalar>;
        const auto grey = cv::Scalar::all;
        for (const auto& [first, second] :
             {Colours{grey(0), grey(1)}, {grey(0), grey(255)}, {grey(1), grey(2)}, {{255, 0, 0}, {0, 130, 0}}}) {
            for (const cv::Mat1b& part : {veins, cv::Mat1b(~veins)}) {
                cv::Mat image(veins.size(), CV_8UC3, first);
                image.setTo(second, part);
                EXPECT_TRUE(same(veinsOfMask(image), veins));
            }
        }
    }
    EXPECT_THAT(errorOf([] { veinsOfMask(smallLeaf().pixels); }), HasSubstr("more than two shades"));
    const Analysis leaf = pinnateLeaf().analysis();
    const cv::Mat1b orders = ranksOfShades(shadeMapOf(measure(leaf), leaf.veins.size()));
    EXPECT_TRUE(same(veinsOfMask(orders), orders != 0));
}

TEST(ResolutionCheck, TellsVeinsThatAreResolvedFromThoseThatAreNot)
{
    const auto lossFor = [](double width) {
        const cv::Mat1b veins = honeycomb(300, 25, width, {13}).veins;
        return lossAtHalfResolution(checkResolution({veins}, {{.method = methodId<ImportedMask>}}));
    };
    EXPECT_NEAR(lossFor(6), 0, 0.02);
    EXPECT_GT(lossFor(1.0), 0.2);
}

TEST(ResolutionCheck, GivesWhatASmallerFileGives)
{
    const cv::Mat pixels = smallLeaf().pixels;
    cv::Mat half;
    cv::resize(pixels, half, {cvCeil(pixels.cols / 2.0), cvCeil(pixels.rows / 2.0)}, 0, 0, cv::INTER_AREA);
    const std::vector<ResolutionStep> steps = checkResolution(scanOf(pixels), {});
    const auto vlaOf = [](const cv::Mat& picture) {
        return measure(analyse(scanOf(picture), {})).at(0).traits.vla.number;
    };
    EXPECT_DOUBLE_EQ(steps.front().vlaPerPx, vlaOf(pixels));
    EXPECT_NEAR(1 - lossAtHalfResolution(steps), vlaOf(half) / 2 / vlaOf(pixels), 0.005);
}

} // namespace
} // namespace nervure::test

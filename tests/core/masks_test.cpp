#include "core/base/random.h"
#include "core/graph/chains.h"
#include "core/graph/skeleton.h"
#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "tests/support/fixtures.h"

#include <opencv2/imgproc.hpp>
#include <rapidcheck/gtest.h>

namespace nervure::test {
namespace {

TEST(LabelMap, AClickIsOnePixelAndACopyIsASnapshot)
{
    LabelMap labels(cv::Size(300, 200));
    labels.paint({128, 127}, {128, 127}, 1, Label::Vein);
    const LabelMap snapshot = labels;
    labels.paint({0, 127}, {299, 127}, 3, Label::NotVein);
    EXPECT_EQ(snapshot.counts(), (LabelCounts{1, 0}));
    EXPECT_EQ(snapshot.at({128, 127}), Label::Vein);
    EXPECT_EQ(labels.counts(), (LabelCounts{0, 900}));
    labels.paint({-50, 127}, {400, 127}, 9, Label::None);
    EXPECT_TRUE(labels.empty());
}

TEST(LabelMap, FillingKeepsItsOwnLabels)
{
    LabelMap labels(cv::Size(200, 10));
    labels.paint({3, 3}, {3, 3}, 1, Label::Vein);
    labels.fillFrom(LabelMap(cv::Mat1b(10, 200, static_cast<uchar>(Label::NotVein))));
    EXPECT_EQ(labels.counts(), (LabelCounts{1, 1999}));
}

RC_GTEST_PROP(LabelMap, SurvivesADenseRoundTrip, (uint64_t seed))
{
    Random random{seed};
    const auto point = [&] {
        return cv::Point{static_cast<int>(random.below(400)) - 50, static_cast<int>(random.below(300)) - 50};
    };
    LabelMap labels(cv::Size(300, 200));
    for (int stroke = 0; stroke < 6; ++stroke) {
        const cv::Point from = point();
        const cv::Point to = point();
        const auto label = static_cast<Label>(random.below(3));
        labels.paint(from, to, 1 + static_cast<int>(random.below(40)), label);
        RC_ASSERT(labels.at(to) == (cv::Rect(0, 0, 300, 200).contains(to) ? label : Label::None));
    }
    RC_ASSERT(LabelMap(labels.dense()).checksum() == labels.checksum());
    RC_ASSERT(cv::countNonZero(labels.dense()) == labels.counts().total());
}

RC_GTEST_PROP(Skeleton, KeepsPiecesAndLoopsAndIsThin, (uint64_t seed))
{
    Random random{seed};
    cv::Mat1b mask(60, 60, uchar{0});
    const auto point = [&] {
        return cv::Point{3 + static_cast<int>(random.below(54)), 3 + static_cast<int>(random.below(54))};
    };
    for (int line = 0; line < 5; ++line) {
        const cv::Point from = point();
        cv::line(mask, from, point(), 255, 1 + static_cast<int>(random.below(4)));
    }
    const cv::Mat1b skeleton = skeletonOf(mask);
    RC_ASSERT(cv::countNonZero(skeleton & ~mask) == 0);
    RC_ASSERT(PieceMap(skeleton).list.size() == PieceMap(mask).list.size());
    RC_ASSERT(PieceMap(~skeleton, 4).list.size() == PieceMap(~mask, 4).list.size());
    RC_ASSERT(cv::countNonZero(eroded(skeleton, 1)) == 0);
}

RC_GTEST_PROP(Chains, CoverTheSkeletonInUnbrokenRuns, (uint64_t seed))
{
    Random random{seed};
    cv::Mat1b mask(30, 37);
    std::ranges::generate(mask, [&] { return random.chance(0.5) ? 255 : 0; });
    cv::Mat1b skeleton = skeletonOf(mask);
    removeSmallPieces(skeleton, 2);
    cv::Mat1b covered(mask.size(), 0);
    for (const Chain& chain : chainsOf(skeleton)) {
        for (size_t i = 0; i < chain.pixels.size(); ++i) {
            covered(chain.pixels[i]) = 255;
            if (i > 0)
                RC_ASSERT(cv::norm(chain.pixels[i] - chain.pixels[i - 1]) < 1.5);
        }
    }
    RC_ASSERT(same(covered, skeleton));
}

TEST(SyntheticLeaf, IsSeededAndHasAClosedNetworkAndAHole)
{
    const SyntheticLeaf leaf = generateLeaf(4);
    EXPECT_TRUE(same(smallLeaf(4).pixels, smallLeaf(4).pixels));
    EXPECT_FALSE(same(smallLeaf(4).pixels, smallLeaf(5).pixels));
    EXPECT_EQ(cv::countNonZero(leaf.majorVeins & ~leaf.veins), 0);
    // Most of the blade lies in areoles that are each under a thousandth of it, which an open network's would not.
    const int small = cv::countNonZero(leaf.lamina) / 1000;
    int inSmallAreoles = 0;
    for (const auto& piece : PieceMap(leaf.lamina & ~leaf.veins, 4).list)
        inSmallAreoles += piece.area < small ? piece.area : 0;
    EXPECT_GT(inSmallAreoles, cv::countNonZero(leaf.lamina & ~leaf.veins) / 2);
    EXPECT_EQ(PieceMap(withHolesFilled(leaf.lamina) & ~leaf.lamina).list.size(), 1);
}

} // namespace
} // namespace nervure::test

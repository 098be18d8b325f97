#include "core/graph/network_builder.h"
#include "core/graph/network_mask.h"
#include "core/image/run_pieces.h"
#include "core/methods/automatic/automatic.h"
#include "tests/support/any_mask.h"
#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

#include <QJsonObject>
#include <opencv2/imgproc.hpp>
#include <rapidcheck.h>

namespace nervure::test {
namespace {

class GivenProbability final : public PixelClassifier {
public:
    explicit GivenProbability(Probability probability) : m_probability(std::move(probability)) {}
    Probability predict(const Scan& /*scan*/, const LeafMap& /*leaves*/, const PredictionOptions& /*options*/,
                        const JobContext& /*job*/) const override
    {
        return m_probability;
    }
    bool givesProbability() const override { return true; }
    int ruleCount() const override { return 0; }
    std::shared_ptr<const PixelClassifier> withOnlyRule(size_t /*rule*/) const override { return nullptr; }
    Key key() const override { return {}; }
    QJsonObject toJson() const override { return {}; }

private:
    Probability m_probability;
};

Analysis analysisOf(const cv::Mat& pixels, const Probability& probability, const LeafMap& leaves,
                    const ImageEdits& edits = {})
{
    const ClassifierMethod method(Automatic::about, std::make_shared<const GivenProbability>(probability), "", {}, 1);
    return corrected({.leaves = leaves, .found = method.find({{pixels}, leaves, {}, {}}, {}), .pixels = pixels}, {},
                     edits);
}

Analysis analysisOf(const cv::Mat& pixels, const cv::Mat1b& course)
{
    return analysisOf(pixels, {course}, LeafMap::wholeFrame(course.size()));
}

struct Bar {
    double place;
    double width;
};

/// The share of each pixel that parallel bars cover. Their places are from the middle of the frame.
cv::Mat1f coverOf(const std::vector<Bar>& bars, double degrees, int side)
{
    cv::Mat1f cover(side, side, 0.F);
    const cv::Point2d across = bearing(degrees);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double at = (x - side / 2.0) * across.x + (y - side / 2.0) * across.y;
            for (const auto& [place, width] : bars)
                cover(y, x) += static_cast<float>(std::clamp(width / 2 + 0.5 - std::abs(at - place), 0.0, 1.0));
        }
    }
    return cover;
}

struct Colours {
    cv::Scalar ground{225, 190, 205};
    cv::Scalar vein{130, 50, 90};
};

/// Blurred and grainy.
cv::Mat photographOf(const cv::Mat1f& cover, const Colours& colours = {})
{
    cv::Mat1f blurred;
    cv::GaussianBlur(cover, blurred, {}, 0.8);
    const cv::Vec3f change(cv::Vec3d((colours.vein - colours.ground).val));
    cv::Mat3f picture;
    cv::transform(blurred, picture, change);
    cv::Mat3f grain(cover.size());
    cv::RNG(1).fill(grain, cv::RNG::NORMAL, colours.ground, cv::Scalar::all(2));
    return cv::Mat3b(picture + grain);
}

/// What a classifier makes of bars: never very thin, and only roughly as wide.
cv::Mat1b courseOf(std::vector<Bar> bars, double degrees, int side, double factor = 1, double shift = 0)
{
    for (Bar& bar : bars)
        bar = {bar.place + shift, std::max(4.0, factor * bar.width)};
    return coverOf(bars, degrees, side) > 0.5;
}

double toleranceFor(double width)
{
    return std::max(0.5, 0.08 * width);
}

/// Of the vein that is nearest to a bar's middle.
double widthAt(const MeasuredLeaf& leaf, const Bar& bar, double degrees)
{
    const cv::Point2d middle = cv::Point2d(leaf.venation->blade.box.br()) / 2 + bar.place * bearing(degrees);
    return leaf.veinRows.at(veinAt(*leaf.venation, middle, 2).vein).width.number;
}

TEST(Widths, AreThePicturesForAnyWidthAndColourAndTheMaskIsDrawnOnTheVein)
{
    EXPECT_TRUE(rc::check([] {
        const Bar bar{*rc::gen::inRange(0, 10) / 10.0, *rc::gen::element(1.5, 2.0, 3.0, 4.5, 9.0, 25.0, 100.0)};
        const double degrees = *rc::gen::resize(100, rc::gen::inRange(0, 180));
        const int side = 120 + cvRound(3 * bar.width);
        // Dark, light, and one that is as bright as its ground.
        const Colours colours = *rc::gen::element(Colours{}, Colours{{60, 120, 50}, {150, 190, 110}},
                                                  Colours{{90, 150, 60}, {180, 105, 60}});
        const cv::Mat1f cover = coverOf({bar}, degrees, side);
        const Analysis analysis =
            analysisOf(photographOf(cover, colours),
                       courseOf({bar}, degrees, side, *rc::gen::element(0.7, 1.0, 1.4), *rc::gen::element(-1, 0, 1)));
        const MeasuredLeaf leaf = measure(analysis).at(0);
        RC_ASSERT(std::abs(leaf.traits.medianWidth.number - bar.width) < toleranceFor(bar.width));
        RC_ASSERT(RunPieces::of(analysis.veins).list().size() == 1U);
        // Each edge of the mask is within a pixel of the vein's, away from the frame.
        const cv::Rect middle(side / 4, side / 4, side / 2, side / 2);
        const auto widenedBy = [&](double pixels) {
            return coverOf({{bar.place, bar.width + pixels}}, degrees, side)(middle) > 0.5;
        };
        RC_ASSERT(cv::countNonZero(analysis.veins(middle) & ~widenedBy(2 + bar.width / 20)) == 0);
        RC_ASSERT(cv::countNonZero(~analysis.veins(middle) & widenedBy(-2 - bar.width / 20)) == 0);
    }));
}

TEST(Widths, AreToldApartAmongCloseNeighboursAndAPaleCoreChangesNothing)
{
    const std::vector<Bar> bars{{-80, 1.5}, {-65, 2}, {-50, 3}, {-41, 5}, {-30, 8}, {0, 40}, {33, 14}, {60, 1.5}};
    for (const double degrees : {0, 17, 45}) {
        const cv::Mat1f cover = coverOf(bars, degrees, 300) - 0.7 * coverOf({{0, 10}}, degrees, 300);
        const MeasuredLeaf leaf = measure(analysisOf(photographOf(cover), courseOf(bars, degrees, 300))).at(0);
        for (const Bar& bar : bars)
            EXPECT_NEAR(widthAt(leaf, bar, degrees), bar.width, toleranceFor(bar.width)) << degrees;
    }
}

TEST(Widths, AreThoseOfWhicheverStripesTheMaskCallsVein)
{
    std::vector<Bar> dark;
    std::vector<Bar> pale;
    for (int index = -4; index <= 4; ++index) {
        dark.push_back({50.0 * index, 32});
        pale.push_back({50.0 * index + 25, 18});
    }
    const cv::Mat pixels = photographOf(coverOf(dark, 10, 300));
    for (const std::vector<Bar>& bars : {dark, pale})
        EXPECT_NEAR(measure(analysisOf(pixels, courseOf(bars, 10, 300, 0.8))).at(0).traits.medianWidth.number,
                    bars[0].width, 0.5);
}

TEST(Widths, ComeFromThePictureForAMaskOfLinesWhichStaysAsItIs)
{
    const std::vector<Bar> bars{{-100, 3}, {-50, 12}, {50, 45}};
    const cv::Mat1b lines = coverOf({{-100, 1.3}, {-50, 1.3}, {50, 1.3}}, 20, 400) > 0.5;
    const Analysis analysis = corrected({.leaves = LeafMap::wholeFrame(lines.size()),
                                         .found = {.raw = lines, .veins = lines, .drawnAsLines = true},
                                         .pixels = photographOf(coverOf(bars, 20, 400))},
                                        {}, {});
    EXPECT_TRUE(same(analysis.veins, lines));
    const MeasuredLeaf leaf = measure(analysis).at(0);
    for (const Bar& bar : bars)
        EXPECT_NEAR(widthAt(leaf, bar, 20), bar.width, toleranceFor(bar.width));
}

cv::Mat photographOf(const Phantom& phantom)
{
    return photographOf(cv::Mat1f(cv::Mat1f(phantom.veins) / 255));
}

TEST(Redrawing, KeepsEveryAreoleAndJunctionOfAMesh)
{
    for (const double width : {1.5, 6.0, 16.0}) {
        Phantom course = honeycomb(300, 14, 6, {13});
        // Clear of the frame, where a wider vein rightly closes an areole that was cut.
        cv::rectangle(course.veins, {{}, course.veins.size()}, 0, 30);
        const LeafTraits before = course.measured().traits;
        const LeafTraits after =
            measure(analysisOf(photographOf(honeycomb(300, 14, width, {13})), course.veins)).at(0).traits;
        EXPECT_EQ(after.junctions.number, before.junctions.number) << width;
        EXPECT_EQ(after.loops.number, before.loops.number) << width;
        EXPECT_EQ(after.areoles.number, after.loops.number) << width;
    }
}

TEST(Redrawing, JoinsAndPartsNothingHoweverWideTheVeinsAre)
{
    EXPECT_TRUE(rc::check([] {
        const cv::Mat1b veins = anyMask().veins;
        const Region area{{{}, veins.size()}, cv::Mat1b(veins.size(), 255)};
        Network network = networkOf(veinsWithin(veins, area), area);
        const auto maskAt = [&](float width) {
            for (Edge& edge : network.edges)
                for (VeinPoint& point : edge.line)
                    point.width = width;
            cv::Mat1b framed;
            cv::copyMakeBorder(maskOf(network, area, width > 1 ? veins : cv::Mat1b(veins.size(), 0)), framed, 1, 1, 1,
                               1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
            return framed;
        };
        const cv::Mat1b thin = maskAt(1);
        const cv::Mat1b wide = maskAt(*rc::gen::element(2.5F, 6.F, 20.F));
        RC_ASSERT(RunPieces::of(wide).list().size() == RunPieces::of(thin).list().size());
        // Each space that is left is what remains of one that was there, and no two are of the same.
        cv::Mat1i spaces;
        cv::connectedComponents(~thin, spaces, 4);
        std::set<int> seen;
        const RunPieces left = RunPieces::between(wide);
        for (const RunPieces::Piece& piece : left.list()) {
            const int space = spaces(piece.runs[0].y, piece.runs[0].from);
            RC_ASSERT(space != 0 && seen.insert(space).second);
        }
    }));
}

TEST(Redrawing, CarriesAWideVeinOnToTheFrameBeyondItsLastBranch)
{
    Phantom mask(300);
    mask.vein({-200, -40}, {200, 40}, 50);
    mask.vein({110, 22}, {110, -200}, 14);
    const cv::Mat1b veins = analysisOf(photographOf(mask), mask.veins).veins;
    for (const int x : {0, 299})
        EXPECT_GT(overlap(veins.col(x), mask.veins.col(x)), 0.75) << x;
}

cv::Mat enlarged(const cv::Mat& picture, double factor)
{
    cv::Mat result;
    cv::resize(picture, result, {}, factor, factor, cv::INTER_LINEAR);
    return result;
}

TEST(Redrawing, LetsCorrectionsLandAtAnyWorkingSize)
{
    for (const double factor : {1, 4}) {
        const auto scale = static_cast<float>(factor);
        const auto lineAt = [&](float y) {
            return Centreline{{scale * cv::Point2f(20, y), 2}, {scale * cv::Point2f(140, y), 2}};
        };
        const cv::Mat pixels = enlarged(photographOf(coverOf({{-40, 2}, {0, 2}, {40, 2}}, 0, 160)), factor);
        const cv::Mat1b course = enlarged(courseOf({{-40, 5}, {0, 5}}, 0, 160), factor);
        const ImageEdits edits{.veins = {{VeinEditKind::Delete, lineAt(40)}, {VeinEditKind::Trace, lineAt(120)}}};
        const cv::Mat1b veins =
            analysisOf(pixels, {course, 1 / factor}, LeafMap::wholeFrame(course.size()), edits).veins;
        const auto widthAtRow = [&](int y) {
            return cv::mean(veins(cv::Rect(cv::Point(50, y - 10) * factor, cv::Point(110, y + 10) * factor)))[0] * 20 /
                   255;
        };
        EXPECT_EQ(widthAtRow(40), 0) << factor;
        for (const int y : {80, 120})
            EXPECT_NEAR(widthAtRow(y), 2, 1.01) << factor << " at " << y;
    }
}

Phantom smallPinnateLeaf(const Pose& pose)
{
    Phantom leaf(280, pose);
    leaf.ellipticBlade(80, 130);
    leaf.vein({0, -130}, {0, 120}, 9, 5);
    for (int index = 0; index < 6; ++index) {
        const cv::Point2d foot(0, 28 * index - 95);
        leaf.vein(foot, foot + 70 * bearing(index % 2 == 0 ? 50 : -50), 5);
    }
    return leaf;
}

TEST(Network, OfACourseIsExactlyTheSameMirroredOrTurned)
{
    Phantom leaf = smallPinnateLeaf({20});
    leaf.petiole({0, -138}, {30, -90}, 25);
    leaf.veins |= honeycomb(280, 17, 3, {7}).veins;
    const auto lengthsAt = [&](int orientation) {
        const Region area = Region::around(upright(leaf.lamina, orientation));
        const Network network = networkAtZoom(veinsWithin(upright(leaf.veins, orientation), area), area, 0.77);
        std::vector<float> lengths{static_cast<float>(Faces(network).count())};
        for (const Edge& edge : network.edges)
            lengths.push_back(edge.length);
        return lengths;
    };
    for (int orientation = 2; orientation <= 8; ++orientation)
        EXPECT_THAT(lengthsAt(orientation), testing::Pointwise(testing::FloatNear(0.01F), lengthsAt(1))) << orientation;
}

TEST(Traits, AreTheSameForACopyThatIsEnlargedWithItsProbability)
{
    EXPECT_TRUE(rc::check([] {
        const Pose pose{static_cast<double>(*rc::gen::resize(100, rc::gen::inRange(0, 360)))};
        const Phantom phantom = *rc::gen::arbitrary<bool>() ? smallPinnateLeaf(pose) : honeycomb(200, 25, 5, pose);
        // A ragged probability, with bumps and breaks.
        cv::Mat1f ragged(phantom.veins.size());
        cv::RNG random(*rc::gen::arbitrary<uint32_t>());
        random.fill(ragged, cv::RNG::NORMAL, 0, 100);
        ragged += cv::Mat1f(phantom.veins);
        for (int spot = 0; spot < 8; ++spot)
            cv::circle(ragged, {random.uniform(0, ragged.cols), random.uniform(0, ragged.rows)}, 5, 0, cv::FILLED);
        cv::GaussianBlur(ragged, ragged, {}, 1);
        const cv::Mat pixels = photographOf(phantom);
        const cv::Mat1b lamina = phantom.analysis().leaves.lamina();
        const auto traitsAt = [&](double factor) {
            const cv::Mat1b inLeaf = enlarged(lamina, factor) > 127;
            const Probability probability{enlarged(cv::Mat1b(ragged), factor) & inLeaf, 1 / factor};
            const LeafMap leaves = LeafMap::of(inLeaf.size(), {Region::around(inLeaf)});
            return measure(analysisOf(enlarged(pixels, factor), probability, leaves)).at(0).traits;
        };
        const LeafTraits own = traitsAt(1);
        const LeafTraits copy = traitsAt(2);
        RC_ASSERT(std::abs(2 * copy.vla.number / own.vla.number - 1) < copySpread);
        RC_ASSERT(std::abs(copy.meanWidth.number / own.meanWidth.number / 2 - 1) < 0.05);
        RC_ASSERT(copy.secondaries.isNumber() == own.secondaries.isNumber());
        // A broken secondary can be on the edge of being an intersecondary.
        RC_ASSERT(!own.secondaries.isNumber() || std::abs(copy.secondaries.number - own.secondaries.number) <= 1);
        // Interpolation can tip a neck of one pixel either way, so counts agree to within their counting error.
        for (const auto count : {&LeafTraits::areoles, &LeafTraits::freeEndings})
            RC_ASSERT(std::abs((copy.*count).number - (own.*count).number) <= 1 + std::sqrt((own.*count).number));
    }));
}

} // namespace
} // namespace nervure::test

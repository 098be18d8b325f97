#include "core/analysis/picking.h"
#include "core/base/disjoint_sets.h"
#include "core/graph/faces.h"
#include "core/image/tiles.h"
#include "tests/support/any_mask.h"
#include "tests/support/fixtures.h"

#include <opencv2/imgproc.hpp>

#include <ranges>
#include <set>

namespace nervure::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

Pose anyPose()
{
    return {static_cast<double>(*rc::gen::resize(100, rc::gen::inRange(0, 360))), *rc::gen::arbitrary<bool>()};
}

/// Any mask, with blurred noise over it. That gives crowds of tiny loops, and junctions that touch.
Phantom anyTangle()
{
    Phantom mask = anyMask(anyPose());
    cv::Mat1f noise(mask.veins.size());
    cv::RNG(*rc::gen::resize(100, rc::gen::arbitrary<uint32_t>())).fill(noise, cv::RNG::NORMAL, 0, 1);
    const double sigma = *rc::gen::element(0.5, 1.0, 2.0, 4.0);
    cv::GaussianBlur(noise, noise, {}, sigma);
    // The blur divides the noise's deviation by about 3.5 sigmas, so this covers from a quarter to a half.
    mask.veins |= cv::abs(noise) < *rc::gen::element(0.1, 0.15, 0.2) / sigma;
    return mask;
}

std::vector<Faces::Boundary> boundariesOf(const Faces& faces, int face)
{
    std::vector<Faces::Boundary> boundaries = faces.innerBoundariesOf(face);
    if (face != Faces::outer)
        boundaries.push_back(faces.outerBoundaryOf(face));
    return boundaries;
}

std::vector<cv::Point2f> polygonOf(Faces::Boundary boundary, const Network& network)
{
    std::vector<cv::Point2f> corners;
    for (const HalfEdge halfEdge : boundary)
        for (const VeinPoint& point : network.lineOf(halfEdge))
            corners.push_back(point.at);
    return corners;
}

TEST(Faces, OfAnyMaskShareOutTheHalfEdgesInClosedWalks)
{
    EXPECT_TRUE(rc::check([] {
        const MeasuredLeaf leaf = anyTangle().measured({}, {.majorOnly = *rc::gen::arbitrary<bool>()});
        const Network& network = leaf.venation->network;
        std::vector<int> uses(2 * network.edges.size());
        for (int face = 0; face < leaf.faces.count(); ++face) {
            for (const Faces::Boundary boundary : boundariesOf(leaf.faces, face)) {
                RC_ASSERT(!boundary.empty());
                for (HalfEdge last = boundary.back(); const HalfEdge halfEdge : boundary) {
                    RC_ASSERT(network.endOf(last) == network.startOf(halfEdge));
                    RC_ASSERT(leaf.faces.leftOf(halfEdge) == face);
                    ++uses[halfEdge.index()];
                    last = halfEdge;
                }
            }
        }
        for (int edge = 0; edge < std::ssize(network.edges); ++edge) {
            for (const HalfEdge halfEdge : {HalfEdge{edge, false}, HalfEdge{edge, true}}) {
                RC_ASSERT(uses[halfEdge.index()] == (network.edges[edge].gap ? 0 : 1));
                RC_ASSERT((leaf.faces.leftOf(halfEdge) == Faces::none) == network.edges[edge].gap);
            }
        }
    }));
}

TEST(Faces, OfAnyMaskObeyEulersFormula)
{
    EXPECT_TRUE(rc::check([] {
        const MeasuredLeaf leaf = anyTangle().measured();
        const Network& network = leaf.venation->network;
        const auto nodes = std::ssize(network.nodes);
        DisjointSets connected(nodes);
        auto components = nodes;
        int edges = 0;
        for (const Edge& edge : network.edges) {
            edges += edge.gap ? 0 : 1;
            components -= !edge.gap && connected.join(edge.from, edge.to) ? 1 : 0;
        }
        RC_ASSERT(nodes - edges + leaf.faces.count() == 1 + components);
    }));
}

/// Of the whole areole that a pixel is in. Any other space is open to the frame.
int faceByPixels(const MeasuredLeaf& leaf, cv::Point pixel)
{
    const std::optional<Pick> pick = pickAreole({leaf}, pixel);
    return pick ? leaf.areoles[pick->row].face : Faces::outer;
}

TEST(Faces, OfAnyLatticeAreItsAreolesAndLieBesideTheirVeins)
{
    EXPECT_TRUE(rc::check([] {
        // Some of a grid's sides and diagonals, which make veinlets, islands and cut ends but no tiny areoles.
        constexpr int spacing = 40;
        Phantom mask(*rc::gen::element(150, 200, 260), anyPose());
        cv::RNG random(*rc::gen::resize(100, rc::gen::arbitrary<uint32_t>()));
        std::vector<cv::Point2f> middles;
        for (int y = -2; y < 2; ++y) {
            for (int x = -2; x < 2; ++x) {
                for (const cv::Point step : {cv::Point(1, 0), {0, 1}, {1, 1}}) {
                    if (random.uniform(0, 5) >= 3)
                        continue;
                    const cv::Point2d from = spacing * cv::Point(x, y);
                    const cv::Point2d to = from + cv::Point2d(spacing * step);
                    mask.vein(from, to, random.uniform(2.0, 5.0));
                    middles.emplace_back(mask.place((from + to) / 2));
                }
            }
        }
        const MeasuredLeaf leaf = mask.measured();
        std::vector<int> faces{Faces::outer};
        std::ranges::transform(leaf.areoles, std::back_inserter(faces), &Areole::face);
        std::ranges::sort(faces);
        RC_ASSERT(std::ranges::equal(faces, std::views::iota(0, leaf.faces.count())));
        for (const cv::Point2f middle : middles) {
            if (!grown({{}, mask.veins.size()}, -spacing / 2).contains(middle))
                continue;
            const HalfEdge halfEdge{veinAt(*leaf.venation, middle, 1).edge};
            const Centreline& line = leaf.venation->network.edges.at(halfEdge.edge).line;
            const cv::Point2f along = directionAt(line, footOn(line, middle).index);
            const cv::Point2f left = cv::Point2f(along.y, -along.x) * spacing / 6;
            RC_ASSERT(leaf.faces.leftOf(halfEdge) == faceByPixels(leaf, middle + left));
            RC_ASSERT(leaf.faces.leftOf(halfEdge.twin()) == faceByPixels(leaf, middle - left));
        }
    }));
}

TEST(Faces, OfAnyMaskSurroundTheirAreoles)
{
    EXPECT_TRUE(rc::check([] {
        const MeasuredLeaf leaf = anyTangle().measured();
        const Venation& venation = *leaf.venation;
        for (const Areole& areole : leaf.areoles) {
            RC_ASSERT(regionOf(areole, venation.mask).contains(areole.inner));
            if (areole.face != Faces::outer)
                RC_ASSERT(cv::pointPolygonTest(polygonOf(leaf.faces.outerBoundaryOf(areole.face), venation.network),
                                               areole.inner, false) >= 0);
        }
    }));
}

class FacesOf : public testing::TestWithParam<Pose> {
protected:
    static int faceAt(const MeasuredLeaf& leaf, cv::Point2f place)
    {
        return leaf.faces.locate(leaf.venation->network, {place}).at(0);
    }

    /// The faces on the two sides of the edge at a place.
    static std::array<int, 2> facesBeside(const MeasuredLeaf& leaf, cv::Point2f place)
    {
        const HalfEdge halfEdge{veinAt(*leaf.venation, place, 1).edge};
        return {leaf.faces.leftOf(halfEdge), leaf.faces.leftOf(halfEdge.twin())};
    }

    static void ring(Phantom& mask, cv::Point2d centre, double radius)
    {
        for (int degrees = 0; degrees < 360; degrees += 5)
            mask.vein(centre + radius * bearing(degrees), centre + radius * bearing(degrees + 5), 4);
    }
};

INSTANTIATE_TEST_SUITE_P(InAnyPose, FacesOf, testing::ValuesIn(poses));

TEST_P(FacesOf, AHoneycombAreItsWholeAreoles)
{
    constexpr int side = 400;
    constexpr double edge = 25;
    const double zoom = GetParam().zoom;
    const MeasuredLeaf leaf = honeycomb(side, edge, 5, GetParam()).measured();
    const Network& network = leaf.venation->network;
    // Nearer to the frame, a cell's cut veins may be pruned as spurs, which leaves it fewer corners.
    const cv::Rect2d inner(cv::Point2d(2 * edge, 2 * edge) * zoom,
                           cv::Point2d(side - 2 * edge, side - 2 * edge) * zoom);
    std::set<int> faces;
    for (const Areole& areole : leaf.areoles) {
        ASSERT_NE(areole.face, Faces::outer);
        faces.insert(areole.face);
        if (!inner.contains(areole.centre))
            continue;
        const Faces::Boundary boundary = leaf.faces.outerBoundaryOf(areole.face);
        EXPECT_THAT(boundary, SizeIs(6));
        EXPECT_THAT(leaf.faces.innerBoundariesOf(areole.face), IsEmpty());
        for (const HalfEdge halfEdge : boundary) {
            const cv::Point2f from = network.nodes[network.startOf(halfEdge)].at - areole.centre;
            const cv::Point2f to = network.nodes[network.endOf(halfEdge)].at - areole.centre;
            // A hexagon's corners are a side from its centre, and a junction is placed to a pixel.
            EXPECT_NEAR(lengthOf(from), edge * zoom, 1);
            EXPECT_LT(from.cross(to), 0) << "anticlockwise, with y down";
            EXPECT_NE(leaf.faces.leftOf(halfEdge.twin()), areole.face);
        }
    }
    EXPECT_GT(faces.size(), inner.area() / (1.5 * std::sqrt(3) * edge * edge * zoom * zoom));
    EXPECT_EQ(faces.size(), leaf.areoles.size());
    EXPECT_EQ(faces.size() + 1, leaf.faces.count());
}

TEST_P(FacesOf, NestedRingsKnowTheirVeinletsAndIslands)
{
    // A ring that a chord halves. In the upper half are a veinlet and a stray vein, and in the lower a ring that holds
    // another. A vein runs from the large ring off the frame.
    Phantom mask(400, GetParam());
    ring(mask, {}, 150);
    mask.vein({-150, 0}, {150, 0}, 4);
    mask.vein({0, 150}, {0, 100}, 4);
    mask.vein({-40, 50}, {40, 50}, 4);
    ring(mask, {0, -75}, 50);
    ring(mask, {0, -75}, 20);
    mask.vein({0, -150}, {0, -400}, 4);
    const MeasuredLeaf leaf = mask.measured();
    const Faces& faces = leaf.faces;
    ASSERT_EQ(faces.count(), 5);
    const int upper = faceAt(leaf, mask.place({70, 70}));
    const int lower = faceAt(leaf, mask.place({90, -50}));
    const int annulus = faceAt(leaf, mask.place({35, -75}));
    const int disc = faceAt(leaf, mask.place({0, -75}));
    EXPECT_EQ(faceAt(leaf, mask.place({170, 0})), Faces::outer);

    std::vector<Areole> areoles = leaf.areoles;
    std::ranges::sort(areoles, {}, &Areole::area);
    const auto isIn = [](int face) { return testing::Field(&Areole::face, face); };
    EXPECT_THAT(areoles, ElementsAre(isIn(disc), isIn(annulus), isIn(lower), isIn(upper)));

    EXPECT_THAT(facesBeside(leaf, mask.place({70, 0})), UnorderedElementsAre(upper, lower));
    EXPECT_THAT(facesBeside(leaf, mask.place({0, 120})), ElementsAre(upper, upper));
    EXPECT_THAT(facesBeside(leaf, mask.place({0, 50})), ElementsAre(upper, upper));
    EXPECT_THAT(facesBeside(leaf, mask.place({50, -75})), UnorderedElementsAre(lower, annulus));
    EXPECT_THAT(facesBeside(leaf, mask.place({20, -75})), UnorderedElementsAre(annulus, disc));
    EXPECT_THAT(facesBeside(leaf, mask.place({0, -175})), ElementsAre(Faces::outer, Faces::outer));

    // The chord, two arcs, and the veinlet out and back.
    EXPECT_THAT(faces.outerBoundaryOf(upper), SizeIs(5));
    EXPECT_THAT(faces.outerBoundaryOf(lower), SizeIs(3));
    EXPECT_THAT(faces.outerBoundaryOf(disc), SizeIs(1));
    EXPECT_THAT(faces.outerBoundaryOf(Faces::outer), IsEmpty());
    EXPECT_THAT(faces.innerBoundariesOf(upper), ElementsAre(SizeIs(2)));
    EXPECT_THAT(faces.innerBoundariesOf(lower), ElementsAre(SizeIs(1)));
    EXPECT_THAT(faces.innerBoundariesOf(annulus), ElementsAre(SizeIs(1)));
    EXPECT_THAT(faces.innerBoundariesOf(disc), IsEmpty());
    // Four arcs, and the cut vein out and back.
    EXPECT_THAT(faces.innerBoundariesOf(Faces::outer), ElementsAre(SizeIs(6)));
}

TEST_P(FacesOf, ParallelEdgesAndALoopOnAStalkAreToldApart)
{
    Phantom mask(400, GetParam());
    ring(mask, {-80, 0}, 60);
    mask.vein({-80, -60}, {-80, 60}, 4);
    ring(mask, {80, 0}, 40);
    mask.vein({80, -40}, {80, -120}, 4);
    const MeasuredLeaf leaf = mask.measured();
    ASSERT_EQ(leaf.faces.count(), 4);
    const auto boundaryAt = [&](double x) { return leaf.faces.outerBoundaryOf(faceAt(leaf, mask.place({x, 0}))); };
    EXPECT_THAT(boundaryAt(-110), SizeIs(2));
    EXPECT_THAT(boundaryAt(-50), SizeIs(2));
    EXPECT_THAT(boundaryAt(80), SizeIs(1));
    EXPECT_THAT(facesBeside(leaf, mask.place({-80, 0})),
                UnorderedElementsAre(faceAt(leaf, mask.place({-110, 0})), faceAt(leaf, mask.place({-50, 0}))));
    EXPECT_THAT(leaf.faces.innerBoundariesOf(Faces::outer), UnorderedElementsAre(SizeIs(2), SizeIs(3)));
}

TEST_P(FacesOf, ALeafAreClosedByAGapOnlyWhereItIsFilled)
{
    // Two secondaries on one side loop together. The midvein between them is then broken.
    Phantom leaf(700, GetParam());
    leaf.ellipticBlade(170, 320);
    leaf.vein({0, -320}, {0, 290}, 12, 5);
    for (const double y : {-180, -60, 60})
        for (const double degrees : {-50, 50})
            leaf.vein({0, y}, cv::Point2d(0, y) + 140 * bearing(degrees), 6);
    const cv::Point2d root(0, -180);
    leaf.vein(root + 140 * bearing(50), cv::Point2d(0, -60) + 110 * bearing(50), 6);
    const cv::Point2f within = leaf.place({50, -80});
    EXPECT_NE(faceAt(leaf.measured(), within), Faces::outer);

    cv::circle(leaf.veins, leaf.place({0, -120}), cvRound(12 * GetParam().zoom), 0, cv::FILLED);
    EXPECT_EQ(leaf.measured().faces.count(), 1);
    const MeasuredLeaf major = leaf.measured({}, {.majorOnly = true});
    ASSERT_EQ(major.faces.count(), 2);
    EXPECT_THAT(facesBeside(major, leaf.place({0, -120})), UnorderedElementsAre(Faces::outer, faceAt(major, within)));
    EXPECT_EQ(faceByPixels(major, within), faceAt(major, within));
}

} // namespace
} // namespace nervure::test

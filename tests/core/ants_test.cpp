#include "core/base/random.h"
#include "core/formats/recipe_file.h"
#include "core/image/masks.h"
#include "core/methods/ants/colony_film.h"
#include "core/methods/ants/trails.h"
#include "core/platform/threads.h"
#include "core/storage/json_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/scenes.h"
#include "tests/support/yardsticks.h"

#include <opencv2/imgproc.hpp>
#include <rapidcheck/gtest.h>

namespace nervure::test {
namespace {

Terrain roughTerrain(uint64_t seed, cv::Size size)
{
    Random random{seed};
    cv::Mat1w values(size);
    std::ranges::generate(values, [&] { return static_cast<ushort>(random.below(8) * 30); });
    return Terrain::of(values);
}

double visibilityAt(const Terrain& terrain, cv::Point pixel)
{
    return terrain.visibility[0][terrain.indexOf(pixel)] / terrain.meanVisibility;
}

/// As the paper has them.
Analysis antsOn(const cv::Mat& pixels, const Settings& settings = {}, const ImageEdits& edits = {})
{
    Recipe recipe{.settings = settings, .images = {{"", {.edits = edits}}}};
    recipe.settings.method = methodId<AntColony>;
    recipe.settings.ants.colony.guide = AntGuide::Edges;
    return analyse({pixels}, recipe);
}

TEST(Ants, MoveAsTheTransitionRuleSays)
{
    const cv::Mat1w values = (cv::Mat1w(3, 3) << 10, 20, 0, 40, 25, 15, 30, 12, 22);
    const ColonyParams params{.steps = 1, .alpha = 0.7, .beta = 2, .rho = 0.2};
    Colony colony(Terrain::of(values), params, 1);
    // A first few ants make the pheromone uneven.
    colony.addAnts(std::vector<cv::Point>(9, {1, 1}), 0);
    constexpr int walkers = 60000;
    colony.addAnts(std::vector<cv::Point>(walkers, {1, 1}), 1);
    colony.step();

    std::map<int, double> weights;
    double total = 0;
    for (int y = 0; y < 3; ++y)
        for (int x = 0; x < 3; ++x)
            if (x != 1 || y != 1)
                total += weights[colony.terrain().indexOf({x, y})] =
                    std::pow(colony.pheromoneAt({x, y}), params.alpha) *
                    std::pow(visibilityAt(colony.terrain(), {x, y}), params.beta);
    colony.step();
    for (const auto& [place, weight] : weights) {
        const double expected = walkers * weight / total;
        EXPECT_NEAR(static_cast<double>(std::ranges::count(colony.places(), place)), expected, 4 * std::sqrt(expected));
    }
}

RC_GTEST_PROP(Ants, LazyEvaporationEqualsThePlainUpdate, (uint64_t seed))
{
    const ColonyParams params{.count = 6, .steps = 60, .rho = *rc::gen::element(0.0, 0.001, 0.1, 0.5), .delta = 0.7};
    Colony colony(roughTerrain(seed, {12, 9}), params, seed);
    colony.scatterAnts();
    cv::Mat1d plain(9, 12, params.startPheromone);
    while (!colony.finished()) {
        colony.step();
        plain *= 1 - params.rho;
        for (const int place : colony.places())
            plain(colony.terrain().pixelOf(place)) +=
                params.delta * visibilityAt(colony.terrain(), colony.terrain().pixelOf(place));
    }
    for (int y = 0; y < plain.rows; ++y)
        for (int x = 0; x < plain.cols; ++x)
            RC_ASSERT(std::abs(colony.pheromoneAt({x, y}) / plain(y, x) - 1) < 1e-4);
}

TEST(Ants, DoNotRevisitTheirLastTenPixels)
{
    Colony colony(Terrain::of(cv::Mat1w(30, 30, 5)), {.count = 1, .steps = 3000}, 1);
    colony.scatterAnts();
    std::vector<cv::Point> path;
    ptrdiff_t soonestReturn = 1000;
    while (!colony.finished()) {
        colony.step();
        const cv::Point pixel = colony.terrain().pixelOf(colony.places().front());
        if (!path.empty() && cv::norm(pixel - path.back()) > 1.5)
            path.clear(); // It was cornered, and started afresh.
        if (const auto last = std::find(path.rbegin(), path.rend(), pixel); last != path.rend())
            soonestReturn = std::min(soonestReturn, last - path.rbegin() + 1);
        path.push_back(pixel);
    }
    EXPECT_EQ(soonestReturn, 11);
}

TEST(Ants, TraceTheMajorVeinsAndKeepOutOfTheDeadBand)
{
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 1000});
    const Analysis analysis = antsOn(leaf.pixels);
    EXPECT_GT(centrelineF1(analysis.veins, leaf.majorVeins), realF1OfAnts);
    // They walk on a vein's flanks, which the smoothing and the Sobel filter spread over 3 px. Beyond those they keep
    // to the paper's false positive rate.
    EXPECT_LT(shareOf(analysis.veins, leaf.lamina & ~dilated(leaf.veins, 3)), paperFalsePositiveRate);
    EXPECT_EQ(
        cv::countNonZero((analysis.found.workingsAs<Trails>()->pheromone > 0) & ~eroded(analysis.leaves.lamina(), 9)),
        0);
}

TEST(Ants, WatchingAndThreadsChangeNothing)
{
    const Scan scan{smallLeaf().pixels};
    const LeafMap leaves = findLeaves(scan, {}, {});
    const ColonyPlan plan = ColonyPlan::of({.count = 3000, .steps = 40}, {});
    const AntRelease release{{200, 350}, 25};
    const int threads = threadCount();
    setThreadCount(1);
    const Trails unwatched = plan.run(scan, leaves, {&release, 1});
    setThreadCount(threads);

    Colony colony = plan.start(scan, leaves);
    ColonyFilm film(colony);
    while (!colony.finished()) {
        if (colony.stepsDone() == release.step)
            colony.release(release);
        film.step();
        film.overlay({{160, 120}, 0.1 * colony.stepsDone(), {-300, -200}});
    }
    EXPECT_EQ(colony.stepsDone(), 65);
    EXPECT_TRUE(same(colony.pheromoneShares(), unwatched.pheromone));
    EXPECT_FALSE(same(plan.run(scan, leaves).pheromone, unwatched.pheromone));
}

TEST(Ants, ReleasedOnesAddVeinsAndTakeNoneAway)
{
    const SyntheticLeaf leaf = generateLeaf(1);
    const cv::Mat1b before = antsOn(leaf.pixels).found.raw;
    // Released ants draw the others aside, so the run is not quite the same one. Another seed's is another altogether.
    const double keptByAnotherSeed = shareOf(antsOn(leaf.pixels, {.seed = 2}).found.raw, before);
    for (const AntRelease& release :
         {AntRelease{{380, 800}, 47}, AntRelease{{560, 900}, 0}, AntRelease{{650, 600}, 500}}) {
        const cv::Mat1b after = antsOn(leaf.pixels, {}, {.antReleases = {release, release}}).found.raw;
        const cv::Rect near = grown({release.spot, cv::Size(1, 1)}, 40);
        EXPECT_GT(cv::countNonZero(after(near)), cv::countNonZero(before(near)));
        EXPECT_GT(shareOf(after, before), halfwayToPerfect(keptByAnotherSeed));
    }
}

TEST(Ants, AThresholdNeedsNoNewRun)
{
    const Scan scan{smallLeaf().pixels};
    const Analysis first = antsOn(scan.pixels);
    Settings stricter{.method = methodId<AntColony>};
    stricter.ants.colony.guide = AntGuide::Edges;
    stricter.ants.thresholdPercent = 10;
    const Analysis second = findVeins(scan, first.leaves, {stricter}, {}, {}, {first.found});
    EXPECT_EQ(second.found.workingsAs<Trails>(), first.found.workingsAs<Trails>());
    EXPECT_LT(cv::countNonZero(second.veins), cv::countNonZero(first.veins));
    EXPECT_TRUE(same(second.veins, antsOn(scan.pixels, stricter).veins));
}

TEST(Ants, FollowTheVeinsOfTexturedTissueAndNotItsGrain)
{
    const cv::Mat1f net = veinNet({500, 500}, 70);
    cv::Mat1f grain(net.size());
    cv::RNG(1).fill(grain, cv::RNG::NORMAL, 0, 60);
    cv::GaussianBlur(grain, grain, {}, 1);
    const cv::Mat1b pixels(190 - 110 * net + grain.mul(1 - net));
    const cv::Mat1b veins = analyse({pixels}, {{.method = methodId<AntColony>, .leaves = {.wholeFrame = true}}}).veins;
    const cv::Mat1b truth = net > 0.5;
    EXPECT_GT(shareOf(dilated(truth, 3), veins), 0.9);
    EXPECT_GT(shareOf(dilated(veins, 3), truth), 0.9);
}

TEST(Ants, FollowTheModelThatTheirRecipeHoldsAndEdgesInOlderRecipes)
{
    const Recipe recipe{{.method = methodId<AntColony>}, std::make_shared<const Model>(smallModel())};
    EXPECT_NE(recipe.method()->key(), Recipe{recipe.settings}.method()->key());
    QJsonObject saved = parseJsonObject(recipeBytes(recipe), "recipe");
    EXPECT_EQ(recipeFromJson(saved, "recipe").method()->key(), recipe.method()->key());
    saved["format_version"] = 3;
    saved["settings"] = QJsonObject{{"method", "ants"}};
    EXPECT_EQ(recipeFromJson(saved, "recipe").method()->classifier(), nullptr);
}

TEST(Ants, BadInputGivesAReason)
{
    const Settings allLeaf{.leaves = {.wholeFrame = true}};
    EXPECT_THAT(antsOn(cv::Mat1b(60, 60, 200), allLeaf).found.whyEmpty.english(), HasSubstr("blank"));
    EXPECT_THAT(antsOn(cv::Mat1b(1, 1, 200), allLeaf).found.whyEmpty.english(), HasSubstr("blank"));
    const ImageEdits blade{{{LeafEditKind::Outline, {{10, 10}, {25, 10}, {25, 190}, {10, 190}}}},
                           {{{15, 50}, 3}, {{-900, 0}, 0}}};
    const Analysis thin = antsOn(cv::Mat1b(200, 200, 200), {}, blade);
    EXPECT_THAT(thin.found.whyEmpty.english(), HasSubstr("wider than the dead band"));
    EXPECT_TRUE(cv::checkRange(thin.found.workingsAs<Trails>()->pheromone));

    Settings extreme = allLeaf;
    extreme.ants.colony = {.steps = 3000, .alpha = 5, .beta = 20, .rho = 0.5, .memoryPx = 0};
    const Analysis oneBit = antsOn(smallLeaf(1, {.height = 200}).majorVeins, extreme);
    EXPECT_TRUE(cv::checkRange(oneBit.found.workingsAs<Trails>()->pheromone));
    EXPECT_GT(cv::countNonZero(oneBit.found.raw), 0);
}

} // namespace
} // namespace nervure::test

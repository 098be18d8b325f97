#include "core/formats/model_file.h"
#include "core/formats/recipe_file.h"
#include "core/project/project_images.h"
#include "core/project/project_schema.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>

// Users have files like these. They are never remade: a new format gets a folder of its own.
namespace nervure::test {
namespace {

Path formatOne(const char* name)
{
    return Path(NERVURE_TEST_FILES) / "format-1" / name;
}

TEST(FormatOne, AProjectOpensWholeAndGivesItsVeins)
{
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    const Project project = readProject(formatOne("project.nervure"));
    ASSERT_EQ(project.images.size(), 1);
    const ProjectImage& image = *project.images.front();
    EXPECT_EQ(image.labels.counts(), (LabelCounts{404, 1631}));
    EXPECT_EQ(image.scale, (Scale{125, ScaleSource::Ruler}));
    EXPECT_EQ(image.edits,
              (ImageEdits{{{LeafEditKind::Exclude, {{100, 200}, {120, 200}, {120, 220}}}}, {{{150, 180}, 30}}}));
    EXPECT_EQ(project.settings.rules.k, 12);
    EXPECT_EQ(project.settings.rules.mode, RuleMode::Published);
    EXPECT_FALSE(project.modelIsStale());
    EXPECT_EQ(*project.model, readModel(formatOne("model.json")));
    EXPECT_GT(overlap(analyse(readProjectImage(image), withRecordsOf(project.images, project.recipe())).veins,
                      readPixels(formatOne("veins.png"))),
              0.98);
}

TEST(FormatOne, ARecipeOpensWhole)
{
    const Recipe recipe = readRecipe(formatOne("recipe.json"));
    EXPECT_EQ(recipe.settings.method, methodId<RidgeCanny>);
    EXPECT_EQ(recipe.settings.ridge.filter.sigmaPx, 2);
    EXPECT_EQ(recipe.settings.seed, 7);
    EXPECT_EQ(recipe.umPerPx, 125);
    const Scan scan = scanOf(readPixels(formatOne("synthetic-leaf.png")));
    EXPECT_EQ(recipe.editsFor(scan.pixelHash).antReleases.size(), 1);
    EXPECT_EQ(recipe.images.at(scan.pixelHash).scale, (Scale{125, ScaleSource::Ruler}));
}

TEST(FormatOne, ARecipeThatNamesNoModeMeansThePublishedOne)
{
    const TemporaryFolder folder;
    const Path file =
        writeBytes(folder / "r.json", R"({"format": "nervure-recipe", "format_version": 1, "settings": {}})");
    EXPECT_EQ(readRecipe(file).settings.rules.mode, RuleMode::Published);
}

// The rules bound features by name, so this fails if what a name measures ever changes.
TEST(FormatTwo, WeightedRulesOpenWholeAndGiveTheirProbabilities)
{
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    const Path folder = Path(NERVURE_TEST_FILES) / "format-2";
    const Project project = readProject(folder / "project.nervure");
    const Recipe recipe = readRecipe(folder / "recipe.json");
    EXPECT_EQ(*project.model, readModel(folder / "model.json"));
    EXPECT_EQ(*project.model, *recipe.model);
    EXPECT_EQ(project.settings, recipe.settings);
    EXPECT_EQ(recipe.settings.veins.thresholdPercent, 45);
    EXPECT_FALSE(recipe.settings.veins.completeMajor);
    EXPECT_FALSE(project.modelIsStale());
    const Analysis analysis =
        analyse(readProjectImage(*project.images.at(0)), withRecordsOf(project.images, project.recipe()));
    const cv::Mat expected = readPixels(folder / "probability.png");
    EXPECT_LT(cv::norm(analysis.found.probability.levels, expected, cv::NORM_L1), 0.03 * cv::sum(expected)[0]);
}

TEST(FormatThree, CorrectionsRegionsAndSpecimensOpenWhole)
{
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    const Path folder = Path(NERVURE_TEST_FILES) / "format-3";
    const ImageEdits edits{.veins = {{VeinEditKind::Trace, {{{150.25F, 200}, 2.5F}, {{170, 180.5F}, 2}}},
                                     {VeinEditKind::Delete, {{{140, 150}, 3}, {{120, 130}, 3}}},
                                     {VeinEditKind::SetOrder, {{{140, 250}, 3}, {{110, 230}, 3}}, 3},
                                     {VeinEditKind::MoveBase, {{{135, 330}}}}},
                           .regions = {{{100, 100}, {160, 100}, {160, 170}}}};
    const Specimen specimen{{"species", "Folium fictum"}, {"note", ""}};
    const Project project = readProject(folder / "project.nervure");
    const Recipe recipe = readRecipe(folder / "recipe.json");
    const Scan scan = readProjectImage(*project.images.at(0));
    EXPECT_EQ(project.images[0]->edits, edits);
    EXPECT_EQ(project.images[0]->specimen, specimen);
    EXPECT_EQ(recipe.editsFor(scan.pixelHash), edits);
    EXPECT_EQ(recipe.specimenFor(scan.pixelHash), specimen);
    EXPECT_EQ(project.settings, recipe.settings);
    EXPECT_TRUE(recipe.settings.majorOnly && recipe.settings.writeSvg && recipe.settings.veins.completeMajor);
}

} // namespace
} // namespace nervure::test

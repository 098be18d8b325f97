#include "core/formats/model_file.h"
#include "core/formats/recipe_file.h"
#include "core/formats/trait_tables.h"
#include "core/image/masks.h"
#include "core/project/project_file.h"
#include "core/project/project_images.h"
#include "core/project/project_schema.h"
#include "core/run/extraction.h"
#include "core/storage/database.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>

// A study that the last release to write format 3 trained, extracted and reviewed. It is never remade.
// a.png was accepted, b.png rejected, and c.png corrected in review.
namespace nervure::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

const Scale ruled{1000 / 7.3, ScaleSource::Ruler};

std::vector<VeinEdit> tracedInReview()
{
    return {{VeinEditKind::Trace, {{{105.5F, 150}, 1.5F}, {{110, 240.25F}, 1.5F}}},
            {VeinEditKind::Trace, {{{120, 150}, 1.5F}, {{122, 240}, 1.5F}}}};
}

int formatOf(const Path& database)
{
    return Database(database).value("PRAGMA user_version").toInt();
}

/// The lines of the four tables of traits, but for those of one image.
std::vector<std::map<std::string, std::string>> rowsIn(const Path& results, const std::string& without = {})
{
    std::vector<std::map<std::string, std::string>> rows;
    for (const char* table : traitTableNames)
        std::ranges::copy(readCsv(results / table), std::back_inserter(rows));
    std::erase_if(rows, [&](const auto& row) { return row.at("image") == without; });
    // Beside newer results, old ones have empty cells in the newer columns.
    for (auto& row : rows)
        std::erase_if(row, [](const auto& cell) { return cell.second.empty(); });
    return rows;
}

class ReleasedStudy : public testing::Test {
protected:
    ReleasedStudy() { fs::copy(m_released, m_folder.path(), fs::copy_options::recursive); }

    static void expectWhole(const Project& project)
    {
        ASSERT_EQ(project.images.size(), 3);
        const ProjectImage& first = *project.images[0];
        EXPECT_EQ(first.labels.counts(), (LabelCounts{294, 1336}));
        EXPECT_EQ(project.images[1]->labels.counts(), (LabelCounts{282, 1365}));
        EXPECT_EQ(first.scale, ruled);
        EXPECT_EQ(first.edits, (ImageEdits{.leaves = {{LeafEditKind::Exclude, {{150, 230}, {165, 230}, {165, 245}}}},
                                           .veins = {{VeinEditKind::Trace, {{{110, 150}, 1.5F}, {{112, 240}, 1.5F}}}},
                                           .regions = {{{90, 130}, {190, 130}, {190, 220}, {90, 220}}}}));
        EXPECT_EQ(project.images[2]->specimen, (Specimen{{"site", "río"}}));
        EXPECT_EQ(project.settings.seed, 7);
        EXPECT_EQ(project.settings.rules.k, 3);
        ASSERT_TRUE(project.model && project.trainedOn);
        EXPECT_EQ(project.model->params, project.settings.rules);
        EXPECT_FALSE(project.modelIsStale());
        EXPECT_FALSE(project.modelIsUnfinished());
    }

    Project savedAndReopened(const char* name) const
    {
        const auto file = ProjectFile::open(m_folder / name);
        EXPECT_EQ(formatOf(file->path()), 3);
        file->save(Project(file->saved()));
        EXPECT_EQ(formatOf(file->path()), 4);
        return readProject(file->path());
    }

    /// `redone` is the image whose rows may differ.
    void expectReviewKept(const std::string& redone = {}) const
    {
        EXPECT_EQ(rowsIn(m_results, redone), rowsIn(m_released / "results", redone));
        ResultStore store(m_results);
        const std::vector<ImageResult> results = store.results();
        ASSERT_EQ(results.size(), 3);
        // An acceptance lapses if the image's own traits change.
        const bool asAccepted = rowsIn(m_results, "c.png") == rowsIn(m_released / "results", "c.png");
        EXPECT_EQ(results[0].verdict, asAccepted ? Verdict::Accepted : Verdict::None);
        EXPECT_EQ(results[1].verdict, Verdict::Rejected);
        EXPECT_EQ(results[2].verdict, Verdict::None);
        EXPECT_EQ(store.corrections().at(results[2].pixelHash).edits.veins, tracedInReview());
        EXPECT_EQ(readRecipe(m_results / "recipe.json").editsFor(results[2].pixelHash).veins, tracedInReview());
        for (const auto& [name, bytes] : visibleFilesIn(m_results))
            EXPECT_TRUE(isThere(m_released / "results" / name)) << name << " has appeared";
    }

    void rewriteSummaries() const
    {
        OutputFolder output(m_results, {});
        output.rewriteSummaries({});
        EXPECT_THAT(output.notices(), testing::IsEmpty());
    }

    int m_argc = 0;
    QCoreApplication m_application{m_argc, nullptr};
    TemporaryFolder m_folder;
    const Path m_released = Path(NERVURE_TEST_FILES) / "format-3/trained";
    const Path m_results = m_folder / "results";
    const Path m_store = m_results / ".nervure/results.db";
};

TEST_F(ReleasedStudy, ItsProjectModelAndRecipesOpenWhole)
{
    const Project project = readProject(m_folder / "project.nervure");
    ASSERT_NO_FATAL_FAILURE(expectWhole(project));
    EXPECT_EQ(*project.model, readModel(m_folder / "model.json"));
    EXPECT_EQ(project.model->classifier->ruleCount(), 2 * 2 * 14); // Passes, halves and rules.
    for (const char* name : {"recipe.json", "results/recipe.json"}) {
        const Recipe recipe = readRecipe(m_folder / name);
        EXPECT_EQ(*recipe.model, *project.model);
        EXPECT_EQ(recipe.settings, project.settings);
        const ImageRecord& record = recipe.images.at(project.images[0]->pixelHash);
        EXPECT_EQ(record.scale, ruled);
        EXPECT_EQ(record.edits, project.images[0]->edits);
        EXPECT_EQ(record.specimen, (Specimen{{"site", "ridge, north"}}));
    }
}

TEST_F(ReleasedStudy, ItsModelStaysCurrentThroughASaveUntilItsLabelsChange)
{
    Project project = savedAndReopened("project.nervure");
    ASSERT_NO_FATAL_FAILURE(expectWhole(project));
    EXPECT_EQ(*project.model, readModel(m_folder / "model.json"));
    const auto painted = std::make_shared<ProjectImage>(*project.images[2]);
    painted->labels.paint({150, 200}, {160, 200}, 3, Label::Vein);
    project.images[2] = painted;
    EXPECT_TRUE(project.modelIsStale());
}

TEST_F(ReleasedStudy, AModelThatWasStaleStaysSo)
{
    EXPECT_TRUE(readProject(m_folder / "stale.nervure").modelIsStale());
    EXPECT_TRUE(savedAndReopened("stale.nervure").modelIsStale());
}

// That release let OpenCV fuse multiplications, so a feature may round to the next level and move a pixel at an edge.
TEST_F(ReleasedStudy, ItsModelGivesTheStoredVeins)
{
    const Recipe recipe = readRecipe(m_results / "recipe.json");
    for (const ImageRef& image : readProject(m_folder / "project.nervure").images) {
        const auto stored = [&](const char* folder) {
            return readPixels(m_results / folder / (image->source.name + ".png"));
        };
        // That release lost the petioles of these leaves, and the rules read the distance to the margin.
        const Scan scan = readProjectImage(*image);
        const cv::Mat1b lamina = stored("lamina");
        EXPECT_GT(overlap(analyse(scan, recipe).leaves.lamina(), lamina), 0.98);
        const cv::Mat1b veins =
            findVeins(scan, LeafMap::of(scan.size(), {Region::around(lamina)}), recipe, recipe.editsFor(scan.pixelHash))
                .kept;
        // What the rules find is the same. The stored mask also has the faint ends that were drawn on to its main
        // veins.
        EXPECT_GT(countBoth(veins, stored("veins")), 0.99 * cv::countNonZero(veins));
        EXPECT_GT(overlap(veins, stored("veins")), 0.95);
    }
}

TEST_F(ReleasedStudy, ItsTablesAreWrittenAgainAsTheyWere)
{
    for (const char* table : traitTableNames) {
        std::set<std::string> images;
        for (const auto& row : readCsv(m_results / table))
            images.insert(row.at("image"));
        EXPECT_THAT(images, ElementsAre("a.png", "c.png")) << table;
        fs::remove(m_results / table);
    }
    rewriteSummaries();
    EXPECT_EQ(formatOf(m_store), 1);
    expectReviewKept();
}

TEST_F(ReleasedStudy, ItsAcceptedImageOutlivesARunOfThisVersion)
{
    const auto rowsOfAccepted = [](const Path& results) {
        auto rows = rowsIn(results, "c.png");
        for (auto& row : rows)
            row.erase("site");
        return rows;
    };
    for (const QStringList& inputs : {QStringList{"scans"}, {"project.nervure", "--method", "ridge-canny"}}) {
        ASSERT_EQ(runCli(m_folder.path(), QStringList{"extract", "-o", "results"} + inputs).status, 0);
        EXPECT_EQ(rowsOfAccepted(m_results), rowsOfAccepted(m_released / "results"));
        EXPECT_TRUE(bytesOf(m_results / "veins/a.png.png") == bytesOf(m_released / "results/veins/a.png.png"));
        const auto images = readCsv(m_results / "images.csv");
        EXPECT_EQ(images.at(0).at("review") + ' ' + images.at(1).at("review"), "accepted rejected");
        EXPECT_THAT(images.at(0).at("flags"), HasSubstr("older version"));
    }
}

class ReleasedImage : public ReleasedStudy, public testing::WithParamInterface<size_t> {};

TEST_P(ReleasedImage, DoneAgainUpgradesTheStoreAndLeavesTheOthersAsTheyWere)
{
    const ImageRef image = readProject(m_folder / "project.nervure").images.at(GetParam());
    EXPECT_THAT(redoImages(m_results, {extractionTaskOf(image)}, {}).notices, testing::IsEmpty());
    EXPECT_EQ(formatOf(m_store), 2);
    expectReviewKept(image->source.name);
    rewriteSummaries();
    expectReviewKept(image->source.name);
}

INSTANTIATE_TEST_SUITE_P(Each, ReleasedImage, testing::Range<size_t>(0, 3));

// The same images and labels, trained again by the first version to write format 4.
TEST_F(ReleasedStudy, AProjectOfFormatFourOpensWholeWithItsModelCurrent)
{
    const Path file = Path(NERVURE_TEST_FILES) / "format-4/project.nervure";
    EXPECT_EQ(formatOf(file), 4);
    const Project project = readProject(file);
    ASSERT_NO_FATAL_FAILURE(expectWhole(project));
    EXPECT_TRUE(project.settings.majorOnly && project.settings.majorOnlyFromPreset);
    EXPECT_EQ(project.model->classifier->ruleCount(), 2 * 2 * 8);
    EXPECT_EQ(readProjectImage(*project.images[0]).pixelHash, project.images[0]->pixelHash);
}

} // namespace
} // namespace nervure::test

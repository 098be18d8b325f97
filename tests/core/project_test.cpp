#include "core/project/project_file.h"
#include "core/project/project_images.h"
#include "core/project/project_schema.h"
#include "core/storage/database.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace nervure::test {
namespace {

namespace fs = std::filesystem;

Project edited(Project project, const std::function<void(ProjectImage&)>& edit)
{
    auto image = std::make_shared<ProjectImage>(*project.images.front());
    edit(*image);
    project.images.front() = image;
    return project;
}

Project withVeinPixel(const Project& project, int x)
{
    return edited(project, [=](ProjectImage& image) {
        image.labels.paint({x % 200, x / 200}, {x % 200, x / 200}, 1, Label::Vein);
    });
}

/// Runs `work` in a child process and returns the child's id.
pid_t inChild(const std::function<int()>& work)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(work());
    return child;
}

int exitStatusOf(pid_t child)
{
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

class Projects : public testing::Test {
protected:
    Projects()
    {
        writePng(m_folder / "study/scans/a.png", smallLeaf(1, {.height = 300}).pixels, Scale{50, ScaleSource::Dpi});
        writePng(m_folder / "study/scans/b.png", smallLeaf(2, {.height = 300}).pixels);
        InspectedImages found = inspectImages({m_folder / "study/scans"});
        appendImages(m_project.images, found);
        ProjectFile::create(m_path, m_project);
    }

    int m_argc = 0;
    QCoreApplication m_application{m_argc, nullptr};
    TemporaryFolder m_folder;
    Path m_path = m_folder / "study/it's a; \"study\".nervure";
    Project m_project;
};

TEST_F(Projects, HoldEverything)
{
    Project project = edited(m_project, [](ProjectImage& image) {
        image.labels.paint({0, 0}, {220, 290}, 7, Label::NotVein);
        image.edits.leaves = {{LeafEditKind::Exclude, {{1, 2}, {-3, 4}, {5, 60}}},
                              {LeafEditKind::MarkLeaf, {{1, 2}, {3, 4}}},
                              {.kind = LeafEditKind::SetKind, .specimen = SpecimenKind::Grass}};
        image.scale = Scale{1 / 3.0, ScaleSource::Ruler};
        image.edits.antReleases = {{{7, 8}, 9}};
        image.scaleConfirmed = true;
    });
    project.images.pop_back();
    project.settings.rules.k = 7.5;
    project.settings.leaves = {.kind = SpecimenKind::ClearedLeaf, .examples = {{{{20.1F, -3, 4, 1 / 3.F}}, {}}}};
    project.model = std::make_shared<const Model>(smallModel(published));
    project.trainedOn = project.trainingKey();
    ProjectFile::open(m_path)->save(project);

    const Project read = readProject(m_path);
    ASSERT_EQ(read.images.size(), 1);
    const auto fields = [](const ProjectImage& i) {
        return std::tuple(i.id, i.source, i.fileHash, i.pixelHash, i.fileScale, i.scale, i.scaleConfirmed, i.edits,
                          i.labels.checksum());
    };
    EXPECT_TRUE(fields(*read.images[0]) == fields(*project.images[0]));
    EXPECT_EQ(read.settings, project.settings);
    EXPECT_EQ(*read.model, *project.model);
    EXPECT_FALSE(read.modelIsStale());
    EXPECT_TRUE(withVeinPixel(read, 5).modelIsStale());
}

TEST_F(Projects, OpenAfterTheFolderOrTheFileAloneHasMoved)
{
    fs::copy_file(m_path, m_folder / "alone.nervure");
    EXPECT_EQ(readProject(m_folder / "alone.nervure").images[0]->source.path, m_folder / "study/scans/a.png");
    fs::rename(m_folder / "study", m_folder / "moved");
    EXPECT_EQ(readProject(m_folder / "moved" / m_path.filename()).images[0]->source.path,
              m_folder / "moved/scans/a.png");
}

TEST_F(Projects, LabelsNeverAttachToAnotherPicture)
{
    const ImageRef image = m_project.images[0];
    const cv::Mat original = readPixels(image->source.path);
    fs::create_directory(m_folder / "elsewhere");
    fs::rename(image->source.path, m_folder / "elsewhere/renamed.png");
    EXPECT_THAT(errorOf([&] { readProjectImage(*image); }), HasSubstr("a.png is missing"));

    fs::copy_file(m_project.images[1]->source.path, image->source.path);
    fs::copy_file(m_project.images[1]->source.path, m_folder / "elsewhere/a.png");
    EXPECT_THAT(errorOf([&] { readProjectImage(*image); }), HasSubstr("no longer the picture"));
    EXPECT_EQ(locateImages({image}, {m_folder / "elsewhere"}).at(image->id), m_folder / "elsewhere/renamed.png");

    writePng(image->source.path, original, Scale{1, ScaleSource::Dpi});
    EXPECT_EQ(readProjectImage(*image).scale, image->scale) << "New tags do not make it another picture";
}

TEST_F(Projects, ImagesKeepDistinctNamesAndAreNotAddedTwice)
{
    writePng(m_folder / "site/a.png", smallLeaf(3, {.height = 300}).pixels);
    InspectedImages found = inspectImages({m_folder / "site/a.png", m_folder / "study/scans/b.png"});
    appendImages(m_project.images, found);
    ASSERT_EQ(m_project.images.size(), 3);
    EXPECT_EQ(m_project.images[2]->source.name, "site/a.png");
    EXPECT_THAT(found.problems.at(0).english(), HasSubstr("already has the same picture"));
}

TEST_F(Projects, ASecondWindowIsRefused)
{
    const auto first = ProjectFile::open(m_path);
    EXPECT_THAT(errorOf([&] { ProjectFile::open(m_path); }), HasSubstr("already open in another window"));
    EXPECT_THAT(errorOf([&] { ProjectFile::create(m_path, {}); }), HasSubstr("already open in another window"));
    EXPECT_EQ(readProject(m_path).images.size(), 2);
}

TEST_F(Projects, NewerDamagedAndForeignFilesAreRefusedUnharmed)
{
    const QByteArray good = bytesOf(m_path);
    const auto refusalOf = [&](const QByteArray& bytes) {
        std::string message = errorOf([&] { ProjectFile::open(writeBytes(m_path, bytes)); });
        EXPECT_EQ(bytesOf(m_path), bytes);
        return message;
    };
    const auto after = [&](const char* statement) {
        Database(writeBytes(m_path, good)).run(statement);
        return bytesOf(m_path);
    };
    EXPECT_THAT(refusalOf(after("PRAGMA user_version = 99")), HasSubstr("newer Nervure"));
    EXPECT_THAT(refusalOf(after("PRAGMA application_id = 0")), HasSubstr("not a Nervure project"));
    EXPECT_THAT(refusalOf(after("INSERT INTO label_tiles VALUES (1, 0, 0, x'0000400001')")), HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(after("UPDATE images SET name = '../../x'")), HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(good.left(good.size() / 2)), HasSubstr("damaged"));
    EXPECT_THAT(refusalOf({}), HasSubstr("not a Nervure project"));
}

TEST_F(Projects, AFullDiskHarmsNothingAndTheNextSaveCatchesUp)
{
    const auto file = ProjectFile::open(m_path);
    const Project painted = withVeinPixel(file->saved(), 1);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{2000, usual.rlim_max};
    ASSERT_NE(std::signal(SIGXFSZ, SIG_IGN), SIG_ERR);
    setrlimit(RLIMIT_FSIZE, &full);
    const std::string message = errorOf([&] { file->save(painted); });
    const std::string exportMessage = errorOf([&] { writeBytes(m_folder / "out/big", QByteArray(9000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(message, HasSubstr("disk is full"));
    EXPECT_THAT(exportMessage, HasSubstr("was not written"));
    EXPECT_TRUE(fs::is_empty(m_folder / "out"));
    EXPECT_EQ(readProject(m_path).labelCounts().vein, 0);
    file->save(withVeinPixel(painted, 2));
    EXPECT_EQ(readProject(m_path).labelCounts().vein, 2);
}

TEST_F(Projects, AReadOnlyPlaceIsRefusedButCanBeCopied)
{
    constexpr auto readOnly = static_cast<fs::perms>(0555);
    for (const Path& place : {m_folder.path(), m_folder / "study", m_path})
        fs::permissions(place, readOnly);
    const pid_t child = inChild([&] {
        // Permissions do not bind the administrator.
        constexpr uid_t nobody = 65534;
        if (geteuid() == 0 && setuid(nobody) != 0)
            return 2;
        const bool refused = errorOf([&] { ProjectFile::open(m_path); }).find("read-only") != std::string::npos;
        return refused && readProject(m_path).images.size() == 2 ? 0 : 1;
    });
    EXPECT_EQ(exitStatusOf(child), 0);
    for (const Path& place : {m_folder.path(), m_folder / "study"})
        fs::permissions(place, fs::perms::owner_all);
}

TEST_F(Projects, KillingTheProgramLosesNoFinishedStroke)
{
    int64_t before = 0;
    for (int round = 0; round < 8; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t child = inChild([&] {
            const auto file = ProjectFile::open(m_path);
            do
                file->save(withVeinPixel(file->saved(), static_cast<int>(file->saved().labelCounts().vein)));
            while (write(ends[1], "s", 1) == 1);
            return 1;
        });
        close(ends[1]);
        int64_t finished = 0;
        for (char mark = 0; read(ends[0], &mark, 1) == 1;) {
            if (++finished == 3) {
                usleep(400 * round);
                kill(child, SIGKILL);
            }
        }
        close(ends[0]);
        ASSERT_EQ(exitStatusOf(child), -1);
        const int64_t kept = ProjectFile::open(m_path)->saved().labelCounts().vein;
        EXPECT_THAT(kept - before, testing::AnyOf(finished, finished + 1));
        before = kept;
    }
}

TEST_F(Projects, AnEmptyLockFileLocksNothingUnlessItsWindowIsAlive)
{
    const Path lock = Path(m_path) += ".lock";
    writeBytes(lock, {});
    EXPECT_FALSE(ProjectFile::isInUse(m_path));
    writeBytes(lock, QByteArray(30, '\0'));
    const auto open = ProjectFile::open(m_path);
    fs::resize_file(lock, 0);
    EXPECT_TRUE(ProjectFile::isInUse(m_path));
}

TEST_F(Projects, ACommitWaitsForTheJournalsDeletionToReachTheDisk)
{
    constexpr int extra = 3;
    Database database(m_path);
    database.beginWriting();
    EXPECT_EQ(database.value("PRAGMA synchronous"), extra);
}

} // namespace
} // namespace nervure::test

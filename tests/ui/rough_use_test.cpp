#include "core/base/random.h"
#include "core/formats/trait_tables.h"
#include "core/project/project_images.h"
#include "core/project/project_schema.h"
#include "tests/ui/window_fixture.h"
#include "ui/document/shown_traits.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QProcess>
#include <QTabWidget>
#include <QThread>

#include <iostream>

// packaging/harden runs these for much longer, through the variables that they read.
namespace nervure::test {
namespace {

int roundsOf(const char* variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

class RoughUse : public Window {
protected:
    // Random edits leave some images with no leaf, and the message about that would wait for an answer.
    void SetUp() override { silenceSurvey(); }
    void silenceSurvey() { QObject::disconnect(&workspace().survey, &ui::Survey::failed, nullptr, nullptr); }

    /// Whatever was cancelled or overtaken on the way, what is on show in the end is what the project gives.
    void expectViewEqualsAFreshAnalysis()
    {
        workspace().trainer.setPaused(false);
        workspace().ants.setPlaying(false);
        goTo(ui::Step::Measure);
        settle();
        if (!workspace().image.problem().isEmpty())
            workspace().image.retry();
        if (!workspace().traits.problem().isEmpty())
            workspace().traits.retry();
        settle();
        const ImageRef image = workspace().document.currentImage();
        const Analysis fresh = analyse(readProjectImage(*image), withRecordsOf({image}, project().recipe()));
        ASSERT_TRUE(workspace().image.upToDate() && workspace().traits.upToDate());
        EXPECT_TRUE(same(workspace().image.leaves()->map.lamina(), fresh.leaves.lamina()));
        const auto& shown = workspace().image.veins();
        ASSERT_EQ(shown != nullptr, !fresh.veins.empty());
        EXPECT_TRUE(!shown || same(shown->veins->levels.front(), fresh.veins));
        EXPECT_FALSE(workspace().image.earlyVeins());
        EXPECT_EQ(csvOf(tableOf(workspace().traits.shown()->measurement, fresh.leaves, {})),
                  csvOf(tableOf(measure(fresh, image->edits), fresh.leaves, {})));
    }

    /// What every widget on show says.
    QStringList appearance() const
    {
        QStringList lines;
        for (const QWidget* each : m_window->findChildren<QWidget*>()) {
            if (!each->isVisible())
                continue;
            QString line = QString("%1 %2 %3")
                               .arg(each->metaObject()->className(), each->objectName())
                               .arg(static_cast<int>(each->isEnabled()));
            for (const char* property : {"text", "checked", "value", "currentIndex", "count"})
                line += ' ' + each->property(property).toString();
            if (const auto* table = qobject_cast<const QAbstractItemView*>(each); table && table->model())
                line += QString::number(table->model()->rowCount());
            lines << line;
        }
        return lines;
    }

    /// A panel that has not named all that it shows would be put right by an event that names everything.
    void expectNoPanelHasMissedAChange()
    {
        const QStringList before = appearance();
        Q_EMIT workspace().document.changed(ui::everything);
        const QStringList after = appearance();
        const auto [was, is] = std::ranges::mismatch(before, after);
        EXPECT_EQ(was == before.end() ? "" : was->toStdString(), is == after.end() ? "" : is->toStdString());
    }

    void trigger(const char* action) { widget<QAction>(action).trigger(); }

    void useAnyTool(Random& random)
    {
        using enum ui::ToolKind;
        constexpr std::array tools{Move,     Vein,        Vein,           NotVein,    NotVein,        Eraser,
                                   DropLeaf, AddLeaf,     Split,          Join,       Outline,        Exclude,
                                   Profile,  ReleaseAnts, TraceVein,      DeleteVein, SetOrder,       MoveBase,
                                   MarkTip,  MarkMidvein, MeasuredRegion, MarkLeaf,   MarkBackground, CountSecondary,
                                   Pen,      VeinEraser,  Lasso};
        workspace().view.setTool(tools.at(random.below(tools.size())));
        std::vector<cv::Point> points(1 + random.below(4));
        for (cv::Point& point : points)
            point = cv::Point2d(random.uniform(60, 400), random.uniform(-20, 660));
        drag(points);
    }

    void changeAnySetting(Random& random)
    {
        Settings settings = project().settings;
        constexpr std::array methods{methodId<EvolvedRules>, methodId<EvolvedRules>, methodId<EvolvedRules>,
                                     methodId<Automatic>,    methodId<RidgeCanny>,   methodId<AntColony>,
                                     methodId<LeavesOnly>};
        settings.method = methods.at(random.below(methods.size()));
        settings.veins.thresholdPercent = std::round(random.uniform(20, 80));
        settings.majorOnly = random.below(4) == 0;
        settings.rules.mode = random.below(4) == 0 ? RuleMode::Published : RuleMode::Weighted;
        workspace().document.setSettings("", settings);
    }

    void doAnything(Random& random)
    {
        const std::vector<std::function<void()>> deeds{
            [&] { useAnyTool(random); },
            [&] { useAnyTool(random); },
            [&] { useAnyTool(random); },
            [&] { useAnyTool(random); },
            [&] { changeAnySetting(random); },
            [&] { workspace().document.undoStack().index() > 2 ? workspace().document.undoStack().undo() : void(); },
            [&] { workspace().document.undoStack().redo(); },
            [&] {
                workspace().document.setCurrentImage(project().images.at(random.below(project().images.size()))->id);
            },
            [&] {
                trigger(std::array{"train", "train", "pause", "stop", "measureAll", "checkResolution", "done", "done",
                                   "reopen", "keepAsCheck"}
                            .at(random.below(10)));
            },
            [&] { workspace().jobs.at(random.below(workspace().jobs.size()))->cancel(); },
            [&] { workspace().image.retry(); },
            [&] { goTo(static_cast<ui::Step>(std::array{0, 1, 2, 3, 3, 4}.at(random.below(6)))); },
            [&] { widget<QTabWidget>("traitViews").setCurrentIndex(static_cast<int>(random.below(8))); },
            [&] {
                workspace().view.change(
                    [&](ui::ViewOptions& options) { options.colouring = static_cast<ui::Colouring>(random.below(4)); });
            }};
        deeds.at(random.below(deeds.size()))();
        QTest::qWait(std::array{0, 0, 10, 60, 250}.at(random.below(5)));
    }
};

TEST_F(RoughUse, RandomEditsAndJobsSettleOnTheTrueResultAndCloseWithNothingLost)
{
    for (int seed = 1; seed <= roundsOf("NERVURE_ROUGH_SEEDS", 1); ++seed) {
        SCOPED_TRACE(seed);
        Random random{static_cast<uint64_t>(seed)};
        const Path file = m_folder / (std::to_string(seed) + ".nervure");
        addLeaf(1);
        addLeaf(2);
        expectFileDialog(file);
        use("saveAs");
        settle();
        for (int step = 1; step <= 130; ++step) {
            doAnything(random);
            expectNoPanelHasMissedAChange();
            if (step % 20 == 0)
                expectViewEqualsAFreshAnalysis();
        }
        trigger("train");
        workspace().image.retry();
        const Project expected = project();
        if (wantedWorkOn(workspace().jobs))
            expectQuestion("under way", "Stop it");
        m_window->close();
        waitUntil([&] { return !m_window->isVisible(); });
        restart();
        silenceSurvey();
        const Project saved = readProject(file);
        EXPECT_EQ(saved.settings, expected.settings);
        ASSERT_EQ(saved.images.size(), expected.images.size());
        for (size_t i = 0; i < saved.images.size(); ++i) {
            EXPECT_EQ(saved.images[i]->edits, expected.images[i]->edits);
            EXPECT_EQ(saved.images[i]->labels.checksum(), expected.images[i]->labels.checksum());
        }
    }
}

/// Each stroke is a column of its own, and crosses tiles, so one that was half saved would show.
cv::Rect strokeAt(int64_t index)
{
    return {static_cast<int>(index % 480), 20 + 150 * static_cast<int>(index / 480 % 4), 1, 141};
}

/// The victim of the next test: it paints until it is killed, and says when the window shows each stroke as saved.
TEST_F(RoughUse, DISABLED_PaintsUntilKilled)
{
    m_window->openPaths({toPath(qEnvironmentVariable("NERVURE_PROJECT"))});
    waitUntil([&] { return workspace().image.scan() != nullptr; });
    press(Qt::Key_1);
    workspace().view.change([](ui::ViewOptions& options) {
        options.tool = ui::ToolKind::Vein;
        options.veinBrushPx = 1;
    });
    for (int64_t done = project().labelCounts().vein / strokeAt(0).area(); done < 1900;) {
        drag({strokeAt(done).tl(), strokeAt(done).br() - cv::Point(1, 1)});
        if (workspace().document.isSaving())
            waitUntil([&] { return !workspace().document.isSaving(); });
        std::cout << "stroke " << ++done << '\n' << std::flush;
    }
}

TEST_F(RoughUse, AProjectOpensWithEveryFinishedStrokeAfterAKill)
{
    addLeaf();
    const Project blank = project();
    Random random{7};
    int inMidWrite = 0;
    const int kills = roundsOf("NERVURE_KILLS", 4);
    for (int kill = 0; kill < kills; ++kill) {
        const Path file = m_folder / (std::to_string(kill / 10) + ".nervure");
        if (kill % 10 == 0)
            ProjectFile::create(file, blank);
        qputenv("NERVURE_PROJECT", toQString(file).toUtf8());
        // What the victim cannot clear away goes with this test's folder.
        qputenv("TMPDIR", toQString(m_folder.path()).toUtf8());
        QProcess victim;
        victim.start(QApplication::applicationFilePath(),
                     {"--gtest_also_run_disabled_tests", "--gtest_filter=*PaintsUntilKilled"});
        qunsetenv("TMPDIR");
        QByteArray said;
        while (!said.contains("stroke ") && victim.waitForReadyRead(120'000))
            said += victim.readAllStandardOutput();
        QThread::usleep(random.below(60'000));
        victim.kill();
        victim.waitForFinished();
        said += victim.readAllStandardOutput();
        ASSERT_TRUE(said.contains("stroke ")) << said.toStdString();
        const int64_t finished = said.mid(said.lastIndexOf("stroke ") + 7).trimmed().toLongLong();
        inMidWrite += std::filesystem::exists(Path(file) += "-journal") ? 1 : 0;

        const cv::Mat1b painted = ProjectFile::open(file)->saved().images.at(0)->labels.dense() != 0;
        const int64_t saved = cv::countNonZero(painted) / strokeAt(0).area();
        ASSERT_THAT(saved, testing::AnyOf(finished, finished + 1));
        cv::Mat1b expected(painted.size(), 0);
        for (int64_t index = 0; index < saved; ++index)
            expected(strokeAt(index)) = 255;
        ASSERT_TRUE(same(painted, expected));
    }
    std::cout << inMidWrite << " of " << kills << " kills came in the midst of a write.\n";
}

} // namespace
} // namespace nervure::test

#include "core/project/project_schema.h"
#include "core/storage/database.h"
#include "tests/ui/window_fixture.h"

namespace nervure::test {
namespace {

TEST_F(Window, ASlowDiskHoldsUpNoEditAndTheWindowSaysSo)
{
    addLeaf();
    ui::Document& document = workspace().document;
    const auto setSeed = [&](int seed) {
        Settings settings = document.settings();
        settings.seed = seed;
        document.setSettings({}, settings);
    };
    {
        Database other(document.path());
        other.run("BEGIN EXCLUSIVE");
        for (int seed = 2; seed <= 9; ++seed)
            setSeed(seed);
        EXPECT_TRUE(document.isSaving());
        EXPECT_THAT(m_window->windowTitle().toStdString(), HasSubstr("saving"));
    }
    settle();
    EXPECT_EQ(readProject(document.path()).settings.seed, 9);
    EXPECT_EQ(document.saveProblem(), "");
    EXPECT_THAT(m_window->windowTitle().toStdString(), testing::Not(HasSubstr("saving")));
}

TEST_F(Window, AnEventSaysWhatChangedAndNothingElse)
{
    addLeaf();
    using ui::Change;
    ui::Document& document = workspace().document;
    ui::Changes heard;
    QObject watch;
    QObject::connect(&document, &ui::Document::changed, &watch, [&](ui::Changes changes) { heard |= changes; });
    QObject::connect(&workspace().view, &ui::ViewState::changed, &watch,
                     [&](ui::Changes changes) { heard |= changes; });
    const auto taken = [&] { return std::exchange(heard, {}).setFlag(Change::File, false).toInt(); };
    const auto only = [](ui::Changes changes) { return changes.toInt(); };

    document.editCurrentImage({}, [](ProjectImage& image) { image.specimen = {{"site", "wet"}}; });
    EXPECT_EQ(taken(), only(Change::Specimens));
    document.editCurrentImage({}, [](ProjectImage& image) { image.scale = Scale{7, ScaleSource::Typed}; });
    EXPECT_EQ(taken(), only(Change::Scales));
    document.undoStack().undo();
    EXPECT_EQ(taken(), only(Change::Scales));
    workspace().view.change([](ui::ViewOptions& options) { ++options.veinBrushPx; });
    EXPECT_EQ(taken(), only(Change::Tool));
}

} // namespace
} // namespace nervure::test

#include "ui/commands/ant_commands.h"

#include "core/codecs/image_encoder.h"
#include "core/formats/file_kind.h"
#include "core/methods/ants/colony_film.h"
#include "core/methods/ants/trails.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/controls.h"

namespace nervure::ui {

AntCommands::AntCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    AntShow& show = workspace.ants;
    Document& document = workspace.document;
    const auto ready = [&show] { return show.available(); };
    play = addAction(
        {"play", tr("Play or pause"), tr("Watching does not change the result"), Qt::Key_P},
        [&show] { show.setPlaying(!show.playing() || !show.onShow()); }, ready);
    step = addAction(
        {"step", tr("Step"), tr("Let each ant make one move"), Qt::Key_Period}, [&show] { show.stepOnce(); }, ready);
    restart = addAction(
        {"restart", tr("Restart"), tr("Watch the same run from its start")},
        [&show] {
            show.restart();
            show.setPlaying(true);
        },
        ready);
    removeReleased = addAction(
        {"removeReleased", tr("Take them back"), tr("Remove all the ants that you released on this image")},
        [&document] {
            document.editCurrentImage(tr("Remove released ants"),
                                      [](ProjectImage& image) { image.edits.antReleases.clear(); });
        },
        [&document] { return document.currentImage() && !document.currentImage()->edits.antReleases.empty(); });
    saveAnimation = addAction(
        {"saveAnimation", tr("Save the animation…"), tr("Write this image's whole run as a GIF or WebP")},
        [this] { film(); }, [this, &show] { return show.available() && !show.closingGaps() && !m_runner.busy(); });

    const auto showState = [this, &show] {
        const bool playing = show.playing() && show.onShow();
        if (const QString text = playing ? tr("Pause") : tr("Play"); text != play->iconText()) {
            play->setIconText(text);
            play->setIcon(iconNamed(playing ? "pause" : "train"));
        }
    };
    connect(&show, &AntShow::changed, this, showState);
    showState();
    connect(&workspace.view, &ViewState::changed, this, showState);
}

void AntCommands::film()
{
    const Path path = askWhereToSave(m_window, tr("Save the animation"), tr("ants"),
                                     {tr("GIF animation (*.gif)"), tr("WebP animation (*.webp)")});
    if (path.empty() || !m_workspace.image.open())
        return;
    m_runner.start(tr("Saving the animation"),
                   [this, path, writer = m_workspace.document.writer(), scan = m_workspace.image.open()->scan,
                    leaves = m_workspace.image.leaves(), plan = colonyPlanOf(project()),
                    releases = m_workspace.document.currentImage()->edits.antReleases](const JobContext& job) {
                       Colony colony = plan.start(scan, leaves->map, releases, job.silent());
                       const QByteArray bytes = encodeAnimation(
                           filmOf(scan, leaves->map, std::move(colony), job.part(0, 0.6)), animationFormatOf(path));
                       job.throwIfCancelled();
                       saveFile(FileKind::Animation, writer, path, bytes);
                       return [this] { Q_EMIT reported(tr("Saved the animation.")); };
                   });
}

} // namespace nervure::ui

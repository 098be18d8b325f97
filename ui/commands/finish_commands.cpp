#include "ui/commands/finish_commands.h"

#include "core/formats/finished_leaf_bytes.h"
#include "ui/canvas/canvas.h"
#include "ui/dialogs/leaf_dialogs.h"
#include "ui/dialogs/scale_dialogs.h"
#include "ui/document/shown_traits.h"

#include <QAction>

namespace nervure::ui {

FinishCommands::FinishCommands(Workspace& workspace, QWidget* window, Canvas& canvas)
    : Commands(workspace, window), m_canvas(canvas)
{
    Document& document = workspace.document;
    const auto hasImage = [&document] { return document.currentImage() != nullptr; };
    const auto isStored = [&workspace] { return workspace.noteInHand() && workspace.noteInHand()->stored; };
    done = addAction(
        {"done", tr("&Done, next leaf"),
         tr("Store this leaf as it is, so that nothing changes it until you reopen it, and go to the next"), Qt::Key_D},
        [this] { finish(false); }, hasImage);
    allDone = addAction(
        {"allDone", tr("All on this image are done"), {}, Qt::SHIFT | Qt::Key_D}, [this] { finish(true); }, hasImage);
    for (QAction* action : {done, allDone})
        action->setAutoRepeat(false);
    reject = addAction(
        {"rejectLeaf", tr("Re&ject…"), tr("Leave this leaf out of the tables, and record why")},
        [this] { askAndReject(); },
        [=, &workspace] {
            return workspace.leafInHand() && workspace.view->step == Step::Measure &&
                   !(isStored() && workspace.noteInHand()->rejection);
        });
    // With no leaf to take in hand, as when a record is damaged, it reopens them all.
    reopen = addAction(
        {"reopen", tr("&Reopen"), tr("Let this leaf follow the model, the settings and your corrections again")},
        [&] {
            document.editCurrentImage(tr("Reopen"),
                                      [&](ProjectImage& image) { image.edits.reopen(workspace.leafInHand()); });
        },
        [=, &workspace, &document] {
            return isStored() || (hasImage() && !workspace.image.leaves() && !workspace.image.busy() &&
                                  document.currentImage()->edits.hasStoredLeaves());
        });
    describe = addAction(
        {"describeLeaf", tr("&Name…"), tr("Give this leaf a name, and values of its own in your columns")},
        [this] { askAndDescribe(); }, [&workspace] { return workspace.leafInHand() != nullptr; });
    keepAsCheck = addAction(
        {"keepAsCheck", tr("Keep as a &check"),
         tr("Training leaves out the selected images. Under Checks, their done or traced leaves show how right the "
            "model is")},
        [&] {
            document.editImages(
                tr("Keep as a check"), chosenImageIds(workspace),
                [isCheck = !document.currentImage()->isCheck](ProjectImage& image) { image.isCheck = isCheck; });
        },
        hasImage);
    keepAsCheck->setCheckable(true);
    onChange(document, Change::Labels, this, [this, &document] {
        keepAsCheck->setChecked(document.currentImage() && document.currentImage()->isCheck);
    });
    connect(&workspace.traits, &CurrentTraits::changed, this, &FinishCommands::storeWhenShown, Qt::QueuedConnection);
    connect(&workspace.image, &CurrentImage::changed, this, &FinishCommands::fitNewLeaves, Qt::QueuedConnection);
    onChange(document, Change::CurrentImage, this, [this] { m_waiting.reset(); });
    onChange(workspace.view, Change::Step, this, [this] { m_waiting.reset(); });
}

void FinishCommands::finish(bool all)
{
    // Nothing is stored that the user has not seen.
    if (m_workspace.view->step != Step::Measure) {
        m_workspace.view.setStep(Step::Measure);
        Q_EMIT reported(tr("Check the veins, and then press D again."));
        return;
    }
    const ImageRef image = m_workspace.document.currentImage();
    const Leaf* leaf = m_workspace.leafInHand();
    if (m_runner.busy() || !m_workspace.traits.shown())
        return;
    if (!all && (!leaf || image->edits.isStored(*leaf)))
        return goOn();
    m_waiting = {image->id, all ? std::nullopt : std::optional(leaf->inside)};
    storeWhenShown();
}

void FinishCommands::askAndReject()
{
    const Leaf leaf = *m_workspace.leafInHand();
    const int64_t image = m_workspace.document.currentImage()->id;
    if (const std::optional<std::string> reason = askWhyRejected(m_window, leaf.number)) {
        m_waiting = {image, leaf.inside, reason};
        storeWhenShown();
    }
}

void FinishCommands::askAndDescribe()
{
    const Leaf leaf = *m_workspace.leafInHand();
    const ImageRef image = m_workspace.document.currentImage();
    const LeafNote* note = image->edits.noteOn(leaf);
    if (const std::optional<Specimen> own = askForOwnValues(m_window, leaf.number, project().specimenColumns(),
                                                            image->specimen, note ? note->specimen : Specimen());
        own && (note || !own->empty()))
        m_workspace.document.editImages(tr("Describe a leaf"), {image->id},
                                        [&](ProjectImage& edited) { edited.edits.noteFor(leaf).specimen = *own; });
}

/// It waits for the last correction to show, but not for a new model: what is on screen is what was judged.
void FinishCommands::storeWhenShown()
{
    const auto traits = m_workspace.traits.shown();
    const ImageRef image = m_workspace.document.currentImage();
    if (!m_waiting || !traits || image->id != m_waiting->image || traits->edits != image->edits)
        return;
    m_runner.start(
        tr("Marking leaves as done"),
        [this, traits, request = std::exchange(m_waiting, std::nullopt).value_or(Request())](const JobContext& job) {
            const Analysis analysis = traits->analysis();
            ImageEdits edits = traits->edits;
            for (size_t index = 0; index < traits->measurement.size(); ++index) {
                const Leaf& leaf = analysis.leaves.leaves[index];
                job.throwIfCancelled();
                if (request.leaf && !leaf.region.contains(*request.leaf))
                    continue;
                if (!edits.isStored(leaf))
                    edits.store(leaf, storedLeafOf(FinishedLeaf::of(analysis, index, traits->measurement[index])),
                                analysis.leaves);
                if (request.rejection)
                    edits.noteFor(leaf).rejection = request.rejection;
            }
            return [=, this] {
                if (const ImageRef now = project().find(request.image); !now || now->edits != traits->edits) {
                    Q_EMIT reported(tr("The leaf changed before it was stored, so it is still open."));
                    return;
                }
                m_workspace.document.editImages(request.rejection ? tr("Reject a leaf") : tr("Mark as done"),
                                                {request.image}, [&](ProjectImage& edited) { edited.edits = edits; });
                if (m_workspace.document.currentImage()->id == request.image)
                    goOn();
            };
        });
}

void FinishCommands::fitNewLeaves()
{
    const std::optional<OpenImage> open = m_workspace.image.open();
    if (!open || std::exchange(m_imageToFit, 0) != open->id)
        return;
    cv::Rect all;
    for (const Leaf& leaf : open->leaves.leaves)
        all |= leaf.region.box;
    m_canvas.fit(all.empty() ? open->scan.frame() : all);
}

void FinishCommands::goOn()
{
    const ImageRef image = m_workspace.document.currentImage();
    if (const auto shown = m_workspace.image.leaves()) {
        const std::vector<Leaf>& leaves = shown->map.leaves;
        const Leaf* inHand = m_workspace.leafInHand();
        for (size_t offset = 0; offset < leaves.size(); ++offset) {
            const Leaf& leaf = leaves[((inHand ? shown->map.indexOf(*inHand) : 0) + offset) % leaves.size()];
            if (!image->edits.isStored(leaf)) {
                m_workspace.focusOn(leaf);
                return m_canvas.fit(leaf.region.box);
            }
        }
    }
    const ImageRef next = nextImage(m_workspace, [](const ProjectImage& each) { return !each.edits.isFinished(); });
    m_imageToFit = next ? next->id : 0;
    if (next)
        m_workspace.document.setCurrentImage(next->id);
    const auto finished =
        std::ranges::count_if(project().images, [](const ImageRef& each) { return each->edits.isFinished(); });
    Q_EMIT reported(finished == std::ssize(project().images)
                        ? tr("Every leaf is done. Export them in step 5.")
                        : tr("Images done: %1 of %2.").arg(finished).arg(project().images.size()));
}

} // namespace nervure::ui

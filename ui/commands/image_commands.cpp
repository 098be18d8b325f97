#include "ui/commands/image_commands.h"

#include "core/project/project_images.h"
#include "ui/common/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/scale_dialogs.h"

#include <algorithm>
#include <ranges>

namespace nervure::ui {

ImageCommands::ImageCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    const auto idle = [this] { return !m_runner.busy(); };
    const auto hasImages = [this] { return !m_runner.busy() && !project().images.empty(); };
    const auto hasSeveral = [this] { return project().images.size() > 1; };
    addImages = addAction(
        {"add", tr("Add &images…"), tr("Add scans or photographs. The files stay where they are"),
         Qt::CTRL | Qt::Key_I},
        [this] { add(askForFiles(m_window, tr("Add images"), imageFilter())); }, idle);
    addFolder = addAction(
        {"addFolder", tr("Add a &folder…"), tr("Add every image in a folder and in the folders inside it")},
        [this] {
            if (const Path folder = askForFolder(m_window, tr("Add a folder of images")); !folder.empty())
                add({folder});
        },
        idle);
    removeImages = addAction({"remove", tr("Remove from pro&ject")}, [this] { remove(); }, hasImages);
    relink = addAction({"relink", tr("Find &missing images…")}, [this] { findMissing(); }, hasImages);
    previous = addAction({"previous", tr("&Previous image"), {}, Qt::Key_PageUp}, [this] { step(-1); }, hasSeveral);
    next = addAction({"next", tr("&Next image"), {}, Qt::Key_PageDown}, [this] { step(1); }, hasSeveral);

    Document& document = workspace.document;
    resetLeaves = addAction(
        {"resetLeaves", tr("Undo all corrections"), tr("Go back to the leaves as Nervure found them in this image")},
        [&document] {
            document.editCurrentImage(tr("Undo all corrections"),
                                      [](ProjectImage& image) { image.edits.leaves.clear(); });
        },
        [&document] { return document.currentImage() && !document.currentImage()->edits.leaves.empty(); });
    renumber = addAction(
        {"renumber", tr("Number the leaves afresh"),
         tr("From 1 in reading order, with no gaps where leaves were dropped")},
        [&document] {
            document.editCurrentImage(tr("Number the leaves afresh"), [](ProjectImage& image) {
                image.edits.leaves.push_back({LeafEditKind::Renumber});
            });
        },
        [&document] {
            const ImageRef image = document.currentImage();
            return image && !image->edits.leaves.empty() && !image->edits.hasStoredLeaves();
        });
    addStrokeActions();
    addScaleActions();
}

void ImageCommands::addStrokeActions()
{
    Document& document = m_workspace.document;
    const auto setExamples = [&document](const QString& undoText, const std::vector<OutlineExample>& examples) {
        Settings settings = document.settings();
        settings.leaves.examples = examples;
        document.setSettings(undoText, settings);
    };
    // Null while the leaves on show are older than the strokes.
    const auto newExample = [this]() -> const OutlineExample* {
        const OutlineExample* example = m_workspace.image.open() ? &m_workspace.image.leaves()->example : nullptr;
        return example && !example->empty() && std::ranges::count(project().settings.leaves.examples, *example) == 0
                   ? example
                   : nullptr;
    };
    shareStrokes = addAction(
        {"shareStrokes", tr("Use on all like it"),
         tr("Correct every image that looks like this one as these strokes did")},
        [=, &document] {
            std::vector<OutlineExample> examples = document.settings().leaves.examples;
            examples.push_back(*newExample());
            setExamples(tr("Use on all like it"), examples);
        },
        [=] { return newExample() != nullptr; });
    forgetStrokes = addAction(
        {"forgetStrokes", tr("Stop using on all"), tr("Let strokes correct only the image that they are on")},
        [=] { setExamples(tr("Stop using on all"), {}); },
        [&document] { return !document.settings().leaves.examples.empty(); });
}

void ImageCommands::addScaleActions()
{
    const auto whenCurrent = [this](bool (*test)(const ProjectImage&)) {
        return
            [this, test] { return m_workspace.document.currentImage() && test(*m_workspace.document.currentImage()); };
    };
    const auto onChosen = [this](const QString& undoText, void (*edit)(ProjectImage&)) {
        return [=, this] { m_workspace.document.editImages(undoText, chosenImageIds(m_workspace), edit); };
    };
    typeScale = addAction(
        {"typeScale", tr("Type a scale…"), tr("Enter the dpi or the size of a pixel, for this image or for several")},
        [this] { askForTypedScale(m_window, m_workspace); }, whenCurrent([](const ProjectImage&) { return true; }));
    readRulers = addAction(
        {"readRuler", tr("Read the ruler"), tr("Take the scale from a ruler in the picture, for the selected images")},
        [this] { findRulers(); }, [this] { return !m_runner.busy() && !project().images.empty(); });
    confirmScale =
        addAction({"confirmScale", tr("This size is right"), tr("Confirm the file's scale for the selected images")},
                  onChosen(tr("Confirm scale"),
                           [](ProjectImage& image) { image.scaleConfirmed |= image.scaleNeedsConfirming(); }),
                  whenCurrent([](const ProjectImage& image) { return image.scaleNeedsConfirming(); }));
    useFileScale = addAction(
        {"useFileScale", tr("Use the file's"), tr("Go back to the scale that the file gives, for the selected images")},
        onChosen(tr("Use the file's scale"),
                 [](ProjectImage& image) { image.scale = image.fileScale ? image.fileScale : image.scale; }),
        whenCurrent([](const ProjectImage& image) { return image.fileScale && image.scale != image.fileScale; }));
    nextUnscaled = addAction(
        {"nextUnscaled", tr("Next image without a scale"),
         tr("Go to the next image whose scale is unknown or unconfirmed, with the ruler in hand")},
        [this] {
            m_workspace.document.setCurrentImage(nextImageToScale()->id);
            m_workspace.view.setStep(Step::Leaves);
            m_workspace.view.setTool(ToolKind::Ruler);
        },
        [this] { return nextImageToScale() != nullptr; });
    nextUnscaled->setIconText(tr("Next unscaled"));
    clearScale = addAction({"clearScale", tr("No scale"), tr("Give the results of the selected images in pixels")},
                           onChosen(tr("Clear scale"), [](ProjectImage& image) { image.scale.reset(); }),
                           whenCurrent([](const ProjectImage& image) { return image.scale.has_value(); }));
}

ImageRef ImageCommands::nextImageToScale() const
{
    return nextImage(m_workspace, std::not_fn(hasSettledScale));
}

void ImageCommands::findRulers()
{
    ImageList images;
    for (const int64_t id : chosenImageIds(m_workspace))
        images.push_back(project().find(id));
    m_runner.start(tr("Reading rulers"), [this, images](const JobContext& job) {
        std::map<int64_t, Scale> scales;
        for (size_t index = 0; index < images.size(); ++index) {
            ProjectImage image = *images[index];
            readRuler(image, readProjectImage(image, job.step(index, images.size())), job.silent());
            if (image.rulerScale)
                scales.emplace(image.id, *image.rulerScale);
        }
        return [=, this] {
            const auto ids = std::views::keys(scales);
            if (!scales.empty())
                m_workspace.document.editImages(
                    tr("Read the ruler"), {ids.begin(), ids.end()},
                    [&](ProjectImage& image) { image.scale = image.rulerScale = scales.at(image.id); });
            if (scales.size() < images.size())
                tell(m_window,
                     tr("No ruler with a clear unit was found in %n image(s).", nullptr,
                        static_cast<int>(images.size() - scales.size())),
                     tr("Measure the ruler or the scale bar yourself, or type the scale."));
        };
    });
}

void ImageCommands::add(const std::vector<Path>& inputs)
{
    if (inputs.empty())
        return;
    if (m_runner.busy())
        return tell(m_window, tr("Images are still being added. Try again when that has finished."));
    m_runner.start(tr("Adding images"), [this, inputs](const JobContext& job) {
        return [this, found = std::make_shared<InspectedImages>(inspectImages(inputs, job))] {
            ImageList images = project().images;
            const size_t before = images.size();
            appendImages(images, *found);
            m_workspace.document.setImages(tr("Add images"), images);
            if (images.size() > before)
                m_workspace.document.setCurrentImage(images[before]->id);
            Q_EMIT reported(tr("Added %n image(s).", nullptr, static_cast<int>(images.size() - before)));
            tellProblems(m_window,
                         tr("%n image(s) could not be added.", nullptr, static_cast<int>(found->problems.size())),
                         found->problems);
        };
    });
}

void ImageCommands::remove()
{
    const std::vector<int64_t> ids = chosenImageIds(m_workspace);
    ImageList images = project().images;
    std::erase_if(images, [&](const ImageRef& image) { return std::ranges::count(ids, image->id) > 0; });
    const int64_t lost = project().labelCounts().total() - Project{images}.labelCounts().total();
    const bool losesLeaves =
        std::ranges::any_of(ids, [this](int64_t id) { return project().find(id)->edits.hasStoredLeaves(); });
    if (lost == 0 && losesLeaves &&
        ask(m_window, tr("Remove leaves that are done too?"),
            tr("They go with their images. The image files are not deleted."), {tr("Remove"), tr("Cancel")}, 1) != 0)
        return;
    if (lost > 0 &&
        ask(m_window, tr("Remove %1 labelled pixels too?").arg(countText(lost)),
            tr("Labels go with their images. The image files are not deleted."), {tr("Remove"), tr("Cancel")}, 1) != 0)
        return;
    m_workspace.document.setImages(tr("Remove images"), images);
}

void ImageCommands::findMissing()
{
    ImageList wanted = project().images;
    const ImageRef unreadable =
        m_workspace.image.scan() || m_workspace.image.busy() ? nullptr : m_workspace.document.currentImage();
    std::erase_if(wanted, [&](const ImageRef& image) { return image != unreadable && !isMissing(*image); });
    if (wanted.empty())
        return tell(m_window, tr("No image is missing."));
    const Path folder = askForFolder(m_window, tr("Choose the folder that now holds the images"));
    if (folder.empty())
        return;
    m_runner.start(tr("Looking for the images"), [this, wanted, folder](const JobContext& job) {
        return [this, wanted, located = locateImages(wanted, {folder}, job)] {
            std::vector<int64_t> ids;
            std::vector<Message> problems;
            for (const ImageRef& image : wanted) {
                if (located.contains(image->id))
                    ids.push_back(image->id);
                else
                    problems.push_back({NERVURE_TR("No file there has the same picture as %1."), {image->source.name}});
            }
            m_workspace.document.editImages(tr("Find missing images"), ids,
                                            [&](ProjectImage& image) { image.source.path = located.at(image.id); });
            m_workspace.image.retry();
            Q_EMIT reported(tr("Found %n image(s).", nullptr, static_cast<int>(ids.size())));
            tellProblems(m_window, tr("Some images were not found."), problems);
        };
    });
}

void ImageCommands::step(int offset)
{
    ImageList images = project().images;
    const ImageRef current = m_workspace.document.currentImage();
    std::erase_if(images, [&](const ImageRef& image) {
        return image != current && m_workspace.view->unlistedImages.contains(image->id);
    });
    const auto position = std::ranges::find(images, current) - images.begin();
    m_workspace.document.setCurrentImage(
        images[std::clamp<ptrdiff_t>(position + offset, 0, std::ssize(images) - 1)]->id);
}

} // namespace nervure::ui

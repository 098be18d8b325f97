#include "ui/commands/review_commands.h"

#include "core/learning/model.h"
#include "core/project/project_images.h"
#include "ui/common/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/review/review_window.h"

namespace nervure::ui {

ReviewCommands::ReviewCommands(Workspace& workspace, QWidget* window)
    : Commands(workspace, window), m_reviewWindow(new ReviewWindow(workspace, window))
{
    reviewFolder =
        addAction({"reviewFolder", tr("Re&view a folder of results…"),
                   tr("Go through the results of an earlier run, worst first")},
                  [this] {
                      if (const Path folder = askForFolder(m_window, tr("Choose a folder of results")); !folder.empty())
                          open(folder);
                  });
    resume = addAction(
        {"resumeReview", tr("Back to the review"), tr("Show the review where you left it"), Qt::CTRL | Qt::Key_R},
        [this] { raise(); });
    resume->setEnabled(false);
    connect(m_reviewWindow, &ReviewWindow::correctionAskedFor, this, &ReviewCommands::correct);
    connect(&workspace.document, &Document::replaced, this, [this] {
        resume->setEnabled(false);
        m_reviewWindow->hide();
    });
    connect(&workspace.review, &Review::keptEditedFiles, this, [this](const std::vector<Message>& notices) {
        tellProblems(m_reviewWindow->isVisible() ? m_reviewWindow : m_window,
                     tr("Some files have been kept under new names."), notices);
    });
}

void ReviewCommands::raise()
{
    resume->setEnabled(true);
    m_reviewWindow->show();
    m_reviewWindow->raise();
    m_reviewWindow->activateWindow();
}

void ReviewCommands::open(const Path& folder)
{
    if (m_workspace.review.busy()) {
        if (resolved(folder) == resolved(m_workspace.review.batch().folder))
            return raise();
        return tell(m_window, tr("The tables of the last review are still being written. Try again in a moment."));
    }
    m_runner.start(tr("Reading the results"), [this, folder](const JobContext& job) {
        return [this, batch = std::make_shared<Review::Batch>(Review::Batch::read(folder, job))] {
            m_workspace.review.open(std::move(*batch));
            raise();
        };
    });
}

void ReviewCommands::reopen(const Path& folder)
{
    if (resume->isEnabled() && resolved(folder) == resolved(m_workspace.review.batch().folder))
        open(folder);
}

bool ReviewCommands::offerItsRecipe()
{
    const Recipe& theirs = m_workspace.review.batch().recipe;
    const Recipe ours = project().recipe();
    if (StageKeyMaker(ours).of({}, {}, {}) == StageKeyMaker(theirs).of({}, {}, {}))
        return true;
    const int answer =
        project().images.empty() && !ours.model
            ? 0
            : ask(m_reviewWindow, tr("These results were made with other settings than this project's. Use theirs?"),
                  tr("You would then see the veins that you are correcting. Their model takes the place of this "
                     "project's, whose labels stay."),
                  {tr("Use theirs"), tr("Keep the project's"), tr("Cancel")});
    if (answer == 0) {
        if (theirs.model && !(ours.model && *ours.model == *theirs.model))
            m_workspace.document.setModel(theirs.model, std::nullopt);
        m_workspace.document.setSettings(tr("Use the results' settings"), theirs.settings);
    }
    return answer != 2;
}

void ReviewCommands::correct(size_t image)
{
    const ImageResult result = m_workspace.review.batch().results.at(image);
    if (result.pixelHash.empty())
        return tell(m_reviewWindow, tr("This image could not be read, so it cannot be corrected."));
    if (!offerItsRecipe())
        return;
    const auto known = std::ranges::find(project().images, result.pixelHash, &ProjectImage::pixelHash);
    if (known != project().images.end())
        return show(image, ProjectImage(**known));
    m_runner.start(tr("Opening the image"), [this, image, result,
                                             folder = m_workspace.review.batch().folder](const JobContext& job) {
        if (std::error_code ignored; !std::filesystem::exists(result.source.path, ignored))
            throw Error(NERVURE_TR("%1 is no longer where it was. Add it to the project, and try again."),
                        {result.name()});
        InspectedImages found = inspectImages({result.source.path}, job);
        std::erase_if(found.images, [&](const ProjectImage& each) { return each.pixelHash != result.pixelHash; });
        if (found.images.empty())
            throw Error(NERVURE_TR("%1 has changed since these results were made. Run the batch again."),
                        {result.name()});
        return [=, this]() mutable {
            const Review::Batch& batch = m_workspace.review.batch();
            if (batch.folder != folder || image >= batch.results.size() || batch.results[image].name() != result.name())
                return;
            ProjectImage& added = found.images.front();
            added.source.name = result.name();
            added.scale = batch.recipe.reportsInPixels(result.pixelHash)
                              ? batch.recipe.images.at(result.pixelHash).scale
                              : result.scale;
            added.specimen = batch.recipe.specimenFor(result.pixelHash);
            added.edits = batch.recipe.editsFor(result.pixelHash);
            ImageList images = project().images;
            appendImages(images, found);
            m_workspace.document.setImages(tr("Add images"), images);
            show(image, **std::ranges::find(images, result.pixelHash, &ProjectImage::pixelHash));
        };
    });
}

void ReviewCommands::show(size_t image, const ProjectImage& found)
{
    m_workspace.document.setCurrentImage(found.id);
    m_workspace.review.follow(image, found);
    m_workspace.view.setStep(m_workspace.review.batch().results[image].noLeaf ? Step::Leaves : Step::Measure);
    Q_EMIT reported(tr("Corrections to this image go into the results. Ctrl+R returns to the review."));
    const std::optional<Scale>& scale = m_workspace.review.batch().results[image].scale;
    if (scale && umPerPxOf(scale) != umPerPxOf(found.scale) &&
        (m_workspace.review.batch().recipe.umPerPx || found.scaleNeedsConfirming()))
        tell(m_reviewWindow,
             tr("The project gives this image another scale, so the numbers that you see will differ from the "
                "results'."),
             tr("The results have %1.").arg(scaleText(*scale)));
    m_reviewWindow->hide();
    m_window->activateWindow();
}

} // namespace nervure::ui

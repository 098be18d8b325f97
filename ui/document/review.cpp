#include "ui/document/review.h"

#include "core/formats/recipe_file.h"
#include "core/project/finishing.h"
#include "core/project/project_images.h"
#include "core/run/extraction.h"

#include <condition_variable>

namespace nervure::ui {
namespace {

/// Verdicts come in bursts, and the tables are written once for each.
void waitForMore(const JobContext& job)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, job.stopToken(), std::chrono::milliseconds(600), [] { return false; });
    job.throwIfCancelled();
}

} // namespace

Review::Batch Review::Batch::read(const Path& folder, const JobContext& job)
{
    const std::string shown = toQString(folder).toStdString();
    if (!OutputFolder::holdsResults(folder))
        throw Error(NERVURE_TR("%1 is not a folder of Nervure's results."), {shown});
    if (!OutputFolder::isFinished(folder) || !ResultStore::exists(folder))
        throw Error(NERVURE_TR("The run in %1 has not finished, or its hidden .nervure folder is gone. Run it again, "
                               "and it will carry on."),
                    {shown});
    ResultStore store(folder);
    Batch batch{folder, readRecipe(folder / OutputFolder::recipeName), store.resultsInPlace(job)};
    batch.flags = flagsOf(batch.results);
    batch.staleTables = !store.note(ResultStore::staleTables).isEmpty();
    return batch;
}

Review::Review(Document& document, JobBoard& board)
    : m_document(document), m_runner(board, JobRunner::Kind::Wanted), m_finisher(board, JobRunner::Kind::Wanted)
{
    connect(&m_finisher, &JobRunner::busyChanged, this, &Review::stateChanged);
    connect(&m_finisher, &JobRunner::busyChanged, this, &Review::finishNextAccepted, Qt::QueuedConnection);
    connect(&m_finisher, &JobRunner::cancelled, this, [this] { m_toFinish.clear(); });
    onChange(document, Change::Scales | Change::Edits | Change::Specimens, this, [this] { noticeEdits(); });
    // Another project may have the same picture under the same id.
    connect(&document, &Document::replaced, this, [this] {
        m_finisher.cancel();
        m_followed.clear();
        m_edited.clear();
    });
    connect(&m_runner, &JobRunner::failed, this, [this](const QString& problem) { m_problem = problem; });
    connect(&m_runner, &JobRunner::cancelled, this, [this] { m_problem = tr("That was cancelled."); });
    connect(&m_runner, &JobRunner::busyChanged, this, &Review::stateChanged);
}

Review::~Review()
{
    saveVerdictsNow();
}

/// For when the work in the background will not get to them. The next review or run then writes the tables.
void Review::saveVerdictsNow()
{
    try {
        if (!m_unsaved.empty())
            ResultStore(m_batch.folder).setVerdicts(unsavedVerdicts());
    } catch (const Error& failure) {
        qWarning("%s", failure.what());
    }
}

void Review::open(Batch batch)
{
    m_runner.cancel();
    m_finisher.cancel();
    m_reopened.clear();
    saveVerdictsNow();
    m_batch = std::move(batch);
    m_unsaved.clear();
    m_followed.clear();
    m_edited.clear();
    m_problem.clear();
    Q_EMIT opened();
    if (m_batch.staleTables)
        updateTables();
    Q_EMIT stateChanged();
}

std::vector<ImageResult> Review::unsavedVerdicts() const
{
    std::vector<ImageResult> judged;
    std::ranges::transform(m_unsaved, std::back_inserter(judged),
                           [this](size_t image) { return m_batch.results[image]; });
    return judged;
}

void Review::setVerdict(const std::vector<size_t>& images, Verdict verdict)
{
    for (const size_t image : images) {
        const Verdict before = std::exchange(m_batch.results.at(image).verdict, verdict);
        m_unsaved.insert(image);
        if (verdict == Verdict::Accepted)
            m_toFinish.insert(image);
        else if (verdict == Verdict::None && before == Verdict::Accepted)
            reopen(image);
    }
    Q_EMIT verdictsChanged();
    updateTables();
    finishNextAccepted();
}

ImageRef Review::inProject(size_t image) const
{
    const ImageList& images = m_document.project().images;
    const auto own = std::ranges::find(images, m_batch.results.at(image).pixelHash, &ProjectImage::pixelHash);
    return own == images.end() ? nullptr : *own;
}

void Review::reopen(size_t image)
{
    const ImageRef own = inProject(image);
    if (own && own->edits.hasStoredLeaves()) {
        watch(image, *own);
        m_document.editImages(tr("Reopen"), {own->id}, [](ProjectImage& edited) { edited.edits.reopen(); });
    } else if (m_batch.results[image].finished()) {
        m_reopened.insert(image);
    }
}

void Review::finishNextAccepted()
{
    // An image that has been corrected in the project since is not the one that was accepted.
    const auto isAsAccepted = [this](size_t image) {
        const ImageResult& result = m_batch.results[image];
        const ImageRef own = inProject(image);
        return own && result.verdict == Verdict::Accepted && !result.finished() &&
               own->edits == m_batch.recipe.editsFor(result.pixelHash);
    };
    std::erase_if(m_toFinish, std::not_fn(isAsAccepted));
    if (m_finisher.busy() || m_toFinish.empty())
        return;
    const size_t image = m_toFinish.extract(m_toFinish.begin()).value();
    m_finisher.start(tr("Marking leaves as done"), [=, this, own = inProject(image), result = m_batch.results[image],
                                                    recipe = m_batch.recipe](const JobContext& job) {
        return [=, this, edits = editsAsAccepted(own, result, recipe, job)] {
            if (!edits || !isAsAccepted(image))
                return;
            watch(image, *inProject(image));
            m_document.editImages(tr("Accept"), {own->id}, [&](ProjectImage& edited) { edited.edits = *edits; });
        };
    });
}

void Review::follow(size_t image, const ProjectImage& asItIs)
{
    watch(image, asItIs);
    noticeEdits();
    m_toFinish.insert(image);
    finishNextAccepted();
}

void Review::watch(size_t image, const ProjectImage& asItIs)
{
    // It may have been corrected in the project since the folder was made.
    const ImageResult& result = m_batch.results.at(image);
    auto inFolder = std::make_shared<ProjectImage>(asItIs);
    const auto record = m_batch.recipe.images.find(asItIs.pixelHash);
    inFolder->edits = record == m_batch.recipe.images.end() ? ImageEdits() : record->second.edits;
    inFolder->specimen = m_batch.recipe.specimenFor(asItIs.pixelHash);
    inFolder->scale = asItIs.scaleNeedsConfirming() ? asItIs.scale : result.scale;
    m_followed.try_emplace(image, inFolder);
}

void Review::noticeEdits()
{
    bool any = false;
    for (auto& [index, seen] : m_followed) {
        const ImageRef now = m_document.project().find(seen->id);
        if (!now || now->pixelHash != seen->pixelHash ||
            (now->edits == seen->edits && now->scale == seen->scale && now->specimen == seen->specimen))
            continue;
        seen = now;
        m_edited.insert(index);
        any = true;
    }
    if (any)
        updateTables();
}

void Review::report(const std::vector<Message>& notices)
{
    // The next verdict may cancel the work, but not what it has done.
    if (!notices.empty())
        QMetaObject::invokeMethod(this, [this, notices] { Q_EMIT keptEditedFiles(notices); }, Qt::QueuedConnection);
}

void Review::updateTables()
{
    std::vector<ImageTask> tasks;
    ImageRecords records;
    for (const size_t index : m_edited) {
        const ImageRef& image = m_followed.at(index);
        const ImageResult& result = m_batch.results[index];
        tasks.push_back(extractionTaskOf(image));
        tasks.back().source.name = result.name();
        // A file's own scale, which nobody has confirmed, must not undo the one that the run was given.
        const bool doubtful = image->scaleNeedsConfirming();
        const bool inPixels = doubtful && m_batch.recipe.reportsInPixels(image->pixelHash);
        records[image->pixelHash] = {result.name(), doubtful && !inPixels ? result.scale : image->scale, image->edits,
                                     image->specimen, inPixels};
    }
    for (const size_t index : m_reopened) {
        const ImageResult& result = m_batch.results[index];
        if (records.contains(result.pixelHash) || !m_batch.recipe.images.contains(result.pixelHash))
            continue;
        tasks.push_back(ImageTask::ofFile(result.source));
        (records[result.pixelHash] = m_batch.recipe.images.at(result.pixelHash)).edits.reopen();
    }
    m_problem.clear();
    m_runner.start(tr("Updating the tables"), [this, tasks, records, folder = m_batch.folder,
                                               judged = unsavedVerdicts()](const JobContext& job) {
        ResultStore(folder).setVerdicts(judged);
        m_runner.deliverEarly(job, [this] { m_unsaved.clear(); });
        waitForMore(job);
        if (tasks.empty()) {
            OutputFolder output(folder, {});
            output.rewriteSummaries(job);
            report(output.notices());
            return JobRunner::Delivery();
        }
        report(redoImages(folder, tasks, records, job).notices);
        return JobRunner::Delivery([this, batch = std::make_shared<Batch>(Batch::read(folder, job))] {
            if (!std::ranges::equal(batch->results, m_batch.results, {}, &ImageResult::name, &ImageResult::name))
                return open(std::move(*batch));
            m_batch = std::move(*batch);
            m_edited.clear();
            m_reopened.clear();
            Q_EMIT resultsChanged();
        });
    });
}

} // namespace nervure::ui

#include "ui/document/survey.h"

#include "core/project/project_images.h"

namespace nervure::ui {
namespace {

Measurement measured(const ImageRef& image, const Recipe& recipe, const JobContext& job)
{
    const Scan scan = openForAnalysis(extractionTaskOf(image), recipe, Allowance::all(), job.part(0, 0.2));
    const Analysis analysis = analyse(scan, recipe, job.part(0.2, 0.8));
    if (analysis.leaves.leaves.empty())
        throw Error(noLeafFound(image->source.name));
    return measure(analysis, image->edits, job.part(0.8, 1));
}

} // namespace

Survey::Survey(const Document& document, const CurrentTraits& current, JobBoard& board)
    : m_document(document), m_runner(board)
{
    connect(&current, &CurrentTraits::changed, this, [this, &current] {
        if (current.upToDate())
            add(entryOf(m_document.currentImage(), m_document.project().recipe(), current.shown()->measurement));
    });
    connect(&document, &Document::replaced, this, [this] {
        m_runner.cancel();
        m_entries.clear();
    });
    connect(&m_runner, &JobRunner::busyChanged, this, &Survey::changed);
}

Survey::Entry Survey::entryOf(const ImageRef& image, const Recipe& recipe, const Measurement& measurement)
{
    Entry entry{image, recipe};
    std::ranges::transform(measurement, std::back_inserter(entry.leaves), &MeasuredLeaf::traits);
    return entry;
}

void Survey::add(const Entry& entry)
{
    m_entries[entry.image->id] = entry;
    Q_EMIT changed();
}

const std::vector<LeafTraits>* Survey::leavesOf(const ProjectImage& image) const
{
    const auto found = m_entries.find(image.id);
    if (found == m_entries.end())
        return nullptr;
    const auto& [then, recipe, leaves] = found->second;
    const Settings& now = m_document.settings();
    const bool same = then->pixelHash == image.pixelHash && then->source == image.source &&
                      then->edits == image.edits && umPerPxOf(then->scale) == umPerPxOf(image.scale) &&
                      recipe.settings.leaves == now.leaves && recipe.settings.majorOnly == now.majorOnly &&
                      findsSameVeins(recipe, m_document.project().recipe());
    return same ? &leaves : nullptr;
}

void Survey::measureTheRest()
{
    ImageList images = m_document.project().images;
    std::erase_if(images, [this](const ImageRef& image) { return leavesOf(*image) && !leavesOf(*image)->empty(); });
    m_runner.start(
        tr("Measuring all images"),
        [this, images, recipe = withRecordsOf(images, m_document.project().recipe())](const JobContext& job) {
            std::vector<Message> problems;
            for (size_t i = 0; i < images.size(); ++i) {
                Entry entry{images[i], {recipe.settings, recipe.model}};
                try {
                    entry = entryOf(images[i], entry.recipe, measured(images[i], recipe, job.step(i, images.size())));
                } catch (const std::exception& failure) {
                    problems.push_back(naming(images[i]->source.name, describeFailure(failure)));
                }
                m_runner.deliverEarly(job, [this, entry] { add(entry); });
            }
            return [this, problems] { Q_EMIT failed(problems); };
        });
}

} // namespace nervure::ui

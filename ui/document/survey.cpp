#include "ui/document/survey.h"

#include "core/analysis/analyse.h"
#include "core/project/project_images.h"
#include "ui/document/shown_traits.h"

namespace nervure::ui {
namespace {

LeafTable measured(const ImageRef& image, const Recipe& recipe, const JobContext& job)
{
    const Scan scan = openForAnalysis(extractionTaskOf(image), recipe, Allowance::all(), job.part(0, 0.2));
    const Analysis analysis = analyse(scan, recipe, job.part(0.2, 0.8));
    if (analysis.leaves.leaves.empty())
        throw Error(noLeafFound(image->source.name));
    return briefTableOf(measure(analysis, image->edits, job.part(0.8, 1)), analysis.leaves, image->pixelHash);
}

} // namespace

Survey::Survey(const Document& document, const CurrentTraits& current, JobBoard& board)
    : m_document(document), m_runner(board, JobRunner::Kind::Batch)
{
    connect(&current, &CurrentTraits::changed, this, [this, &current] {
        if (const auto shown = current.shown(); current.upToDate())
            add(m_document.currentImage()->id,
                {shown->key, m_document.currentImage()->source,
                 briefTableOf(shown->measurement, shown->leaves->map, shown->pixelHash)});
    });
    connect(&document, &Document::replaced, this, [this] {
        m_runner.cancel();
        m_entries.clear();
    });
    connect(&m_runner, &JobRunner::busyChanged, this, &Survey::changed);
}

void Survey::add(int64_t image, Entry entry)
{

    m_entries[image] = std::move(entry);
    Q_EMIT changed();
}

std::vector<const LeafTable*> Survey::tables() const
{
    const StageKeyMaker maker(m_document.project().recipe());
    std::vector<const LeafTable*> all;
    for (const ImageRef& image : m_document.project().images) {
        const auto found = m_entries.find(image->id);
        const bool current = found != m_entries.end() && found->second.source == image->source &&
                             found->second.key == image->keysBy(maker).traits;
        all.push_back(current ? &found->second.leaves : nullptr);
    }
    return all;
}

void Survey::measureTheRest()
{
    ImageList images;
    for (size_t index = 0; const LeafTable* leaves : tables())
        if (const ImageRef& image = m_document.project().images[index++]; !leaves || leaves->empty())
            images.push_back(image);
    m_runner.start(
        tr("Measuring all images"),
        [this, images, recipe = withRecordsOf(images, m_document.project().recipe())](const JobContext& job) {
            const StageKeyMaker maker(recipe);
            std::vector<Message> problems;
            for (size_t i = 0; i < images.size(); ++i) {
                Entry entry{images[i]->keysBy(maker).traits, images[i]->source};
                try {
                    entry.leaves = measured(images[i], recipe, job.step(i, images.size()));
                } catch (const std::exception& failure) {
                    problems.push_back(naming(images[i]->source.name, describeFailure(failure)));
                }
                m_runner.deliverEarly(job, [this, id = images[i]->id, entry] { add(id, entry); });
            }
            return [this, problems] { Q_EMIT failed(problems); };
        });
}

} // namespace nervure::ui

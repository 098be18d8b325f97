#include "ui/document/survey.h"

#include "core/analysis/analyse.h"
#include "core/project/project_images.h"
#include "ui/document/shown_traits.h"

namespace nervure::ui {
void Survey::Entry::describe(const Analysis& analysis, const Measurement& measurement, const ProjectImage& image)
{
    result.describe(analysis, measurement, image.edits);
    leaves = briefTableOf(measurement, analysis.leaves, image.pixelHash, image.edits);
    result.noLeaf = leaves.empty();
    if (result.noLeaf)
        result.failure = noLeafFound(image.source.name);
}

Survey::Survey(const Document& document, const CurrentTraits& current, JobBoard& board)
    : m_document(document), m_runner(board, JobRunner::Kind::Batch)
{
    connect(&current, &CurrentTraits::changed, this, [this, &current] {
        if (const auto shown = current.shown(); current.upToDate()) {
            const ImageRef image = m_document.currentImage();
            Entry entry{shown->key, image->source};
            entry.describe(shown->analysis(), shown->measurement, *image);
            add(image->id, std::move(entry));
        }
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

std::vector<const Survey::Entry*> Survey::entries() const
{
    const StageKeyMaker maker(m_document.project().recipe());
    std::vector<const Entry*> all;
    for (const ImageRef& image : m_document.project().images) {
        const auto found = m_entries.find(image->id);
        const bool current = found != m_entries.end() && found->second.source == image->source &&
                             found->second.key == image->keysBy(maker).traits;
        all.push_back(current ? &found->second : nullptr);
    }
    return all;
}

std::vector<const LeafTable*> Survey::tables() const
{
    std::vector<const LeafTable*> all;
    for (const Entry* entry : entries())
        all.push_back(entry ? &entry->leaves : nullptr);
    return all;
}

std::vector<std::vector<Flag>> Survey::flags() const
{
    std::vector<ImageResult> results;
    for (const Entry* entry : entries()) {
        const std::optional<Scale>& scale = m_document.project().images[results.size()]->scale;
        results.emplace_back(entry ? entry->result : ImageResult()).scale = scale;
    }
    std::vector<std::vector<Flag>> all = flagsOf(results);
    for (std::vector<Flag>& own : all)
        std::erase_if(own, [](const Flag& flag) { return flag.kind >= FlagKind::TooCoarse; });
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
                    const JobContext step = job.step(i, images.size());
                    const Scan scan =
                        openForAnalysis(extractionTaskOf(images[i]), recipe, Allowance::all(), step.part(0, 0.2));
                    const Analysis analysis = analyse(scan, recipe, step.part(0.2, 0.8));
                    entry.describe(analysis, measure(analysis, images[i]->edits, step.part(0.8, 1)), *images[i]);
                } catch (const std::exception& failure) {
                    entry.result.failure = describeFailure(failure);
                }
                if (entry.result.failed())
                    problems.push_back(naming(images[i]->source.name, entry.result.failure));
                m_runner.deliverEarly(job, [this, id = images[i]->id, entry] { add(id, entry); });
            }
            return [this, problems] { Q_EMIT failed(problems); };
        });
}

} // namespace nervure::ui

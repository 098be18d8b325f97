#include "ui/document/comparison.h"

#include "core/analysis/analyse.h"

namespace nervure::ui {

Comparison::Comparison(const Document& document, const CurrentImage& image, const ViewState& view, JobBoard& board)
    : m_document(document), m_image(image), m_view(view), m_runner(board)
{
    onChange(document, Change::Settings | Change::Model | Change::Scales | Change::Edits, this, [this] { follow(); });
    connect(&image, &CurrentImage::changed, this, &Comparison::follow);
    connect(&view, &ViewState::changed, this, &Comparison::follow);
    connect(&m_runner, &JobRunner::failed, this, [this](const QString& problem) {
        m_problem = problem;
        Q_EMIT changed();
    });
}

void Comparison::follow()
{
    Recipe recipe = m_document.project().recipe();
    recipe.settings.method = m_view->compareWith.value_or(methodId<LeavesOnly>);
    const auto current = m_view->comparing() && m_image.open() ? m_image.veins() : nullptr;
    const ImageRef image = m_document.currentImage();
    // The other method is shown for itself, on done leaves too.
    ImageEdits edits = image ? image->edits : ImageEdits();
    edits.reopen();
    const Key key = current && image ? StageKeyMaker(recipe).of(image->pixelHash, image->scale, edits).network : Key();
    if (current == m_current && key == m_key)
        return;
    m_current = current;
    m_key = key;
    m_result.reset();
    m_problem.clear();
    m_runner.cancel();
    if (current && image) {
        m_runner.start(tr("Comparing"), [=, this, scan = m_image.open()->scan](const JobContext& job) {
            const Analysis other = findVeins(scan, current->analysis.leaves, recipe, edits, job);
            const cv::Mat1b& ours = current->analysis.veins;
            const cv::Mat1b both = ours & other.veins;
            const auto result = std::make_shared<const Result>(
                other, Pyramid::of(other.veins, other.found.drawnAsLines), Pyramid::averaged(both),
                Pyramid::averaged(ours - both), Pyramid::averaged(other.veins - both),
                cv::countNonZero(both) / std::max<double>(1, cv::countNonZero(ours | other.veins)));
            return [this, result] {
                m_result = result;
                Q_EMIT changed();
            };
        });
    }
    Q_EMIT changed();
}

} // namespace nervure::ui

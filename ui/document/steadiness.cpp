#include "ui/document/steadiness.h"

#include "core/evaluation/steadiness.h"

namespace nervure::ui {

Steadiness::Steadiness(const Document& document, const CurrentImage& image, const Trainer& trainer,
                       const ViewState& view, JobBoard& board)
    : m_document(document), m_image(image), m_trainer(trainer), m_view(view), m_runner(board, JobRunner::Kind::Batch)
{
    connect(&image, &CurrentImage::changed, this, &Steadiness::follow);
    connect(&trainer, &Trainer::changed, this, &Steadiness::follow);
    onChange(view, Change::Step, this, [this] { follow(); });
}

void Steadiness::follow()
{
    const ImageRef image = m_document.currentImage();
    const Recipe recipe = m_document.project().recipe();
    // Only a change that the labels made says anything of them.
    const Key others = image ? image->keysBy(StageKeyMaker({recipe.settings})).network : Key();
    if (std::exchange(m_allButTheModel, others) != others) {
        m_runner.cancel();
        m_requested = {};
        m_history.clear();
        m_atOtherThresholds.clear();
        Q_EMIT changed(Change::Training);
    }
    const bool isWanted =
        (m_view->step == Step::Label || m_view->step == Step::Train) && recipe.method()->givesProbability();
    if (!isWanted || !image || !m_image.upToDate() || !m_image.veins() || m_trainer.running())
        return m_runner.cancel();
    const Key key = m_image.keys().network;
    if (key == m_requested && (m_runner.busy() || !m_atOtherThresholds.empty() || !m_image.veins()->probability))
        return;
    m_runner.start({}, [=, this, isKnown = key == m_requested, veins = m_image.veins(),
                        scan = m_image.open()->scan](const JobContext& job) {
        if (!isKnown) {
            m_runner.deliverEarly(job, [this, key, traits = openTraitsOf(veins->analysis, image->edits, job)] {
                m_requested = key;
                m_history.push_back(traits);
                if (m_history.size() > mostUpdates + 1)
                    m_history.erase(m_history.begin());
                m_atOtherThresholds.clear();
                Q_EMIT changed(Change::Training);
            });
        }
        return [this, traits = traitsAtOtherThresholds(scan, veins->analysis, recipe, image->edits, job)] {
            m_atOtherThresholds = traits;
            Q_EMIT changed(Change::Training);
        };
    });
}

} // namespace nervure::ui

#pragma once

#include "core/traits/main_traits.h"
#include "ui/document/trainer.h"
#include "ui/document/view_state.h"

namespace nervure::ui {

/// How far the current image's main traits have moved with the last strokes, and would with the threshold. It is kept
/// up in the background while the user labels or trains.
class Steadiness : public QObject {
    Q_OBJECT

public:
    static constexpr size_t mostUpdates = 3;

    Steadiness(const Document& document, const CurrentImage& image, const Trainer& trainer, const ViewState& view,
               JobBoard& board);

    /// Under each of the last models, the newest last.
    const std::vector<MainTraits>& history() const { return m_history; }
    /// Under the newest. Empty until they are known, and for a method with no threshold.
    const std::vector<MainTraits>& atOtherThresholds() const { return m_atOtherThresholds; }

Q_SIGNALS:
    void changed(nervure::ui::Changes changes);

private:
    void follow();

    const Document& m_document;
    const CurrentImage& m_image;
    const Trainer& m_trainer;
    const ViewState& m_view;
    Key m_allButTheModel;
    Key m_requested;
    std::vector<MainTraits> m_history;
    std::vector<MainTraits> m_atOtherThresholds;
    JobRunner m_runner;
};

} // namespace nervure::ui

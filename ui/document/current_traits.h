#pragma once

#include "core/analysis/pick.h"
#include "ui/document/changes.h"
#include "ui/document/current_image.h"
#include "ui/document/view_state.h"

namespace nervure::ui {

struct ShownTraits;

/// The traits of the current image, kept up to date in the background while they are on show, and the row that is
/// chosen.
class CurrentTraits : public QObject {
    Q_OBJECT

public:
    CurrentTraits(const Document& document, const CurrentImage& image, const ViewState& view, JobBoard& board);

    /// Null until they are ready. After an edit to this image's veins, the last stay until the new ones are.
    std::shared_ptr<const ShownTraits> shown() const;
    bool upToDate() const;
    /// Why the work stopped short. Empty if it did not.
    const QString& problem() const { return m_problem; }
    void retry();

    const std::optional<Pick>& pick() const { return m_pick; }
    void setPick(const std::optional<Pick>& pick);

Q_SIGNALS:

    void changed(nervure::ui::Changes changes);
    void pickChanged();

private:
    void follow();
    void show(std::shared_ptr<const ShownTraits> traits);
    /// Empty while there are no veins to measure.
    std::optional<Key> wantedKey() const;

    const Document& m_document;
    const CurrentImage& m_image;
    const ViewState& m_view;
    std::optional<Key> m_requested;
    std::shared_ptr<const ShownTraits> m_shown;
    std::optional<Pick> m_pick;
    QString m_problem;
    JobRunner m_runner;
};

} // namespace nervure::ui

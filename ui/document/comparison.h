#pragma once

#include "ui/document/current_image.h"
#include "ui/document/view_state.h"

namespace nervure::ui {

/// The veins that a second method finds in the current image, against those of the method in use.
class Comparison : public QObject {
    Q_OBJECT
public:
    struct Result {
        Analysis other;
        PyramidRef otherVeins;
        PyramidRef both;
        PyramidRef onlyCurrent;
        PyramidRef onlyOther;
        double overlap = 0; ///< Intersection over union.
    };

    Comparison(const Document& document, const CurrentImage& image, const ViewState& view, JobBoard& board);

    /// Null while there is nothing to compare, or it is being worked out.
    const std::shared_ptr<const Result>& result() const { return m_result; }
    const QString& problem() const { return m_problem; }

Q_SIGNALS:
    void changed();

private:
    void follow();

    const Document& m_document;
    const CurrentImage& m_image;
    const ViewState& m_view;
    std::shared_ptr<const ShownVeins> m_current;
    Key m_key;
    std::shared_ptr<const Result> m_result;
    QString m_problem;
    JobRunner m_runner;
};

} // namespace nervure::ui

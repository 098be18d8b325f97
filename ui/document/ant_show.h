#pragma once

#include "core/methods/ants/film_view.h"
#include "ui/document/current_image.h"
#include "ui/document/view_state.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>

namespace nervure::ui {

ColonyPlan colonyPlanOf(const Project& project);

/// Replays the current image's colony, on its leaves or in its gaps, at a pace that can be watched. The result comes
/// from a run of its own.
class AntShow : public QObject {
    Q_OBJECT
public:
    struct Frame {
        QImage overlay;
        FilmView view;
        int step = 0;
        int lastStep = 0;
    };

    AntShow(Document& document, const CurrentImage& image, ViewState& view, JobBoard& board);

    /// Whether the canvas should show the ants in place of the mask.
    bool onShow() const;
    /// Whether there is a colony to watch, and whether it is the one that closes gaps.
    bool available() const { return m_stage != nullptr; }
    bool closingGaps() const;
    bool playing() const { return m_playing; }
    const Frame& frame() const { return m_frame; }
    /// The share of the leaf that ants have walked on, after each step so far.
    const std::vector<double>& coverage() const { return m_coverage; }

    void setPlaying(bool playing);
    void stepOnce();
    void restart();
    void setStepsPerSecond(double speed) { m_stepsPerSecond = speed; }
    double stepsPerSecond() const { return m_stepsPerSecond; }
    void setView(const FilmView& view);
    /// An edit, since these ants lay pheromone like any others.
    void releaseAt(cv::Point spot);

Q_SIGNALS:
    void changed();

private:
    struct Stage;

    void follow();
    Scan scanToWalk() const;
    std::shared_ptr<const ShownVeins> veinsWithGaps() const;
    void tick();
    void reveal();

    Document& m_document;
    const CurrentImage& m_image;
    ViewState& m_view;
    std::shared_ptr<Stage> m_stage;
    std::vector<AntRelease> m_releases;
    FilmView m_filmView;
    Frame m_frame;
    std::vector<double> m_coverage;
    bool m_playing = true;
    bool m_gapsAskedFor = false; ///< They would hide the veins after every stroke if they came unasked.
    bool m_frameIsStale = true;
    double m_stepsPerSecond = 45;
    double m_wantedStep = 0;
    QElapsedTimer m_sinceTick;
    QTimer m_timer;
    JobRunner m_runner;
};

} // namespace nervure::ui

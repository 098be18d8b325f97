#pragma once

#include "core/methods/rules/cross_validation.h"
#include "ui/document/changes.h"
#include "ui/document/current_image.h"

#include <QTimer>

namespace nervure::ui {

/// Trains the document's model in the background, and trains it again when the settings change.
/// While it is live, weighted rules also follow every change of the labels.
class Trainer : public QObject {
    Q_OBJECT
public:
    Trainer(Document& document, const CurrentImage& image, JobBoard& board);

    void start();
    void setPaused(bool paused);
    /// Ends with the rules so far as the model.
    void stop();
    /// Slows start() enough to watch. The result is the same.
    void setWatched(bool watched);

    void setLive(bool live);

    bool live() const { return m_live; }
    bool running() const { return m_runner.busy(); }
    bool paused() const;
    /// The rules are complete, and their accuracy is being measured.
    bool finishing() const;
    bool watched() const { return m_watched; }
    const std::vector<Generation>& history() const { return m_history; }
    /// While start() is running, the rules so far.
    const std::shared_ptr<const PixelClassifier>& growingRules() const { return m_growingRules; }
    /// Why the last training gave no model.
    const QString& problem() const { return m_problem; }

    const std::shared_ptr<SampleCache>& samples() const { return m_samples; }

    void sweepRoc();
    JobRunner& sweepRunner() { return m_sweepRunner; }
    /// Empty once the labels or the other settings have changed.
    const std::vector<RocPoint>& rocPoints() const { return m_rocPoints; }

Q_SIGNALS:

    void changed(nervure::ui::Changes changes);
    void rocChanged();

private:
    struct Run;

    void begin(bool onShow);
    void follow();
    void catchUp();
    void drainMailbox();
    Key rocKey() const;

    Document& m_document;
    const CurrentImage& m_image;
    Settings m_settingsSeen;
    Key m_keySeen;
    bool m_live = true;
    bool m_watched = true;
    std::shared_ptr<SampleCache> m_samples;
    std::shared_ptr<Run> m_run;
    std::vector<Generation> m_history;
    std::shared_ptr<const PixelClassifier> m_growingRules;
    QString m_problem;
    Key m_triedKey;
    std::vector<RocPoint> m_rocPoints;
    Key m_rocKey;
    QTimer m_drainTimer;
    JobRunner m_runner;
    JobRunner m_sweepRunner;
};

} // namespace nervure::ui

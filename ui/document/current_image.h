#pragma once

#include "core/analysis/analysis.h"
#include "core/learning/feature_cache.h"
#include "core/project/sample_cache.h"
#include "ui/canvas/pyramid.h"
#include "ui/document/changes.h"
#include "ui/document/document.h"
#include "ui/jobs/job_runner.h"

namespace nervure {
class LeafFinder;
}

namespace nervure::ui {

struct ShownScan {
    Scan scan; ///< With any ruler that can be read, whatever the scale.
    PyramidRef pyramid;
};

struct ShownLeaves {
    LeafMap map;
    PyramidRef outlines;
    std::vector<cv::Size2d> extentsPx; ///< Each leaf's length and breadth.
    Key corrections; ///< Of the outlines as they are found and corrected, before any stored leaf takes its place.
    OutlineExample example; ///< What the image's strokes of leaf and background lie on.
};

struct ShownVeins {
    std::shared_ptr<const ShownLeaves> leaves;
    Analysis analysis;
    PyramidRef veins;
    PyramidRef rawVeins;
    PyramidRef probability;          ///< Null if the method gives none.
    PyramidRef correctedProbability; ///< None on deleted veins and full on traced ones, for trying a threshold.
};

/// The pixels, leaves and veins of the document's current image, kept up to date in the background.
/// Each is null until it is ready. The last veins stay on show while new ones are found.
class CurrentImage : public QObject {
    Q_OBJECT
public:
    CurrentImage(const Document& document, JobBoard& board);

    const std::shared_ptr<const ShownScan>& scan() const { return m_scan; }
    const std::shared_ptr<const ShownLeaves>& leaves() const { return m_leaves; }
    const std::shared_ptr<const ShownVeins>& veins() const { return m_veins; }
    /// On a large image, the veins with those in view already brought up to date. Null once all of them are.
    const PyramidRef& earlyVeins() const { return m_earlyVeins; }
    void setVisibleArea(cv::Rect area) { m_visibleArea = area; }
    /// Empty until the leaves are up to date.
    std::optional<OpenImage> open() const;
    const std::shared_ptr<FeatureCache>& features() const { return m_features; }
    /// The leaf that an id names, if it is among those on show.
    const Leaf* leafOf(const std::optional<LeafId>& id) const;
    const StageKeys& keys() const { return m_keys; }
    bool upToDate() const { return m_image && m_stage == Stage::Done; }
    bool busy() const { return m_runner.busy(); }
    /// Why the work stopped short. Empty if it did not.
    const QString& problem() const { return m_problem; }
    void retry();

Q_SIGNALS:

    void changed(nervure::ui::Changes changes);

private:
    enum class Stage { Scan, Finder, Leaves, Veins, Corrections, Done };

    void follow();
    Stage firstStaleStage(const ProjectImage& image, const StageKeys& keys) const;
    void announce();
    void advance();
    void complete(Stage next);
    void loadScan();
    void findObjects();
    void applyLeafEdits();
    void findVeins();
    void applyCorrections();
    JobRunner::Delivery deliveryOf(std::shared_ptr<const ShownVeins> veins);

    const Document& m_document;
    ImageRef m_image;
    Recipe m_recipe;
    StageKeys m_keys;
    Stage m_stage = Stage::Done; ///< The first that is not yet done for m_image and m_recipe.
    QString m_problem;
    std::shared_ptr<const ShownScan> m_scan;
    std::shared_ptr<const LeafFinder> m_finder;
    std::shared_ptr<const ShownLeaves> m_leaves;
    std::shared_ptr<const ShownVeins> m_veins;
    PyramidRef m_earlyVeins;
    std::array<std::weak_ptr<const void>, 3> m_announced; ///< The scan, leaves and veins.
    cv::Rect m_visibleArea;
    std::shared_ptr<FeatureCache> m_features = std::make_shared<FeatureCache>();
    JobRunner m_runner;
};

} // namespace nervure::ui

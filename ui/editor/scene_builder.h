#pragma once

#include "ui/document/derived_picture.h"
#include "ui/document/workspace.h"
#include "ui/editor/ridge_preview_layer.h"
#include "ui/editor/trait_layer.h"

namespace nervure::ui {

/// Keeps a canvas showing the current image with the layers that the user has chosen.
class SceneBuilder : public QObject {
    Q_OBJECT
public:
    SceneBuilder(Workspace& workspace, Canvas& canvas, LabelLayer& labels);

private:
    void requestPictures();
    void requestGrowingRules();
    void requestUncertainty();
    void rebuild();
    void showSpot();
    Layer veinLayer() const;
    std::vector<Layer> layers() const;
    void captionComparison(QPainter& painter) const;
    void decorate(QPainter& painter, const Viewport& viewport) const;

    Workspace& m_workspace;
    Canvas& m_canvas;
    LabelLayer& m_labels;
    DerivedPicture m_feature;
    DerivedPicture m_growingVeins;
    DerivedPicture m_newestRule;
    DerivedPicture m_highlight;
    DerivedPicture m_stage;
    DerivedPicture m_uncertainty;
    RidgePreviewLayer m_ridgePreview;
    TraitLayer m_traits;

    /// Where the user was advised to label.
    struct Spot {
        int64_t image;
        cv::Point centre;
        bool inView = false;
    };
    std::optional<Spot> m_spot;
};

} // namespace nervure::ui

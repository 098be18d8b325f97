#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/derived_picture.h"
#include "ui/document/workspace.h"

namespace nervure::ui {

/// Keeps a canvas showing the current image with the layers that the user has chosen.
class SceneBuilder : public QObject {
    Q_OBJECT
public:
    SceneBuilder(Workspace& workspace, Canvas& canvas, LabelLayer& labels);

private:
    void requestPictures();
    void rebuild();
    std::vector<Layer> layers() const;
    void decorate(QPainter& painter, const Viewport& viewport) const;

    Workspace& m_workspace;
    Canvas& m_canvas;
    LabelLayer& m_labels;
    DerivedPicture m_feature;
    DerivedPicture m_growingVeins;
    DerivedPicture m_highlight;
};

} // namespace nervure::ui

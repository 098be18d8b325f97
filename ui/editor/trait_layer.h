#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"
#include "ui/editor/trait_picture.h"

#include <QPainterPath>

namespace nervure::ui {

/// What the canvas shows while leaves are measured: colours with their key, the base, the regions and the chosen row.
class TraitLayer : public QObject {
    Q_OBJECT

public:
    TraitLayer(Workspace& workspace, Canvas& canvas);

    /// Empty while there is nothing to show.
    Layer layer() const;
    void paint(QPainter& painter, const Viewport& viewport) const;

Q_SIGNALS:
    void changed();

private:
    void follow();
    void pickAt(cv::Point pixel);
    void followPick();
    void paintRankKey(QPainter& painter) const;
    void paintShadeKey(QPainter& painter) const;

    Workspace& m_workspace;
    Canvas& m_canvas;
    std::pair<std::shared_ptr<const ShownTraits>, Colouring> m_requested;
    std::optional<TraitPicture> m_picture;
    QPainterPath m_picked; ///< In the image.
    bool m_pickingHere = false;
    JobRunner m_runner;
};

} // namespace nervure::ui

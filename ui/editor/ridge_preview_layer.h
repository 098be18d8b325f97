#pragma once

#include "core/methods/ridge_canny/ridge_preview.h"
#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"

namespace nervure::ui {

/// Covers part of a canvas with Ridge-Canny's result while a slider is held, and until the whole image has been done.
class RidgePreviewLayer : public QObject {
    Q_OBJECT
public:
    RidgePreviewLayer(Workspace& workspace, Canvas& canvas);

    void paint(QPainter& painter, const Viewport& viewport) const;

private:
    struct Request {
        RidgeParams params;
        std::optional<RidgeStage> stage;
        cv::Rect view;
        bool operator==(const Request&) const = default;
    };

    struct Patch {
        cv::Rect box;
        QImage picture;
    };

    void follow();
    void start(const Request& request);

    Workspace& m_workspace;
    Canvas& m_canvas;
    std::shared_ptr<const ShownLeaves> m_leaves;
    std::shared_ptr<RidgePreview> m_preview;
    std::optional<Request> m_request;
    Patch m_patch;
    JobRunner m_runner;
};

} // namespace nervure::ui

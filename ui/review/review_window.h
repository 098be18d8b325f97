#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"
#include "ui/review/thumbnail_grid.h"

class QComboBox;
class QLabel;

namespace nervure::ui {

/// A window of its own for going through a folder of results.
class ReviewWindow : public QWidget {
    Q_OBJECT

public:
    ReviewWindow(Workspace& workspace, QWidget* owner);

Q_SIGNALS:
    void correctionAskedFor(size_t image);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeButtons();
    void judge(Verdict verdict);
    void showImage();
    void showState();

    Review& m_review;
    ThumbnailGrid* m_grid;
    Canvas* m_canvas = new Canvas;
    QComboBox* m_filter;
    QLabel* m_details;
    QLabel* m_state;
    QAction* m_retry = nullptr;
    JobRunner m_loader;
};

} // namespace nervure::ui

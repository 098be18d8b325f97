#pragma once

#include "ui/commands/commands.h"

namespace nervure::ui {

class Canvas;

/// Marks leaves as done or rejected, reopens them, and leads from each to the next.
class FinishCommands : public Commands {
    Q_OBJECT

public:
    FinishCommands(Workspace& workspace, QWidget* window, Canvas& canvas);

    QAction* done;
    QAction* allDone;
    QAction* reject;
    QAction* reopen;
    QAction* describe;
    QAction* keepAsCheck;

private:
    struct Request {
        int64_t image = 0;
        std::optional<cv::Point> leaf; ///< A pixel of it. Without one, it is for all that are open.
        std::optional<std::string> rejection;
    };

    void finish(bool all);
    void askAndReject();
    void askAndDescribe();
    void storeWhenShown();
    void goOn();
    void fitNewLeaves();

    Canvas& m_canvas;
    std::optional<Request> m_waiting;
    int64_t m_imageToFit = 0; ///< Once its leaves are known.
};

} // namespace nervure::ui

#pragma once

#include "ui/commands/commands.h"

namespace nervure::ui {

/// Which images the project holds, where they are, and their scales.
class ImageCommands : public Commands {
    Q_OBJECT
public:
    ImageCommands(Workspace& workspace, QWidget* window);

    void add(const std::vector<Path>& inputs);

    QAction* addImages;
    QAction* addFolder;
    QAction* removeImages;
    QAction* relink;
    QAction* previous;
    QAction* next;
    QAction* typeScale;
    QAction* readRulers;
    QAction* confirmScale;
    QAction* useFileScale;
    QAction* nextUnscaled;
    QAction* clearScale;
    QAction* resetLeaves;
    QAction* renumber;
    QAction* shareStrokes;
    QAction* forgetStrokes;

private:
    void addStrokeActions();
    void addScaleActions();
    ImageRef nextImageToScale() const;
    void findRulers();
    void remove();
    void findMissing();
    void step(int offset);
};

} // namespace nervure::ui

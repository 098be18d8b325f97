#pragma once

#include "core/base/random.h"
#include "ui/document/workspace.h"

#include <QDialog>

class QLabel;

namespace nervure::ui {

/// The paper's way of labelling: random pixels of the current image's leaves, one key for each.
class RandomPixelDialog : public QDialog {
    Q_OBJECT
public:
    /// The current image must have a leaf.
    RandomPixelDialog(Workspace& workspace, QWidget* parent);

private:
    std::optional<cv::Point> unlabelledPixel();
    void answer(Label label);
    void goBack();
    void showPixel(std::optional<cv::Point> pixel);

    Workspace& m_workspace;
    Scan m_scan;
    LeafMap m_leaves;
    Random m_random;
    std::optional<cv::Point> m_pixel;
    std::vector<std::pair<cv::Point, Label>> m_answers;
    QLabel* m_context;
    QLabel* m_closeUp;
    QLabel* m_tally;
};

} // namespace nervure::ui

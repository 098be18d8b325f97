#include "ui/editor/comparison_canvas.h"

#include "core/image/colour_maps.h"
#include "ui/canvas/decorations.h"
#include "ui/common/text.h"

namespace nervure::ui {

ComparisonCanvas::ComparisonCanvas(Workspace& workspace, Canvas& main) : m_workspace(workspace)
{
    setObjectName("comparisonCanvas");
    setAccessibleName(tr("The other method"));
    followViewportOf(main);
    connect(&workspace.view, &ViewState::changed, this, &ComparisonCanvas::refresh);
    connect(&workspace.image, &CurrentImage::changed, this, &ComparisonCanvas::refresh);
    connect(&workspace.comparison, &Comparison::changed, this, &ComparisonCanvas::refresh);
    setDecoration([this](QPainter& painter, const Viewport&) {
        if (const std::optional<Method> method = m_workspace.view->compareWith)
            drawCaption(painter, rect(), methodName(*method));
    });
    hide();
}

void ComparisonCanvas::refresh()
{
    const ViewOptions& options = m_workspace.view.options();
    const auto& scan = m_workspace.image.scan();
    const auto& result = m_workspace.comparison.result();
    const LayerStyle& style = options.layer(LayerKind::Veins);
    Scene scene{scan ? scan->pyramid : nullptr, options.blackLevel, options.whiteLevel};
    if (result && result->other.veins.size() == scene.size() && style.visible && !options.overlaysHidden)
        scene.layers = {{result->otherVeins, maskPalette(colours::skyBlue, style.opacityPercent / 100.0)}};
    setScene(scene);
    setVisible(options.comparing() && !options.showDifference);
}

} // namespace nervure::ui

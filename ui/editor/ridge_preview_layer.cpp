#include "ui/editor/ridge_preview_layer.h"

#include "core/image/colour_maps.h"
#include "core/methods/ridge_canny/ridge_stages.h"

#include <QPainter>

namespace nervure::ui {

RidgePreviewLayer::RidgePreviewLayer(Workspace& workspace, Canvas& canvas)
    : m_workspace(workspace), m_canvas(canvas), m_runner(workspace.jobs)
{
    // Queued, so that letting go of a slider and the edit that follows are seen as one change.
    const auto on = [this](auto* sender, auto signal) {
        connect(sender, signal, this, &RidgePreviewLayer::follow, Qt::QueuedConnection);
    };
    on(&workspace.view, &ViewState::changed);
    on(&workspace.image, &CurrentImage::changed);
    on(&m_runner, &JobRunner::busyChanged);
}

void RidgePreviewLayer::follow()
{
    const CurrentImage& image = m_workspace.image;
    const ViewOptions& options = m_workspace.view.options();
    const Settings& settings = m_workspace.liveSettings();
    const bool sameLeaves = std::exchange(m_leaves, image.leaves()) == image.leaves();
    if (!sameLeaves)
        m_preview = m_leaves ? std::make_shared<RidgePreview>(image.scan()->scan, m_leaves->map) : nullptr;
    const bool wanted = m_preview && settings.method == methodId<RidgeCanny> && (options.trial || image.busy());
    if (!wanted || !sameLeaves) {
        m_runner.cancel();
        m_request.reset();
        m_patch = {};
        m_canvas.update();
    }
    const Viewport& viewport = m_canvas.viewport();
    const Request request{
        settings.ridge,
        options.step == Step::Train ? options.ridgeStage : std::nullopt,
        {viewport.pixelAt({0, 0}), viewport.pixelAt(m_canvas.rect().bottomRight()) + cv::Point(1, 1)}};
    // A preview in the making is finished first, or a steady drag would never show one.
    if (wanted && !m_runner.busy() && m_request != request)
        start(request);
}

void RidgePreviewLayer::start(const Request& request)
{
    m_request = request;
    const ViewOptions& options = m_workspace.view.options();
    const Scene look{nullptr, options.blackLevel, options.whiteLevel};
    const Palette veins = maskPalette(colours::skyBlue, options.layer(LayerKind::Veins).opacityPercent / 100.0);
    m_runner.start({}, [=, this, preview = m_preview, level = m_canvas.level()](const JobContext& job) {
        const RidgePreview::Part& part = preview->update(request.params, request.view, job);
        Patch patch{part.box};
        if (!part.box.empty()) {
            Scene scene = request.stage ? Scene() : look;
            if (request.stage) {
                scene.picture = Pyramid::of(stagePicture(*request.stage, part.scan, part.leaves, part.ridges, job),
                                            *request.stage >= RidgeStage::Suppressed);
            } else {
                scene.picture = Pyramid::averaged(part.scan.pixels);
                scene.layers = {{Pyramid::of(part.ridges.mask, request.params.drawsLines()), veins}};
            }
            std::vector<QRgb> memory;
            patch.picture = scene.compose(level, {{}, scene.picture->levels[level].size()}, memory).copy();
        }
        return [this, patch] {
            m_patch = patch;
            m_canvas.update();
        };
    });
}

void RidgePreviewLayer::paint(QPainter& painter, const Viewport& viewport) const
{
    if (m_patch.box.empty())
        return;
    const QRectF area =
        viewport.transform().mapRect(QRectF(m_patch.box.x, m_patch.box.y, m_patch.box.width, m_patch.box.height));
    painter.drawImage(area, m_patch.picture);
    painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area);
}

} // namespace nervure::ui

#include "ui/canvas/scene_builder.h"

#include "core/base/random.h"
#include "core/image/colour_maps.h"
#include "core/methods/rules/classifier.h"
#include "ui/canvas/ant_layer.h"
#include "ui/canvas/decorations.h"
#include "ui/text.h"

#include <QPainterPath>

namespace nervure::ui {
namespace {

DerivedPicture::Maker pixelsOf(const RuleSet& rules)
{
    return [rules](const Scan& scan, const LeafMap& leaves, const JobContext& job) {
        return Pyramid::averaged(classify(scan, leaves, rules, job));
    };
}

uint64_t addressOf(const void* object)
{
    return reinterpret_cast<uintptr_t>(object);
}

} // namespace

SceneBuilder::SceneBuilder(Workspace& workspace, Canvas& canvas, LabelLayer& labels)
    : m_workspace(workspace), m_canvas(canvas), m_labels(labels),
      m_feature(workspace.image, workspace.jobs, tr("Computing the feature")),
      m_growingVeins(workspace.image, workspace.jobs, tr("Drawing the rules")),
      m_highlight(workspace.image, workspace.jobs, tr("Finding the rule's pixels")),
      m_stage(workspace.image, workspace.jobs, tr("Drawing the stage")), m_ridgePreview(workspace, canvas)
{
    const auto refresh = [this] {
        requestPictures();
        rebuild();
    };
    connect(&workspace.document, &Document::changed, this, refresh);
    connect(&workspace.image, &CurrentImage::changed, this, refresh);
    connect(&workspace.view, &ViewState::changed, this, refresh);
    connect(&workspace.trainer, &Trainer::changed, this, refresh);
    for (const DerivedPicture* picture : {&m_feature, &m_growingVeins, &m_highlight, &m_stage})
        connect(picture, &DerivedPicture::changed, this, &SceneBuilder::rebuild);
    connect(&workspace.comparison, &Comparison::changed, this, &SceneBuilder::rebuild);
    connect(&workspace.ants, &AntShow::changed, this, &SceneBuilder::rebuild);
    connect(&canvas, &Canvas::viewportChanged, this, [this] {
        const Viewport& viewport = m_canvas.viewport();
        m_workspace.ants.setView(
            {{m_canvas.width(), m_canvas.height()}, viewport.zoom, {viewport.origin.x(), viewport.origin.y()}});
    });
    canvas.setDecoration([this](QPainter& painter, const Viewport& viewport) { decorate(painter, viewport); });
}

void SceneBuilder::requestPictures()
{
    if (const std::optional<size_t> feature = m_workspace.view->feature)
        m_feature.request(*feature,
                          [feature = *feature](const Scan& scan, const LeafMap& leaves, const JobContext& job) {
                              return Pyramid::averaged(featurePicture(scan, leaves, feature, job));
                          });
    else
        m_feature.clear();

    // The last of the growing veins stay until the finished ones are ready.
    if (const auto& rules = m_workspace.trainer.growingRules())
        m_growingVeins.request(mixed(addressOf(rules.get()), rules->rules.size()), pixelsOf(*rules));
    else if (!m_workspace.image.busy())
        m_growingVeins.clear();

    const auto& model = m_workspace.document.project().model;
    if (const std::optional<size_t> rule = m_workspace.view->highlightedRule;
        rule && model && *rule < model->ruleSet.rules.size())
        m_highlight.request(mixed(addressOf(model.get()), *rule),
                            pixelsOf({model->ruleSet.ranks, {model->ruleSet.rules[*rule]}}));
    else
        m_highlight.clear();

    const auto& veins = m_workspace.image.veins();
    const std::optional<RidgeStage> stage = m_workspace.view->ridgeStage;
    if (stage && veins && veins->analysis.ridges && m_workspace.view->inVeinsStep && !m_workspace.view->comparing())
        m_stage.request(mixed(addressOf(veins.get()), static_cast<uint64_t>(*stage)),
                        [veins, stage = *stage](const Scan& scan, const LeafMap&, const JobContext& job) {
                            // The veins may be of the image before this one, for a moment.
                            if (scan.size() != veins->analysis.veins.size())
                                return PyramidRef();
                            return Pyramid::of(
                                stagePicture(stage, scan, veins->analysis.leaves, *veins->analysis.ridges, job),
                                stage >= RidgeStage::Suppressed);
                        });
    else
        m_stage.clear();
}

std::vector<Layer> SceneBuilder::layers() const
{
    const ViewOptions& options = m_workspace.view.options();
    const auto& leaves = m_workspace.image.leaves();
    const auto& veins = m_workspace.image.veins();
    std::vector<Layer> layers;
    const auto add = [&](const PyramidRef& mask, const cv::Vec3b& colour, const LayerStyle& style) {
        if (mask && style.visible && !options.overlaysHidden &&
            mask->levels.front().size() == m_workspace.image.scan()->scan.size())
            layers.push_back({mask, maskPalette(colour, style.opacityPercent / 100.0)});
    };
    add(leaves ? leaves->outlines : nullptr, colours::vermilion, options.layer(LayerKind::Outlines));
    const PyramidRef finished = !veins ? nullptr : options.showRawVeins ? veins->rawVeins : veins->veins;
    const auto& compared = m_workspace.comparison.result();
    if (m_stage.picture() || m_workspace.ants.onShow())
        return layers;
    if (compared && options.showDifference) {
        add(compared->both, cv::Vec3b::all(255), options.layer(LayerKind::Veins));
        add(compared->onlyCurrent, colours::skyBlue, options.layer(LayerKind::Veins));
        add(compared->onlyOther, colours::orange, options.layer(LayerKind::Veins));
    } else if (m_highlight.picture()) {
        add(finished, colours::blue, {options.layer(LayerKind::Veins).visible, 30});
        add(m_highlight.picture(), colours::skyBlue, {});
    } else {
        add(m_growingVeins.picture() ? m_growingVeins.picture() : finished, colours::skyBlue,
            options.layer(LayerKind::Veins));
    }
    return layers;
}

void SceneBuilder::rebuild()
{
    const auto& scan = m_workspace.image.scan();
    if (!scan)
        return m_canvas.setScene({});
    const ViewOptions& options = m_workspace.view.options();
    const LayerStyle& style = options.layer(LayerKind::Labels);
    const QRgb vein = maskPalette(colours::blue, style.opacityPercent / 100.0).back();
    const QRgb notVein = maskPalette(colours::purple, style.opacityPercent / 100.0).back();
    m_labels.palette = {0, vein, notVein};

    Scene scene{scan->pyramid, options.blackLevel, options.whiteLevel};
    for (const PyramidRef& other : {m_feature.picture(), options.overlaysHidden ? nullptr : m_stage.picture()})
        if (other && other->levels.front().size() == scan->scan.size())
            scene = {other};
    scene.layers = layers();
    scene.labels = style.visible && !options.overlaysHidden && !m_workspace.ants.onShow() ? &m_labels : nullptr;
    m_canvas.setScene(scene);
}

void SceneBuilder::captionComparison(QPainter& painter) const
{
    const ViewOptions& options = m_workspace.view.options();
    if (!options.comparing())
        return;
    const QString current = methodName(m_workspace.document.settings().method);
    if (!options.showDifference)
        return drawCaption(painter, m_canvas.rect(), current);
    drawCaption(painter, m_canvas.rect(), tr("Both"), 0, Qt::white);
    drawCaption(painter, m_canvas.rect(), tr("%1 only").arg(current), 1, toQColor(colours::skyBlue));
    drawCaption(painter, m_canvas.rect(), tr("%1 only").arg(methodName(options.compareWith.value())), 2,
                toQColor(colours::orange));
}

void SceneBuilder::decorate(QPainter& painter, const Viewport& viewport) const
{
    const ImageRef image = m_workspace.document.currentImage();
    if (!image)
        return;
    if (!m_workspace.view->overlaysHidden) {
        m_ridgePreview.paint(painter, viewport);
        if (m_workspace.ants.onShow())
            drawAntShow(painter, viewport, m_canvas.rect(), m_workspace.ants.frame(),
                        m_workspace.document.settings().ants.thresholdPercent);
    }
    if (const QLineF line = m_workspace.view->profileLine;
        !line.isNull() && m_workspace.view->tool == ToolKind::Profile) {
        QPainterPath path(viewport.toWidget(line.p1()));
        path.lineTo(viewport.toWidget(line.p2()));
        drawContrasted(painter, path, Qt::yellow);
    }
    captionComparison(painter);
    const auto& leaves = m_workspace.image.leaves();
    if (leaves && !m_workspace.view->overlaysHidden && m_workspace.view->layer(LayerKind::Outlines).visible) {
        drawExclusions(painter, viewport, image->edits.leaves);
        drawLeafNumbers(painter, viewport, leaves->map);
    }
    if (m_canvas.scene().labels)
        drawLoneLabels(painter, viewport, m_canvas.rect(), m_labels);
    drawScaleBar(painter, viewport, m_canvas.rect(), image->scale, image->scaleNeedsConfirming());
}

} // namespace nervure::ui

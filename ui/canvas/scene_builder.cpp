#include "ui/canvas/scene_builder.h"

#include "core/base/random.h"
#include "core/methods/rules/classifier.h"
#include "core/pipeline/overlay.h"
#include "ui/canvas/decorations.h"

namespace nervure::ui {
namespace {

DerivedPicture::Maker pixelsOf(const RuleSet& rules)
{
    return [rules](const Scan& scan, const LeafMap& leaves, const JobContext& job) {
        return classify(scan, leaves, rules, job);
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
      m_highlight(workspace.image, workspace.jobs, tr("Finding the rule's pixels"))
{
    const auto refresh = [this] {
        requestPictures();
        rebuild();
    };
    connect(&workspace.document, &Document::changed, this, refresh);
    connect(&workspace.image, &CurrentImage::changed, this, refresh);
    connect(&workspace.view, &ViewState::changed, this, refresh);
    connect(&workspace.trainer, &Trainer::changed, this, refresh);
    for (const DerivedPicture* picture : {&m_feature, &m_growingVeins, &m_highlight})
        connect(picture, &DerivedPicture::changed, this, &SceneBuilder::rebuild);
    canvas.setDecoration([this](QPainter& painter, const Viewport& viewport) { decorate(painter, viewport); });
}

void SceneBuilder::requestPictures()
{
    if (const std::optional<size_t> feature = m_workspace.view->feature)
        m_feature.request(*feature,
                          [feature = *feature](const Scan& scan, const LeafMap& leaves, const JobContext& job) {
                              return featurePicture(scan, leaves, feature, job);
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
    if (m_highlight.picture()) {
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
    // Zoomed out, 3 is a pixel that covers labels of both kinds.
    m_labels.palette = {0, vein, notVein, vein};

    Scene scene{scan->pyramid, options.blackLevel, options.whiteLevel};
    if (m_feature.picture() && m_feature.picture()->levels.front().size() == scan->scan.size())
        scene = {m_feature.picture()};
    scene.layers = layers();
    scene.labels = style.visible && !options.overlaysHidden ? &m_labels : nullptr;
    m_canvas.setScene(scene);
}

void SceneBuilder::decorate(QPainter& painter, const Viewport& viewport) const
{
    const ImageRef image = m_workspace.document.currentImage();
    if (!image)
        return;
    const auto& leaves = m_workspace.image.leaves();
    if (leaves && !m_workspace.view->overlaysHidden && m_workspace.view->layer(LayerKind::Outlines).visible) {
        drawExclusions(painter, viewport, image->leafEdits);
        drawLeafNumbers(painter, viewport, leaves->map);
    }
    if (m_canvas.scene().labels)
        drawLoneLabels(painter, viewport, m_canvas.rect(), m_labels);
    drawScaleBar(painter, viewport, m_canvas.rect(), image->scale, image->scaleNeedsConfirming());
}

} // namespace nervure::ui

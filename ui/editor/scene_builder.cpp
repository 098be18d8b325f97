#include "ui/editor/scene_builder.h"

#include "core/analysis/finished_leaf.h"
#include "core/base/random.h"
#include "core/formats/trait_tables.h"
#include "core/image/colour_maps.h"
#include "core/learning/model.h"
#include "core/learning/uncertainty.h"
#include "core/methods/ridge_canny/ridge_canny.h"
#include "core/methods/ridge_canny/ridge_stages.h"
#include "core/methods/rules/published_classifier.h"
#include "ui/canvas/decorations.h"
#include "ui/common/text.h"
#include "ui/editor/ant_layer.h"

#include <QPainterPath>

namespace nervure::ui {
namespace {

DerivedPicture::Maker pixelsOf(const std::shared_ptr<const PixelClassifier>& rules, const Workspace& workspace,
                               const ImageEdits& edits = {})
{
    const ImageRef image = workspace.document.currentImage();
    return [rules, edits, scale = image ? image->scale : std::nullopt,
            features = workspace.image.features()](Scan scan, const LeafMap& leaves, const JobContext& job) {
        scan.scale = scale;
        const cv::Mat1b veins =
            editedVeins(rules->predict(scan, leaves, {features.get()}, job).levels > 127, edits.veins, job);
        return Pyramid::averaged(withStoredVeins({.leaves = leaves, .veins = veins}, edits).veins);
    };
}

/// Its name or number, and whether it is finished.
QString badgeOf(const Leaf& leaf, const LeafMap& leaves, const ImageEdits& edits)
{
    const LeafNote* note = edits.noteOn(leaf);
    QStringList words{leaves.leaves.size() > 1 || leaf.number > 1 ? QString::number(leaf.number) : QString(),
                      note ? QString::fromStdString(specimenValue(note->specimen, leafNameColumn)) : QString(),
                      !note || !note->stored ? QString()
                      : note->rejection      ? SceneBuilder::tr("rejected")
                                             : SceneBuilder::tr("done")};
    words.removeAll(QString());
    return words.join(" · ");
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
      m_newestRule(workspace.image, workspace.jobs, {}),
      m_highlight(workspace.image, workspace.jobs, tr("Finding the rule's pixels")),
      m_stage(workspace.image, workspace.jobs, tr("Drawing the stage")),
      m_uncertainty(workspace.image, workspace.jobs, {}), m_ridgePreview(workspace, canvas), m_traits(workspace, canvas)
{
    const auto refresh = [this] {
        requestPictures();
        rebuild();
    };
    connect(&workspace.document, &Document::changed, this, refresh);
    connect(&workspace.image, &CurrentImage::changed, this, refresh);
    connect(&workspace.view, &ViewState::changed, this, refresh);
    connect(&workspace.trainer, &Trainer::changed, this, refresh);
    for (const DerivedPicture* picture :
         {&m_feature, &m_growingVeins, &m_newestRule, &m_highlight, &m_stage, &m_uncertainty})
        connect(picture, &DerivedPicture::changed, this, &SceneBuilder::rebuild);
    connect(&workspace.comparison, &Comparison::changed, this, &SceneBuilder::rebuild);
    connect(&m_traits, &TraitLayer::changed, this, &SceneBuilder::rebuild);
    connect(&workspace.ants, &AntShow::changed, this, &SceneBuilder::rebuild);
    connect(&canvas, &Canvas::viewportChanged, this, [this] {
        const Viewport& viewport = m_canvas.viewport();
        m_workspace.ants.setView(
            {{m_canvas.width(), m_canvas.height()}, viewport.zoom, {viewport.origin.x(), viewport.origin.y()}});
        m_workspace.image.setVisibleArea(
            grown({viewport.pixelAt({}), viewport.pixelAt(m_canvas.rect().bottomRight())}, 1));
    });
    connect(&workspace.view, &ViewState::pointedAt, this, [this](cv::Point pixel) {
        m_spot = {m_workspace.document.currentImage()->id, pixel};
        rebuild();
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

    requestGrowingRules();
    const auto& model = m_workspace.document.project().model;
    if (const std::optional<size_t> rule = m_workspace.view->highlightedRule;
        rule && model && static_cast<int>(*rule) < model->classifier->ruleCount())
        m_highlight.request(mixed(addressOf(model.get()), *rule),
                            pixelsOf(model->classifier->withOnlyRule(*rule), m_workspace));
    else
        m_highlight.clear();

    const auto& veins = m_workspace.image.veins();
    const std::optional<RidgeStage> stage = m_workspace.view->ridgeStage;
    if (stage && veins && veins->analysis.found.workingsAs<Ridges>() && m_workspace.view->step == Step::Train &&
        !m_workspace.view->comparing())
        m_stage.request(mixed(addressOf(veins.get()), static_cast<uint64_t>(*stage)),
                        [veins, stage = *stage](const Scan& scan, const LeafMap&, const JobContext& job) {
                            // The veins may be of the image before this one, for a moment.
                            if (scan.size() != veins->analysis.veins.size())
                                return PyramidRef();
                            return Pyramid::of(stagePicture(stage, scan, veins->analysis.leaves,
                                                            *veins->analysis.found.workingsAs<Ridges>(), job),
                                               stage >= RidgeStage::Suppressed);
                        });
    else
        m_stage.clear();
    requestUncertainty();
}

void SceneBuilder::requestGrowingRules()
{
    const ImageRef image = m_workspace.document.currentImage();
    const auto& rules = m_workspace.trainer.growingRules();
    if (!rules || !image || rules->ruleCount() == 0) {
        m_newestRule.clear();
        // The last of the growing veins stay until the finished ones are ready.
        if (!m_workspace.image.busy())
            m_growingVeins.clear();
        return;
    }
    const uint64_t subject = mixed(mixed(addressOf(rules.get()), rules->ruleCount()), addressOf(image.get()));
    m_growingVeins.request(subject, pixelsOf(rules, m_workspace, image->edits));
    m_newestRule.request(subject, pixelsOf(rules->withOnlyRule(rules->ruleCount() - 1), m_workspace, image->edits));
}

void SceneBuilder::requestUncertainty()
{
    const auto& veins = m_workspace.image.veins();
    if (!veins || !veins->probability || !m_workspace.view->layer(LayerKind::Uncertainty).visible)
        return m_uncertainty.clear();
    m_uncertainty.request(addressOf(veins.get()), [veins](const Scan&, const LeafMap&, const JobContext&) {
        return Pyramid::averaged(
            uncertaintyOf(veins->probability->levels.front(), veins->analysis.found.thresholdLevel));
    });
}

/// The newest veins that there are to show.
Layer SceneBuilder::veinLayer() const
{
    const auto& veins = m_workspace.image.veins();
    Palette palette = maskPalette(colours::skyBlue, m_workspace.view->layer(LayerKind::Veins).opacityPercent / 100.0);
    for (const PyramidRef& interim : {m_growingVeins.picture(), m_workspace.image.earlyVeins()})
        if (interim)
            return {interim, palette};
    if (!veins)
        return {};
    // A new threshold shows at once, as a palette on the probability, until its mask is ready.
    const int level = m_workspace.liveSettings().veins.thresholdLevel();
    if (!veins->probability || level == veins->analysis.found.thresholdLevel)
        return {m_workspace.view->showRawVeins ? veins->rawVeins : veins->veins, palette};
    std::fill(palette.begin() + level + 1, palette.end(), palette.back());
    std::fill(palette.begin(), palette.begin() + level + 1, 0);
    return {veins->correctedProbability, palette};
}

std::vector<Layer> SceneBuilder::layers() const
{
    const ViewOptions& options = m_workspace.view.options();
    const auto& leaves = m_workspace.image.leaves();
    const auto& veins = m_workspace.image.veins();
    std::vector<Layer> layers;
    const auto addLayer = [&](const Layer& layer, bool visible) {
        if (layer.values && visible && !options.overlaysHidden &&
            layer.values->levels.front().size() == m_workspace.image.scan()->scan.size())
            layers.push_back(layer);
    };
    const auto add = [&](const PyramidRef& mask, const cv::Vec3b& colour, const LayerStyle& style) {
        addLayer({mask, maskPalette(colour, style.opacityPercent / 100.0)}, style.visible);
    };
    // Order 1 has the colour that outlines have elsewhere.
    add(leaves ? leaves->outlines : nullptr, options.step == Step::Measure ? cv::Vec3b::all(20) : colours::vermilion,
        options.layer(LayerKind::Outlines));
    const PyramidRef finished = !veins ? nullptr : options.showRawVeins ? veins->rawVeins : veins->veins;
    const auto& compared = m_workspace.comparison.result();
    if (m_workspace.ants.onShow() && m_workspace.ants.closingGaps() && veins)
        add(veins->rawVeins, cv::Vec3b::all(255), {});
    if (m_stage.picture() || m_workspace.ants.onShow() || (options.showProbability && veins && veins->probability))
        return layers;
    if (const Layer traits = m_traits.layer(); traits.values) {
        addLayer(traits, options.layer(LayerKind::Veins).visible);
    } else if (compared && options.showDifference) {
        add(compared->both, cv::Vec3b::all(255), options.layer(LayerKind::Veins));
        add(compared->onlyCurrent, colours::skyBlue, options.layer(LayerKind::Veins));
        add(compared->onlyOther, colours::orange, options.layer(LayerKind::Veins));
    } else if (m_highlight.picture()) {
        add(finished, colours::blue, {options.layer(LayerKind::Veins).visible, 30});
        add(m_highlight.picture(), colours::skyBlue, {});
    } else {
        addLayer(veinLayer(), options.layer(LayerKind::Veins).visible);
        add(m_newestRule.picture(), colours::yellow, {true, 35});
        add(m_uncertainty.picture(), colours::yellow, options.layer(LayerKind::Uncertainty));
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
    const QRgb vein = maskPalette(colours::orange, style.opacityPercent / 100.0).back();
    const QRgb notVein = maskPalette(colours::purple, style.opacityPercent / 100.0).back();
    m_labels.palette = {0, vein, notVein};

    Scene scene{scan->pyramid, options.blackLevel, options.whiteLevel};
    const auto& veins = m_workspace.image.veins();
    for (const PyramidRef& other :
         {m_feature.picture(), options.showProbability && veins ? veins->probability : nullptr,
          options.overlaysHidden ? nullptr : m_stage.picture()})
        if (other && other->levels.front().size() == scan->scan.size())
            scene = {other};
    scene.layers = layers();
    scene.labels =
        style.visible && !options.overlaysHidden && !m_workspace.ants.onShow() && options.step != Step::Measure
            ? &m_labels
            : nullptr;
    m_canvas.setScene(scene);
    showSpot();
}

void SceneBuilder::showSpot()
{
    if (const ImageRef image = m_workspace.document.currentImage(); m_spot && (!image || image->id != m_spot->image))
        m_spot.reset();
    if (!m_spot || std::exchange(m_spot->inView, true))
        return;
    const double zoom = std::min(m_canvas.width(), m_canvas.height()) / (6.0 * DoubtfulSpot::radiusPx);
    m_canvas.setViewport({zoom, QRectF(m_canvas.rect()).center() - zoom * QPointF(m_spot->centre.x, m_spot->centre.y)});
}

void SceneBuilder::captionComparison(QPainter& painter) const
{
    const ViewOptions& options = m_workspace.view.options();
    if (!options.comparing())
        return;
    const QString current = translated(m_workspace.document.project().recipe().method()->info().name.label);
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
        m_traits.paint(painter, viewport);
        if (m_workspace.ants.onShow())
            drawAntShow(painter, viewport, m_canvas.rect(), m_workspace.ants.frame(),
                        m_workspace.ants.closingGaps() ? 0 : m_workspace.document.settings().ants.thresholdPercent);
        if (m_spot && m_workspace.view->painting())
            drawRing(painter, viewport.centreOf(m_spot->centre), DoubtfulSpot::radiusPx * viewport.zoom,
                     toQColor(colours::yellow));
        if (const auto& shown = m_workspace.image.scan();
            shown && shown->scan.ruler && image->scale && image->scale->source == ScaleSource::RulerFound)
            drawRuler(painter, viewport, *shown->scan.ruler);
        if (m_newestRule.picture())
            drawCaption(painter, m_canvas.rect(), tr("The pixels inside the newest rule"), 0,
                        toQColor(colours::yellow));
    }
    if (const QLineF line = m_workspace.view->profileLine;
        !line.isNull() && m_workspace.view->tool == ToolKind::Profile) {
        QPainterPath path(viewport.toWidget(line.p1()));
        path.lineTo(viewport.toWidget(line.p2()));
        drawContrasted(painter, path, Qt::yellow);
    }
    captionComparison(painter);
    if (m_highlight.picture())
        drawCaption(painter, m_canvas.rect(), tr("The pixels inside the selected rule"), 0, toQColor(colours::skyBlue));
    const auto& leaves = m_workspace.image.leaves();
    if (leaves && !m_workspace.view->overlaysHidden && m_workspace.view->layer(LayerKind::Outlines).visible) {
        drawExclusions(painter, viewport, image->edits.leaves);
        if (m_workspace.view->step == Step::Leaves)
            drawOutlineStrokes(painter, viewport, image->edits.leaves);
        for (const Leaf& leaf : leaves->map.leaves)
            drawLeafBadge(painter, viewport, leaf, badgeOf(leaf, leaves->map, image->edits));
    }
    if (m_canvas.scene().labels)
        drawLoneLabels(painter, viewport, m_canvas.rect(), m_labels);
    drawScaleBar(painter, viewport, m_canvas.rect(), image->scale, image->scaleNeedsConfirming());
}

} // namespace nervure::ui

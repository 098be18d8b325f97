#include "core/image/colour_maps.h"
#include "core/methods/rules/features.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QPainter>
#include <QSlider>

namespace nervure::ui {
namespace {

QIcon swatch(std::initializer_list<cv::Vec3b> shades)
{
    constexpr int side = 12;
    QPixmap picture(side, side);
    QPainter painter(&picture);
    for (int left = 0; const cv::Vec3b& shade : shades) {
        painter.fillRect(left, 0, side, side, toQColor(shade));
        left += side / static_cast<int>(shades.size());
    }
    return picture;
}

/// The 0.5th and 99.5th percentiles of the leaves' levels.
std::pair<int, int> leafLevels(const Scan& scan, const LeafMap& leaves)
{
    std::vector<uchar> levels;
    const int stride = 1 + static_cast<int>(std::sqrt(static_cast<double>(leaves.areaPx())) / 200);
    for (const Leaf& leaf : leaves.leaves)
        for (int y = leaf.region.box.y; y < leaf.region.box.br().y; y += stride)
            for (int x = leaf.region.box.x; x < leaf.region.box.br().x; x += stride)
                if (leaf.region.contains({x, y}))
                    std::copy_n(scan.pixels.ptr(y, x), scan.pixels.channels(), std::back_inserter(levels));
    if (levels.empty())
        return {0, 255};
    std::ranges::sort(levels);
    return {levels[levels.size() / 200], levels[levels.size() * 199 / 200]};
}

class DisplayPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DisplayPanel)
public:
    explicit DisplayPanel(Workspace& workspace) : m_workspace(workspace), m_form(new QFormLayout(this))
    {
        m_form->setContentsMargins({});
        m_form->setVerticalSpacing(4);
        m_form->addRow(heading(tr("Layers")));
        addLayer(LayerKind::Veins, tr("Veins"), swatch({colours::skyBlue}));
        addLayer(LayerKind::Labels, tr("Labels"), swatch({colours::orange, colours::purple}));
        addLayer(LayerKind::Outlines, tr("Outlines"), swatch({colours::vermilion}));
        addLayer(LayerKind::Uncertainty, tr("Unsure"), swatch({colours::yellow}));
        m_form->addRow(heading(tr("Picture")));
        addFeatureChoice();
        const QString help = tr("Changes only how the picture looks, and no result.");
        m_form->addRow(tr("Black point"),
                       slider(tr("Black point"), help, 254, [](ViewOptions& o) -> int& { return o.blackLevel; }));
        m_form->addRow(tr("White point"),
                       slider(tr("White point"), help, 255, [](ViewOptions& o) -> int& { return o.whiteLevel; }));
        addContrastButtons();
    }

private:
    QSlider* slider(const QString& name, const QString& help, int most, const std::function<int&(ViewOptions&)>& field)
    {
        auto* control = new QSlider(Qt::Horizontal);
        control->setRange(0, most);
        control->setAccessibleName(name);
        control->setToolTip(tooltipOf(help));
        keepFresh(control, m_workspace, Change::Display, [=, this] {
            ViewOptions options = m_workspace.view.options();
            control->setValue(field(options));
        });
        connect(control, &QSlider::valueChanged, this, [=, this](int value) {
            m_workspace.view.change([&](ViewOptions& options) { field(options) = value; });
        });
        return control;
    }

    void addLayer(LayerKind kind, const QString& name, const QIcon& icon)
    {
        auto* box = new QCheckBox(name);
        box->setIcon(icon);
        keepFresh(box, m_workspace, Change::Display,
                  [=, this] { box->setChecked(m_workspace.view->layer(kind).visible); });
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
            m_workspace.view.change([=](ViewOptions& options) { options.layer(kind).visible = on; });
        });
        m_form->addRow(box, slider(name, tr("How opaque this layer is."), 100,
                                   [=](ViewOptions& o) -> int& { return o.layer(kind).opacityPercent; }));
    }

    void addFeatureChoice()
    {
        QComboBox* box = choiceBox("feature", tr("Picture"), {tr("The image"), tr("Probability of vein")});
        box->setToolTip(tooltipOf(
            tr("Show the image, the probability of vein, or one of the nine features that the published rules see.")));
        for (const FeatureInfo& feature : featureInfos) {
            box->addItem(tr("Feature: %1").arg(translated(feature.label)));
            box->setItemData(box->count() - 1, tooltipOf(translated(feature.help)), Qt::ToolTipRole);
        }
        connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_workspace.view.change([=](ViewOptions& options) {
                options.feature = index > 1 ? std::optional<size_t>(index - 2) : std::nullopt;
                options.showProbability = index == 1;
            });
        });
        m_form->addRow(box);
    }

    void addContrastButtons()
    {
        const auto setLevels = [this](std::pair<int, int> levels) {
            m_workspace.view.change(
                [&](ViewOptions& options) { std::tie(options.blackLevel, options.whiteLevel) = levels; });
        };
        auto* enhance = new QAction(tr("Enhance"), this);
        enhance->setToolTip(
            tooltipOf(tr("Stretch the leaves' shades from black to white, to make faint veins easier to see.")));
        connect(enhance, &QAction::triggered, this, [=, this] {
            if (const auto& leaves = m_workspace.image.leaves())
                setLevels(leafLevels(m_workspace.image.scan()->scan, leaves->map));
        });
        auto* reset = new QAction(tr("Reset"), this);
        connect(reset, &QAction::triggered, this, [=] { setLevels({0, 255}); });
        m_form->addRow(rowOf({buttonFor(enhance), buttonFor(reset)}));
    }

    Workspace& m_workspace;
    QFormLayout* m_form;
};

} // namespace

QWidget* makeDisplayPanel(Workspace& workspace)
{
    return new DisplayPanel(workspace);
}

} // namespace nervure::ui

#pragma once

#include "core/analysis/settings.h"
#include "core/hierarchy/vein_edit.h"
#include "core/traits/rows.h"
#include "ui/document/changes.h"

#include <QLineF>
#include <QObject>
#include <opencv2/core/types.hpp>

#include <array>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace nervure::ui {

enum class ToolKind {
    Move,
    Vein,
    NotVein,
    Eraser,
    Ruler,
    DropLeaf,
    AddLeaf,
    Split,
    Join,
    Outline,
    Exclude,
    MarkLeaf,
    MarkBackground,
    TracedRegion,
    Profile,
    ReleaseAnts,
    TraceVein,
    DeleteVein,
    SetOrder,
    MoveBase,
    MarkTip,
    MarkMidvein,
    MeasuredRegion,
    CountSecondary,
    Pen,
    VeinEraser,
    Lasso
};

enum class Step { Leaves, Label, Train, Measure, Export };
constexpr int stepCount = 5;

enum class LayerKind { Veins, Labels, Outlines, Uncertainty };

enum class Colouring { Order, Width, AreoleArea, Network };

struct LayerStyle {
    bool visible = true;
    int opacityPercent = 100;
    bool operator==(const LayerStyle&) const = default;
};

/// How the project is looked at and what the mouse does. None of it changes a result.
struct ViewOptions {
    static constexpr int widestBrushPx = 200;

    /// A method's inner workings are shown only in Train, and traits are measured only in Measure.
    Step step = Step::Leaves;
    ToolKind tool = ToolKind::Move;
    int veinBrushPx = 2; ///< Thin, since a vein stroke that spills over teaches the wrong thing.
    int wideBrushPx = 9;
    int penPx = 3;
    int veinEraserPx = 16;

    std::array<LayerStyle, 4> layers{{{true, 60}, {true, 100}, {true, 100}, {false, 55}}};
    bool overlaysHidden = false;
    bool showRawVeins = false;
    int blackLevel = 0;
    int whiteLevel = 255;
    std::optional<size_t> feature;
    bool showProbability = false; ///< In place of the image.
    std::optional<size_t> highlightedRule;
    std::vector<int64_t> selectedImages;
    std::set<int64_t> unlistedImages; ///< Those that the list's filter leaves out.

    std::optional<Settings> trial; ///< Where a slider is being held, before that becomes an edit.
    std::optional<RidgeStage> ridgeStage;
    QLineF profileLine; ///< On the current image. Null if there is none.
    bool antsOnShow = true;
    std::optional<Method> compareWith;
    bool showDifference = false;

    Colouring colouring = Colouring::Order;
    std::optional<LeafId> focusedLeaf;      ///< The one that was last zoomed to, clicked or corrected.
    Value LeafTraits::* litTrait = nullptr; ///< The one of the summary whose veins or areoles stand out.
    std::optional<VeinEdit> pickedCorrection;
    bool deletingTeaches = false;
    bool showAngles = false;
    int orderToSet = 2; ///< One above the highest stands for an intersecondary.

    bool operator==(const ViewOptions&) const = default;
    Changes changesFrom(ViewOptions before) const;
    bool comparing() const { return compareWith && step == Step::Train; }
    bool painting() const { return tool == ToolKind::Vein || tool == ToolKind::NotVein || tool == ToolKind::Eraser; }
    int ViewOptions::* brushSize() const;
    int& brushPx() { return this->*brushSize(); }
    int brushPx() const { return this->*brushSize(); }
    /// With a trait lit, it is the one that shows that.
    Colouring shownColouring() const;
    LayerStyle& layer(LayerKind kind) { return layers.at(static_cast<size_t>(kind)); }
    const LayerStyle& layer(LayerKind kind) const { return layers.at(static_cast<size_t>(kind)); }
};

class ViewState : public QObject {
    Q_OBJECT
public:
    const ViewOptions& options() const { return m_options; }
    const ViewOptions* operator->() const { return &m_options; }

    template <class Change>
    void change(const Change& apply)
    {
        const ViewOptions before = m_options;
        apply(m_options);
        if (m_options != before)
            Q_EMIT changed(m_options.changesFrom(before));
    }

    void setTool(ToolKind tool)
    {
        change([=](ViewOptions& options) { options.tool = tool; });
    }

    /// Also takes up the tool that the step starts with.
    void setStep(Step step)
    {
        change([=](ViewOptions& options) {
            const bool keepsBrush = options.painting() && (step == Step::Label || step == Step::Train);
            if (std::exchange(options.step, step) != step && !keepsBrush)
                options.tool = step == Step::Label ? ToolKind::Vein : ToolKind::Move;
        });
    }

Q_SIGNALS:

    void changed(nervure::ui::Changes changes);
    /// Asks for a place on the current image to be shown and ringed.
    void pointedAt(cv::Point pixel);
    void tracedRegionDrawn(const std::vector<cv::Point>& corners);

private:
    ViewOptions m_options;
};

} // namespace nervure::ui

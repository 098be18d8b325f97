#include "core/evaluation/steadiness.h"
#include "ui/common/trait_text.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QtWidgets>

namespace nervure::ui {
namespace {

class SteadinessTable final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SteadinessTable)

public:
    explicit SteadinessTable(Workspace& workspace) : m_workspace(workspace)
    {
        setObjectName("steadiness");
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(1);
        grid->addWidget(heading(tr("How steady is this image?")), 0, 0, 1, columns);
        const std::array<std::pair<QString, QString>, columns> headings{
            {{},
             {tr("Now"), {}},
             {tr("Strokes"), tr("The most by which it has differed from this over the last %1 updates of the model.")
                                 .arg(Steadiness::mostUpdates)},
             {tr("Threshold"),
              tr("The most by which it changes if the threshold moves %1 points up or down.").arg(thresholdStep)}}};
        for (int column = 0; const auto& [text, help] : headings) {
            const Qt::Alignment side = column == 0 ? Qt::AlignLeft : Qt::AlignRight;
            auto* title = new QLabel(text);
            title->setToolTip(help.isEmpty() ? help : tooltipOf(help));
            grid->addWidget(title, 1, column, side);
            for (int row = 0; auto& cells : m_cells)
                grid->addWidget(cells.at(column) = new QLabel, 2 + row++, column, side);
            ++column;
        }
        m_advice->setObjectName("steadinessAdvice");
        grid->addWidget(m_advice, grid->rowCount(), 0, 1, columns);
        keepFresh(this, workspace, Change::Training | Change::Scales | Change::Settings | Change::Model,
                  [this] { refresh(); });
    }

private:
    static constexpr int columns = 4;
    /// Of VLA. A smaller change is not worth more strokes.
    static constexpr double steadyShare = 0.03;

    void refresh()
    {
        const std::span history = m_workspace.steadiness.history();
        const ImageRef image = m_workspace.document.currentImage();
        setEnabled(m_workspace.document.project().recipe().method()->givesProbability());
        const MainTraits now = history.empty() || !image ? mainTraitsOf(LeafTraits()) : history.back();
        const MainTraits byStrokes = greatestChangeOf(now, history.first(history.empty() ? 0 : history.size() - 1));
        const MainTraits byThreshold = greatestChangeOf(now, m_workspace.steadiness.atOtherThresholds());
        const auto changeText = [](double share) { return std::isnan(share) ? "–" : "± " + percentText(share, 0); };
        for (size_t trait = 0; trait < now.size(); ++trait) {
            const ColumnInfo& column = mainColumn(trait);
            const std::array<QString, columns> texts{
                translated(column.label),
                std::isnan(now[trait])
                    ? "–"
                    : numberText(column.converted(now[trait], image->scale), column.needsScale() ? 3 : 9),
                changeText(byStrokes[trait]), changeText(byThreshold[trait])};
            // A trait that this image lacks keeps its room, so that the controls below do not jump.
            for (size_t place = 0; place < columns; ++place)
                m_cells[trait][place]->setText(std::isnan(now[trait]) && !history.empty() ? QString() : texts[place]);
        }
        const bool hasSettled = history.size() > Steadiness::mostUpdates && byStrokes.front() < steadyShare;
        showNotice(m_advice,
                   hasSettled ? tr("Your last strokes hardly moved VLA. Try another image, or go on.")
                   : byThreshold.front() > 3 * steadyShare
                       ? tr("VLA depends much on the threshold. Label the faint veins, or what is mistaken for them.")
                       : QString());
    }

    Workspace& m_workspace;
    std::array<std::array<QLabel*, columns>, mainTraitFields.size()> m_cells{};
    QLabel* m_advice = guideLabel();
};

} // namespace

QWidget* makeSteadinessTable(Workspace& workspace)
{
    return new SteadinessTable(workspace);
}

} // namespace nervure::ui

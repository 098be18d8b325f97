#include "core/image/colour_maps.h"
#include "core/methods/ridge_canny/profile.h"
#include "ui/common/text.h"
#include "ui/document/ridge_thresholds.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

#include <algorithm>

namespace nervure::ui {
namespace {

QList<QPointF> pointsOf(const std::vector<float>& levels)
{
    QList<QPointF> points;
    for (const float level : levels)
        points.emplace_back(static_cast<double>(points.size()) * VeinProfile::stepPx, level);
    return points;
}

class ProfileView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProfileView)
public:
    ProfileView(Workspace& workspace, const Actions& actions) : m_workspace(workspace)
    {
        m_advice->setObjectName("profileAdvice");
        m_adopt->setObjectName("adoptScale");
        connect(m_adopt, &QAction::triggered, this, [this] {
            Settings settings = m_workspace.document.settings();
            settings.ridge.filter.sigmaPx = suggestedSigma();
            m_workspace.document.setSettings(tr("Use the suggested scale"), settings);
        });
        layOutPlot(this, m_plot,
                   {m_advice, buttonFor(actions.view.tool(ToolKind::Profile)), buttonFor(m_adopt),
                    makeSavePlotButton(workspace, {{tr("Profile"), m_plot}})});
        keepFresh(this, workspace, anySettings | Change::Scan | Change::Veins | Change::Tool | Change::Display,
                  [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_workspace.view.setTool(ToolKind::Profile); }

    void hideEvent(QHideEvent* /*event*/) override
    {
        if (m_workspace.view->tool == ToolKind::Profile)
            m_workspace.view.setTool(ToolKind::Move);
    }

private:
    double suggestedSigma() const { return m_profile ? roundedToDigits(m_profile->sigmaPx, 2) : 0; }

    void measure(QLineF line)
    {
        if (line.isNull() || !m_workspace.image.scan()) {
            m_profile.reset();
            m_advice->setText(tr("Drag across a thin vein to find the scale that suits it."));
            return;
        }
        const Ridges* ridges = shownRidges(m_workspace);
        const auto centred = [](QPointF point) { return cv::Point2f(cv::Point2d(point.x() - 0.5, point.y() - 0.5)); };
        m_profile = profileAcross(m_workspace.image.scan()->scan,
                                  ridges ? ridges->field->statistics.params.contrast.channel : Channel::Grey,
                                  centred(line.p1()), centred(line.p2()));
        m_advice->setText(m_profile ? tr("This vein is about %1 px wide. A scale of %2 suits it.")
                                          .arg(numberText(m_profile->widthPx, 2), numberText(suggestedSigma()))
                                    : tr("No vein there. Draw a short line across one, a few times its width."));
    }

    void refresh()
    {
        if (const QLineF line = m_workspace.view->profileLine; std::exchange(m_line, line) != line)
            measure(line);
        m_adopt->setEnabled(m_profile.has_value());
        const double sigma = m_workspace.liveSettings().ridge.filter.sigmaPx;
        const std::vector<float> none;
        const std::vector<float>& levels = m_profile ? m_profile->levels : none;
        m_plot->setPoints(m_levels, pointsOf(levels));
        m_plot->setPoints(m_current, pointsOf(m_profile ? m_profile->fittedFilter(sigma) : none));
        m_plot->setPoints(m_suggested, pointsOf(m_profile ? m_profile->fittedFilter(suggestedSigma()) : none));
        const auto [least, most] = levels.empty() ? std::ranges::minmax({20.F, 230.F}) : std::ranges::minmax(levels);
        m_plot->setXRange(0, levels.empty() ? 20 : static_cast<double>(levels.size() - 1) * VeinProfile::stepPx);
        m_plot->setYRange(least - 0.2 * (most - least), most + 0.2 * (most - least));
    }

    Workspace& m_workspace;
    std::optional<QLineF> m_line;
    std::optional<VeinProfile> m_profile;
    QLabel* m_advice = plainLabel();
    QAction* m_adopt = new QAction(tr("Use this scale"), this);
    Plot* m_plot = new Plot(tr("Distance (px)"), tr("Level"));
    int m_levels = m_plot->addSeries(tr("Image"), Plot::ink);
    int m_current = m_plot->addSeries(tr("Filter now"), toQColor(colours::vermilion), Plot::Style::Dashed);
    int m_suggested = m_plot->addSeries(tr("Suggested"), toQColor(colours::blue), Plot::Style::Dashed);
};

} // namespace

QWidget* makeProfileView(Workspace& workspace, const Actions& actions)
{
    return new ProfileView(workspace, actions);
}

} // namespace nervure::ui

#include "ui/document/ant_show.h"

#include "core/methods/ants/colony_film.h"
#include "core/methods/ants/gap_colony.h"
#include "core/methods/ants/trails.h"

#include <algorithm>

namespace nervure::ui {

ColonyPlan colonyPlanOf(const Project& project)
{
    return ColonyPlan::of(project.settings.ants.colony, {project.settings.seed, project.model});
}

/// One colony and what it was made from. Only the runner's thread touches the film.
struct AntShow::Stage {
    Scan scan;
    std::shared_ptr<const ShownLeaves> leaves;
    ColonyPlan plan;

    std::shared_ptr<const ShownVeins> withGaps;

    std::optional<Colony> onLeaves;
    std::optional<GapColony> inGaps;
    std::optional<ColonyFilm> film;
    size_t releasesMade = 0;

    Swarm& swarm(const JobContext& job)
    {
        if (!withGaps)
            return onLeaves ? *onLeaves : onLeaves.emplace(plan.start(scan, leaves->map, {}, job));
        const FoundVeins& found = withGaps->analysis.found;
        return inGaps ? *inGaps
                      : inGaps.emplace(found.probability.levels, found.workingsAs<Classification>()->beforeAnts,
                                       found.thresholdLevel, plan.seed, job);
    }

    Frame advance(int step, const std::vector<AntRelease>& releases, const FilmView& view, const JobContext& job)
    {
        Swarm& colony = swarm(job);
        ColonyFilm& shown = film ? *film : film.emplace(colony);
        for (; onLeaves && releasesMade < releases.size(); ++releasesMade)
            onLeaves->release(releases[releasesMade]);
        while (colony.stepsDone() < step && !colony.finished()) {
            job.throwIfCancelled();
            shown.step();
        }
        const cv::Mat4b overlay = shown.overlay(view);
        return {QImage(overlay.data, overlay.cols, overlay.rows, QImage::Format_ARGB32_Premultiplied).copy(), view,
                colony.stepsDone(), colony.lastStep()};
    }
};

AntShow::AntShow(Document& document, const CurrentImage& image, ViewState& view, JobBoard& board)
    : m_document(document), m_image(image), m_view(view), m_runner(board)
{
    onChange(document, Change::Settings | Change::Edits | Change::Model | Change::Scales, this, [this] { follow(); });
    connect(&image, &CurrentImage::changed, this, &AntShow::follow);
    connect(&m_timer, &QTimer::timeout, this, &AntShow::tick);
    connect(&m_runner, &JobRunner::cancelled, this, [this] { m_playing = false; });
    connect(&m_runner, &JobRunner::failed, this, [this] { m_playing = false; });
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(30);
    m_sinceTick.start();
}

bool AntShow::onShow() const
{
    return m_stage && m_stage->leaves->map.areaPx() > 0 && (closingGaps() ? m_gapsAskedFor : m_view->antsOnShow) &&
           m_view->step == Step::Train && !m_view->comparing();
}

bool AntShow::closingGaps() const
{
    return m_stage && m_stage->withGaps;
}

std::shared_ptr<const ShownVeins> AntShow::veinsWithGaps() const
{
    const auto& veins = m_image.veins();
    const auto workings = veins ? veins->analysis.found.workingsAs<Classification>() : nullptr;
    return workings && !workings->beforeAnts.empty() ? veins : nullptr;
}

Scan AntShow::scanToWalk() const
{
    Scan scan = m_image.scan()->scan;
    const ImageRef image = m_document.currentImage();
    scan.scale = image && m_document.project().recipe().method()->readsScale() ? image->scale : std::nullopt;
    return scan;
}

void AntShow::follow()
{
    if (const auto veins = veinsWithGaps()) {
        if (!m_stage || m_stage->withGaps != veins) {
            m_gapsAskedFor = false;
            restart();
        }
        return;
    }
    const Settings& settings = m_document.settings();
    const ImageRef image = m_document.currentImage();
    const bool wanted = settings.method == methodId<AntColony> && image && m_image.leaves();
    const std::vector<AntRelease> releases = wanted ? image->edits.antReleases : std::vector<AntRelease>();
    // Ants can join a running colony, but not leave it or join it in the past.
    const auto [known, added] = std::ranges::mismatch(m_releases, releases);
    const bool carriesOn = wanted && m_stage && !closingGaps() && m_stage->leaves == m_image.leaves() &&
                           m_stage->plan == colonyPlanOf(m_document.project()) &&
                           m_stage->scan.scale == scanToWalk().scale && known == m_releases.end() &&
                           std::all_of(added, releases.end(), [&](const AntRelease& release) {
                               return release.step >= static_cast<int>(m_wantedStep);
                           });
    m_frameIsStale |= std::exchange(m_releases, releases) != releases;
    if (wanted ? !carriesOn : m_stage != nullptr)
        restart();
}

void AntShow::restart()
{
    m_runner.cancel();
    const Settings& settings = m_document.settings();
    const bool wanted = veinsWithGaps() || (settings.method == methodId<AntColony> && m_image.leaves());
    m_stage = wanted ? std::make_shared<Stage>(scanToWalk(), m_image.leaves(), colonyPlanOf(m_document.project()),
                                               veinsWithGaps())
                     : nullptr;
    m_frame = {};
    m_coverage.clear();
    m_wantedStep = 0;
    m_playing = true;
    m_frameIsStale = true;
    if (wanted)
        m_timer.start();
    else
        m_timer.stop();
    Q_EMIT changed();
}

void AntShow::setPlaying(bool playing)
{
    if (playing && m_frame.step > 0 && m_frame.step == m_frame.lastStep)
        restart();
    m_playing = playing;
    reveal();
}

void AntShow::stepOnce()
{
    m_wantedStep = std::floor(m_wantedStep) + 1;
    m_frameIsStale = true;
    m_playing = false;
    reveal();
}

void AntShow::reveal()
{
    m_gapsAskedFor = closingGaps();
    m_view.change([](ViewOptions& options) {
        options.antsOnShow = true;
        options.compareWith.reset();
    });
    Q_EMIT changed();
}

void AntShow::setView(const FilmView& view)
{
    m_filmView = view;
    m_frameIsStale = true;
}

void AntShow::releaseAt(cv::Point spot)
{
    if (!m_stage || closingGaps())
        return;
    const AntRelease release{spot, static_cast<int>(m_wantedStep)};
    m_document.editCurrentImage(tr("Release ants"),
                                [&](ProjectImage& image) { image.edits.antReleases.push_back(release); });
    m_playing = true;
    reveal();
}

void AntShow::tick()
{
    if (m_runner.busy())
        return;
    // After a slow frame the ants slow down, and do not leap.
    const double seconds = std::min(0.1, static_cast<double>(m_sinceTick.restart()) / 1000);
    if (!onShow() || m_filmView.size.empty() || !(m_playing || m_frameIsStale))
        return;
    const bool starting = m_frame.overlay.isNull();
    m_wantedStep += m_playing && !starting ? m_stepsPerSecond * seconds : 0;
    m_frameIsStale = false;
    m_runner.start(starting ? tr("Placing the ants") : QString(),
                   [this, stage = m_stage, step = static_cast<int>(m_wantedStep), releases = m_releases,
                    view = m_filmView](const JobContext& job) {
                       const Frame frame = stage->advance(step, releases, view, job);
                       return [this, frame, releases,
                               coverage = stage->onLeaves ? stage->onLeaves->coverage() : std::vector<double>()] {
                           m_frame = frame;
                           m_coverage = coverage;
                           if (frame.step == frame.lastStep && releases == m_releases) {
                               m_playing = false;
                               m_gapsAskedFor = false;
                               m_wantedStep = frame.step;
                           }
                           Q_EMIT changed();
                       };
                   });
}

} // namespace nervure::ui

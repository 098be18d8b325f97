#include "ui/document/trainer.h"

#include "core/methods/evolved/training.h"
#include "ui/jobs/pacer.h"

namespace nervure::ui {

/// What the training thread and the window share.
struct Trainer::Run {
    bool onShow = false;
    bool stopped = false;
    std::atomic<bool> slowed = false;
    Pacer pacer;

    std::mutex mutex;
    std::vector<Generation> generations;
    std::shared_ptr<const PixelClassifier> rules;

    bool observe(const Generation& generation, const ClassifierSoFar& soFar, int generationsPerRule,
                 const JobContext& job)
    {
        {
            const std::scoped_lock lock(mutex);
            generations.push_back(generation);
            if (onShow && (generation.addedRule || !rules))
                rules = soFar();
        }
        // The first rule takes about a second and later ones less, as they show less that is new.
        constexpr std::chrono::microseconds firstRule(900'000);
        return pacer.wait(slowed ? firstRule / generationsPerRule / (generation.round + 1) : firstRule.zero(), job);
    }
};

Trainer::Trainer(Document& document, const CurrentImage& image, JobBoard& board)
    : m_document(document), m_image(image), m_samples(std::make_shared<SampleCache>(image.features())), m_runner(board),
      m_sweepRunner(board)
{
    onChange(document, trainingInputs, this, [this] { follow(); });
    connect(&document, &Document::replaced, this, [this] {
        m_runner.cancel();
        m_settingsSeen = m_document.settings();
        m_keySeen = m_document.project().trainingKey();
        m_history.clear();
        m_problem.clear();
        Q_EMIT changed(Change::Training);
    });
    connect(&m_runner, &JobRunner::failed, this, [this](const QString& problem) { m_problem = problem; });
    // The plots must not go on showing a run that left no model.
    connect(&m_runner, &JobRunner::cancelled, this, [this] {
        m_run = std::make_shared<Run>();
        m_history.clear();
    });
    connect(&m_runner, &JobRunner::busyChanged, this, &Trainer::drainMailbox);
    connect(&m_drainTimer, &QTimer::timeout, this, &Trainer::drainMailbox);
    m_drainTimer.setInterval(33);
}

void Trainer::start()
{
    if (m_document.settings().method != methodId<EvolvedRules>) {
        Settings settings = m_document.settings();
        settings.method = methodId<EvolvedRules>;
        m_document.setSettings(tr("Use evolved rules"), settings);
    }
    begin(true);
}

void Trainer::begin(bool onShow)
{
    m_run = std::make_shared<Run>();
    m_run->onShow = onShow;
    m_run->slowed = onShow && m_watched;
    m_history.clear();
    m_problem.clear();
    m_triedKey = m_document.project().trainingKey();
    m_drainTimer.start();
    m_runner.start(tr("Training"), [this, run = m_run, samples = m_samples, project = m_document.project(),
                                    open = m_image.open()](const JobContext& job) {
        const Settings& settings = project.settings;
        const auto model = std::make_shared<const Model>(
            train(samples->gather(project, job.part(0, 0.2), open), settings.rules, settings.seed, job.part(0.2, 1),
                  [&](const Generation& generation, const ClassifierSoFar& soFar) {
                      return run->observe(generation, soFar, settings.rules.generationsPerRule(), job);
                  }));
        return [this, model, key = project.trainingKey()] { m_document.setModel(model, key); };
    });
}

void Trainer::setPaused(bool paused)
{
    if (m_run)
        m_run->pacer.setPaused(paused);
    Q_EMIT changed(Change::Training);
}

bool Trainer::paused() const
{
    return m_run && m_run->pacer.paused();
}

bool Trainer::finishing() const
{
    return m_run && (m_run->stopped || (!m_history.empty() && m_history.back().last));
}

void Trainer::stop()
{
    if (!m_run)
        return;
    m_run->stopped = true;
    m_run->pacer.stop();
    Q_EMIT changed(Change::Training);
}

void Trainer::setWatched(bool watched)
{
    m_watched = watched;
    if (m_run)
        m_run->slowed = m_run->onShow && watched;
}

void Trainer::setLive(bool live)
{
    m_live = live;
    if (live)
        catchUp();
    Q_EMIT changed(Change::Training);
}

void Trainer::catchUp()
{
    const Project& project = m_document.project();
    // A model from a file is not replaced unasked.
    if (project.settings.method != methodId<EvolvedRules> || (project.model && !project.trainedOn))
        return;
    if (project.model && !project.modelIsStale()) {
        m_runner.cancel();
    } else if (missingLabels(project.taughtCounts(), project.settings.rules).empty()) {
        begin(false);
    } else if (project.taughtCounts().total() == 0 && project.settings.rules.mode == RuleMode::Weighted) {
        // With the last stroke gone, the automatic result is back. A model outlives the removal of its images.
        m_runner.cancel();
        if (project.model && std::ranges::any_of(project.images, [&](const ImageRef& image) {
                return std::ranges::count(project.model->imageHashes, image->pixelHash) > 0;
            }))
            m_document.setModel(nullptr, std::nullopt);
    }
}

void Trainer::follow()
{
    const Project& project = m_document.project();
    // The plots are of a run, and a model from a file had none here.
    if (!running() && !m_history.empty() && !project.trainedOn) {
        m_history.clear();
        Q_EMIT changed(Change::Training);
    }
    const Settings before = std::exchange(m_settingsSeen, project.settings);
    const Key key = project.trainingKey();
    if (!m_problem.isEmpty() && m_triedKey != key) {
        m_problem.clear();
        Q_EMIT changed(Change::Training);
    }
    const bool retuned = before.rules != project.settings.rules || before.seed != project.settings.seed;
    const bool changed = std::exchange(m_keySeen, key) != key || before.method != project.settings.method;
    if (retuned || (changed && m_live && project.settings.rules.mode == RuleMode::Weighted))
        catchUp();

    if ((m_sweepRunner.busy() || !m_rocPoints.empty()) && m_rocKey != rocKey()) {
        m_sweepRunner.cancel();
        m_rocPoints.clear();
        Q_EMIT rocChanged();
    }
}

void Trainer::drainMailbox()
{
    if (!m_run)
        return;
    bool news = m_history.empty();
    {
        const std::scoped_lock lock(m_run->mutex);
        news |= !m_run->generations.empty();
        m_history.insert(m_history.end(), m_run->generations.begin(), m_run->generations.end());
        m_run->generations.clear();
        m_growingRules = m_run->rules;
    }
    if (!running()) {
        m_drainTimer.stop();
        m_run.reset();
        m_growingRules.reset();
    }
    if (news || !running())
        Q_EMIT changed(Change::Training);
}

Key Trainer::rocKey() const
{
    Project swept = m_document.project();
    swept.settings.rules.k = 0;
    swept.settings.rules.startWidth = 0;
    return swept.trainingKey();
}

void Trainer::sweepRoc()
{
    m_rocPoints.clear();
    m_rocKey = rocKey();
    Q_EMIT rocChanged();
    m_sweepRunner.start(tr("Sweeping k and the starting width"),
                        [this, samples = m_samples, project = m_document.project()](const JobContext& job) {
                            const auto deliver = [&](const RocPoint& point) {
                                m_sweepRunner.deliverEarly(job, [this, point] {
                                    m_rocPoints.push_back(point);
                                    Q_EMIT rocChanged();
                                });
                            };
                            nervure::sweepRoc(samples->gather(project, job.silent()), project.settings.rules,
                                              project.settings.seed, job, deliver);
                            return JobRunner::Delivery();
                        });
}

} // namespace nervure::ui

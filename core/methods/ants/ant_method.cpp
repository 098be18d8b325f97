#include "core/methods/ants/ant_method.h"

#include "core/learning/model.h"
#include "core/methods/ants/trails.h"
#include "core/methods/cleanup.h"

namespace nervure {

MethodRef AntColony::make(const Settings& settings, const MethodContext& context)
{
    return std::make_shared<const AntColony>(settings.ants, context);
}

FoundVeins AntColony::find(const MethodInput& input, const JobContext& job) const
{
    Key inputs = m_plan.key().with("scale", readsScale() ? umPerPxOf(input.scan.scale).value_or(0) : 0);
    for (const AntRelease& release : input.antReleases)
        inputs = inputs.with("ants", release.spot.x, release.spot.y, release.step);
    std::shared_ptr trails = input.earlier.workingsAs<Trails>();
    if (!trails || trails->inputs != inputs) {
        Trails laid = m_plan.run(input.scan, input.leaves, input.antReleases, job.part(0, 0.9));
        laid.inputs = inputs;
        trails = std::make_shared<const Trails>(std::move(laid));
    }
    const cv::Mat1b raw = trails->pheromone >= m_params.thresholdPercent / 100;
    return {.raw = raw,
            .veins = cleanedUp(raw, input.leaves, {m_params.closeRadiusPx, m_params.leastPiecePx}, job),
            .whyEmpty = trails->whyEmpty,
            .workings = trails,
            .courseZoom = m_plan.guide ? std::optional(trails->zoom) : std::nullopt};
}

const Model* AntColony::trainedModel() const
{
    return m_context.trained && m_context.trained->classifier == m_plan.guide ? m_context.trained.get() : nullptr;
}

MethodRef AntColony::swept(int step, const FoundVeins& /*usual*/) const
{
    AntParams params = m_params;
    params.thresholdPercent = 30 * std::pow(0.56, step);
    return std::make_shared<const AntColony>(params, m_context);
}

cv::Mat AntColony::layerOf(const FoundVeins& found) const
{
    cv::Mat levels;
    found.workingsAs<Trails>()->pheromone.convertTo(levels, CV_16U, 65535);
    return levels;
}

std::string AntColony::sentence() const
{
    return std::string("Veins were found by the ant colony of Cope et al. (2010)") +
           (!m_plan.guide    ? "."
            : trainedModel() ? ", which followed the probability that evolved rules gave."
                             : ", which followed the probability that the automatic method gave.");
}

} // namespace nervure

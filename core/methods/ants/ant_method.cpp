#include "core/methods/ants/ant_method.h"

#include "core/methods/ants/trails.h"
#include "core/methods/cleanup.h"

namespace nervure {

MethodRef AntColony::make(const Settings& settings, const MethodContext& context)
{
    return std::make_shared<const AntColony>(settings.ants, context.seed);
}

FoundVeins AntColony::find(const MethodInput& input, const JobContext& job) const
{
    const std::vector releases(input.antReleases.begin(), input.antReleases.end());
    std::shared_ptr trails = input.earlier.workingsAs<Trails>();
    if (!trails || trails->params != m_params.colony || trails->seed != m_seed || trails->releases != releases)
        trails = std::make_shared<const Trails>(
            runColony(input.scan, input.leaves, m_params.colony, m_seed, releases, job.part(0, 0.9)));
    const cv::Mat1b raw = trails->pheromone >= m_params.thresholdPercent / 100;
    return {.raw = raw,
            .veins = cleanedUp(raw, input.leaves, {m_params.closeRadiusPx, m_params.leastPiecePx}, job),
            .whyEmpty = trails->whyEmpty,
            .workings = trails};
}

MethodRef AntColony::swept(int step, const FoundVeins& /*usual*/) const
{
    AntParams params = m_params;
    params.thresholdPercent = 30 * std::pow(0.56, step);
    return std::make_shared<const AntColony>(params, m_seed);
}

cv::Mat AntColony::layerOf(const FoundVeins& found) const
{
    cv::Mat levels;
    found.workingsAs<Trails>()->pheromone.convertTo(levels, CV_16U, 65535);
    return levels;
}

std::string AntColony::sentence() const
{
    return "Veins were found by the ant colony of Cope et al. (2010).";
}

} // namespace nervure

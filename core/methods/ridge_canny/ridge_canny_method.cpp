#include "core/methods/ridge_canny/ridge_canny_method.h"

#include "core/methods/ridge_canny/ridge_canny.h"

namespace nervure {

MethodRef RidgeCanny::make(const Settings& settings, const MethodContext& /*context*/)
{
    return std::make_shared<const RidgeCanny>(settings.ridge);
}

FoundVeins RidgeCanny::find(const MethodInput& input, const JobContext& job) const
{
    const auto ridges = std::make_shared<const Ridges>(
        findRidges(input.scan, input.leaves, m_params, job, input.earlier.workingsAs<Ridges>().get()));
    return {.raw = ridges->mask,
            .veins = ridges->mask,
            .whyEmpty = ridges->whyEmpty,
            .drawnAsLines = m_params.drawsLines(),
            .workings = ridges};
}

MethodRef RidgeCanny::swept(int step, const FoundVeins& usual) const
{
    const auto scaled = [&](double threshold) {
        return std::max(RidgeParams::leastThreshold, threshold * 4 * std::pow(0.77, step));
    };
    const Thresholds thresholds = usual.workingsAs<Ridges>()->thresholds;
    RidgeParams params = m_params;
    params.automaticThresholds = false;
    params.lowThreshold = scaled(thresholds.low);
    params.highThreshold = scaled(thresholds.high);
    return std::make_shared<const RidgeCanny>(params);
}

void RidgeCanny::requireValidSettings() const
{
    requireOrderedThresholds(m_params);
}

std::string RidgeCanny::sentence() const
{
    return "Veins were found by the Ridge-Canny detector of Palaniswamy et al. (2005).";
}

} // namespace nervure

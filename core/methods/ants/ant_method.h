#pragma once

#include "core/methods/ants/ant_params.h"
#include "core/methods/vein_method.h"

namespace nervure {

/// Its workings are `Trails`.
class AntColony final : public VeinMethod {
public:
    static constexpr MethodInfo about{
        .name = {"ants", NERVURE_TR("Ant colony")},
        .advice = NERVURE_TR("Watch the ants, and then set the threshold that turns their trails into a mask."),
        .reference = copeReference,
        .layer = "pheromone",
        .readsAntReleases = true};

    struct Settings {
        AntParams ants;
        bool operator==(const Settings&) const = default;
        static void forEachField(auto& self, auto&& visit) { AntParams::forEachField(self.ants, visit); }
    };

    static MethodRef make(const Settings& settings, const MethodContext& context);
    AntColony(const AntParams& params, int seed) : VeinMethod(about), m_params(params), m_seed(seed) {}

    FoundVeins find(const MethodInput& input, const JobContext& job) const override;
    MethodRef swept(int step, const FoundVeins& usual) const override;
    cv::Mat layerOf(const FoundVeins& found) const override;
    std::vector<Param> settingsRead() const override { return withSeed(listParams(m_params), m_seed); }
    double bytesPerPixel() const override { return 14; }
    std::string sentence() const override;

private:
    AntParams m_params;
    int m_seed;
};

} // namespace nervure

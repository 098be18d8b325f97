#pragma once

#include "core/methods/ants/trails.h"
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
    AntColony(const AntParams& params, const MethodContext& context)
        : VeinMethod(about), m_params(params), m_context(context), m_plan(ColonyPlan::of(params.colony, context))
    {
    }

    FoundVeins find(const MethodInput& input, const JobContext& job) const override;
    MethodRef swept(int step, const FoundVeins& usual) const override;
    cv::Mat layerOf(const FoundVeins& found) const override;
    std::vector<Param> settingsRead() const override { return withSeed(listParams(m_params), m_context.seed); }
    const PixelClassifier* classifier() const override { return m_plan.guide.get(); }
    const Model* trainedModel() const override;
    bool givesProbability() const override { return false; }
    double bytesPerPixel() const override { return 14; }
    std::string sentence() const override;

private:
    AntParams m_params;
    MethodContext m_context;
    ColonyPlan m_plan;
};

} // namespace nervure

#include "core/learning/model_use.h"

#include "core/learning/resampling.h"
#include "core/learning/working_zoom.h"
#include "core/methods/rules/classifier.h"
#include "core/methods/weighted/starter.h"

namespace nervure {

const std::shared_ptr<const Model>& automaticModel()
{
    static const auto model = std::make_shared<const Model>(Model{.weighted = starterRules()});
    return model;
}

Probability probabilityFrom(const Model& model, const Scan& scan, const LeafMap& leaves, ScoringOptions options,
                            const JobContext& job)
{
    if (!model.isWeighted())
        return {classify(scan, leaves, model.ruleSet, job)};
    const double zoom =
        model.scale ? model.scale->zoomFor(umPerPxOf(scan.scale)) : workingZoomOf(scan, leaves, options.cache, job);
    const Resampled image(scan, leaves, zoom);
    options.within = image.fromOriginal(options.within);
    const cv::Mat1b levels = probabilityOf(image.scan, image.leaves, model.weighted, options, job);
    return {zoom == 1 ? levels : cv::Mat1b(image.atOriginalSize(levels) & leaves.lamina()), zoom};
}

Model withOnlyRule(Model model, size_t rule)
{
    if (!model.isWeighted()) {
        model.ruleSet.rules = {model.ruleSet.rules.at(rule)};
        return model;
    }
    std::vector<Pass>& passes = model.weighted.passes;
    size_t pass = model.weighted.inherited;
    while (rule >= passes.at(pass).rules.size())
        rule -= passes[pass++].rules.size();
    // Enough copies of the rule to outweigh the bias.
    WeightedRule alone = passes[pass].rules[rule];
    alone.weight = 64;
    passes.resize(pass);
    passes.push_back({0, -4, std::vector(32, alone)});
    return model;
}

} // namespace nervure

// Evolves the automatic method's rules on generated leaves, and prints them as core/methods/weighted/starter.inc.

#include "core/learning/train.h"
#include "core/platform/process.h"
#include "core/synthetic/leaf_study.h"

#include <iostream>

namespace nervure {
namespace {

Model trainStarter()
{
    constexpr size_t studies = 300;
    const RuleParams params{.k = 2,
                            .weighted = {.passes = 3,
                                         .rules = 200,
                                         .rate = 0.4,
                                         .population = 32,
                                         .generations = 80,
                                         .zoom = 1,
                                         .fromAutomatic = false}};
    std::vector<ImageSamples> samples(studies);
    parallelFor(studies, {}, [&](size_t seed) {
        const LeafStudy study = generateStudy(seed);
        const LeafMap leaves = LeafMap::of(study.lamina.size(), {Region::around(study.lamina)});
        samples[seed] = sampleImage({study.pixels, {}, std::to_string(seed)}, leaves, study.labels,
                                    {params, static_cast<int>(seed)});
    });
    Model model = train(pooled(std::move(samples), 150'000), params, 1);
    // The threshold that suits generated leaves says little about real ones, so the rules' own even odds stand.
    Pass& last = model.weighted.passes.back();
    last.bias = last.carry - 1;
    return model;
}

void print(const WeightedRules& rules)
{
    std::cout
        << "// Written by make-starter. A pass is {carry, bias, rules}, and a rule {weight, bounds used, bounds}.\n";
    for (const Pass& pass : rules.passes) {
        std::cout << '{' << std::showpoint << pass.carry << "F, " << pass.bias << "F, {\n";
        for (const WeightedRule& rule : pass.rules) {
            std::cout << '{' << +rule.weight << ", " << +rule.boundCount << ", {{";
            for (const Bound& bound : rule.bounds())
                std::cout << '{' << +bound.feature << ',' << +bound.low << ',' << +bound.high << "},";
            std::cout << "}}},\n";
        }
        std::cout << "}},\n";
    }
}

} // namespace
} // namespace nervure

int main()
{
    try {
        nervure::prepareProcess();
        nervure::print(nervure::trainStarter().weighted);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}

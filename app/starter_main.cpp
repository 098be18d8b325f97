// Evolves the automatic method's rules on generated leaves, and prints them as resources/models/automatic.json.

#include "core/formats/model_file.h"
#include "core/methods/evolved/training.h"
#include "core/methods/weighted/weighted_classifier.h"
#include "core/platform/process.h"
#include "core/storage/json_file.h"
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
    const Model model = train(pooled(std::move(samples), 150'000), params, 1);
    WeightedRules rules = dynamic_cast<const WeightedClassifier&>(*model.classifier).rules();
    // The threshold that suits generated leaves says little about real ones, so the rules' own even odds stand.
    Pass& last = rules.passes.back();
    last.bias = last.carry - 1;
    rules.sharpened = false;
    return {std::make_shared<const WeightedClassifier>(rules, WorkingScale()), params, model.seed};
}

} // namespace
} // namespace nervure

int main()
{
    try {
        nervure::prepareProcess();
        std::cout << nervure::jsonBytes(nervure::modelToJson(nervure::trainStarter())).toStdString();
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}

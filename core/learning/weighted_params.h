#pragma once

#include "core/base/param.h"

namespace nervure {

/// What training in the weighted mode takes, besides k.
struct WeightedParams {
    static constexpr std::string_view keyPrefix = "rules.weighted.";

    int passes = 3;
    int rules = 0;
    double rate = 0.4;
    int population = 16;
    int generations = 30;
    double zoom = 0;
    bool fromAutomatic = true;
    bool operator==(const WeightedParams&) const = default;

    static void forEachField(auto& self, auto&& visit)
    {
        const auto field = [&](auto& value, const char* key, const char* label, const char* help, double min = 0,
                               double max = 1) {
            visit(value, ParamInfo{.key = key, .label = label, .help = help, .min = min, .max = max});
        };
        field(self.passes, "rules.weighted.passes", NERVURE_TR("Passes"),
              NERVURE_TR("Each pass sees the veins that the one before found, and so can close gaps and drop specks."),
              1, 6);
        field(self.rules, "rules.weighted.rules", NERVURE_TR("Rules (0: by labels)"),
              NERVURE_TR("In each pass, each half of the labels evolves this many rules. With 0, strokes get 50 and "
                         "tracings 200."),
              0, 1000);
        field(self.rate, "rules.weighted.rate", NERVURE_TR("Learning rate"),
              NERVURE_TR("The share of the remaining error that each rule corrects."), 0.01, 1);
        field(self.population, "rules.weighted.population", NERVURE_TR("Population"),
              NERVURE_TR("How many candidate rules compete at a time."), 2, 1000);
        field(self.generations, "rules.weighted.generations", NERVURE_TR("Generations"),
              NERVURE_TR("How long each rule evolves."), 1, 2000);
        field(self.zoom, "rules.weighted.zoom", NERVURE_TR("Enlarge (0: as needed)"),
              NERVURE_TR("Images are enlarged this many times for the rules. With 0, each image gets what suits its "
                         "own veins. A larger number finds finer veins."),
              0, 4);
        field(self.fromAutomatic, "rules.weighted.from_automatic", NERVURE_TR("Start from the automatic result"),
              NERVURE_TR("Your labels correct the automatic result. Without this, they are all that training knows."));
    }
};

} // namespace nervure

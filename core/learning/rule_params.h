#pragma once

#include "core/learning/weighted_params.h"

#include <array>

namespace nervure {

enum class RuleMode { Published, Weighted };

inline constexpr std::array ruleModes{ParamChoice{"published", NERVURE_TR("As published (Cope et al. 2010)")},
                                      ParamChoice{"weighted", NERVURE_TR("Weighted")}};

struct RuleParams {
    RuleMode mode = RuleMode::Weighted;
    double k = 5;
    double stopFitness = 1;
    double startWidth = 0.7;
    double veinShare = 0.15;
    int population = 40;
    int generations = 80;
    double mutationChance = 0.3;
    double mutationStep = 0.01;
    int maxRules = 200;
    bool prune = true;
    WeightedParams weighted;
    bool operator==(const RuleParams&) const = default;

    /// Weighted rules evolve in pairs, one for each half of the labels.
    int rulesPerRound() const { return mode == RuleMode::Weighted ? 2 : 1; }
    int generationsPerRule() const { return mode == RuleMode::Weighted ? weighted.generations : generations; }

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.mode, ParamInfo{.key = "rules.mode",
                                   .label = NERVURE_TR("Mode"),
                                   .help = NERVURE_TR("Weighted rules give each pixel a probability, and are much the "
                                                      "more accurate. The other mode is the paper's method."),
                                   .choices = ruleModes});
        visit(self.k, ParamInfo{.key = "rules.k",
                                .label = NERVURE_TR("k (how broad rules are)"),
                                .help = NERVURE_TR("A small k follows your labels closely, with narrow rules. A large "
                                                   "k makes broad rules, which generalise and smooth over detail."),
                                .min = 0.1,
                                .max = 500,
                                .logarithmic = true});
        visit(self.stopFitness,
              ParamInfo{.key = "rules.stop_fitness",
                        .label = NERVURE_TR("Stopping fitness"),
                        .help = NERVURE_TR("Training ends when no new rule is fitter than this. Lower it to find more "
                                           "veins, or raise it for fewer false ones."),
                        .min = 0.05,
                        .max = 20,
                        .logarithmic = true});
        visit(self.startWidth,
              ParamInfo{.key = "rules.start_width",
                        .label = NERVURE_TR("Starting width"),
                        .help = NERVURE_TR("How much of each feature's range a new rule covers before it evolves."),
                        .min = 0.05,
                        .max = 2});
        visit(self.veinShare,
              ParamInfo{.key = "rules.vein_share",
                        .label = NERVURE_TR("Vein share"),
                        .help = NERVURE_TR("The share of a leaf that is taken to be vein. Labels are weighted to match "
                                           "it, so it does not matter how much of each kind you paint."),
                        .min = 0.01,
                        .max = 0.9});
        visit(self.population, ParamInfo{.key = "rules.population",
                                         .label = NERVURE_TR("Population"),
                                         .help = NERVURE_TR("How many candidate rules compete at a time."),
                                         .min = 2,
                                         .max = 1000});
        visit(self.generations, ParamInfo{.key = "rules.generations",
                                          .label = NERVURE_TR("Generations"),
                                          .help = NERVURE_TR("How long each rule evolves."),
                                          .min = 1,
                                          .max = 2000});
        visit(self.mutationChance,
              ParamInfo{.key = "rules.mutation_chance",
                        .label = NERVURE_TR("Mutation chance"),
                        .help = NERVURE_TR("The chance that each bound of a rule moves in a generation.")});
        visit(self.mutationStep,
              ParamInfo{.key = "rules.mutation_step",
                        .label = NERVURE_TR("Mutation step"),
                        .help = NERVURE_TR("The furthest that a bound moves, as a share of its feature's range."),
                        .min = 0.001,
                        .max = 0.5});
        visit(self.maxRules, ParamInfo{.key = "rules.max_rules",
                                       .label = NERVURE_TR("Most rules"),
                                       .help = NERVURE_TR("Training ends after this many rules at the latest."),
                                       .min = 1,
                                       .max = 1000});
        visit(self.prune, ParamInfo{.key = "rules.prune",
                                    .label = NERVURE_TR("Remove redundant rules"),
                                    .help = NERVURE_TR(
                                        "After training, drop rules that add more false pixels than they are worth.")});
        WeightedParams::forEachField(self.weighted, visit);
    }
};

} // namespace nervure

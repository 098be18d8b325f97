#pragma once

#include "core/methods/ant_release.h"
#include "core/methods/channel.h"

namespace nervure {

enum class AntGuide { Probability, Edges };
inline constexpr std::array antGuideChoices{ParamChoice{"probability", NERVURE_TR("The probability of vein")},
                                            ParamChoice{"edges", NERVURE_TR("Edges (Cope et al. 2010)")}};

/// What the ants' walk depends on.
struct ColonyParams {
    AntGuide guide = AntGuide::Probability;
    Channel channel = Channel::Auto;
    int count = 0;
    int perMegapixel = 2000;
    int steps = 500;
    double smoothingPx = 1;
    double alpha = 0.2;
    double beta = 4;
    double rho = 0.001;
    double delta = 1;
    double startPheromone = 0.1;
    int memoryPx = 10;
    int deadBandPx = 10;
    bool operator==(const ColonyParams&) const = default;
};

struct AntParams {
    ColonyParams colony;
    double thresholdPercent = 2;
    int closeRadiusPx = 4;
    int leastPiecePx = 150;
    bool operator==(const AntParams&) const = default;

    static constexpr int longestMemory = 50;
    static constexpr int mostAnts = 1'000'000;

    static void forEachField(auto& self, auto&& visit)
    {
        const auto field = [&](auto& value, const char* key, const char* label, const char* help, double min,
                               double max, bool logarithmic = false) {
            visit(value,
                  ParamInfo{
                      .key = key, .label = label, .help = help, .min = min, .max = max, .logarithmic = logarithmic});
        };
        auto& walk = self.colony;
        visit(walk.guide,
              ParamInfo{.key = "ants.follow",
                        .label = NERVURE_TR("Ants follow"),
                        .help = NERVURE_TR("The probability is your model's, or else the automatic method's. Edges are "
                                           "what the paper's ants see, and lead them astray on textured tissue."),
                        .choices = antGuideChoices});
        visit(walk.channel, ParamInfo{.key = "ants.channel",
                                      .label = NERVURE_TR("Channel"),
                                      .help = NERVURE_TR("The colour channel whose edges the ants see."),
                                      .choices = channelChoices});
        field(walk.count, "ants.count", NERVURE_TR("Ants (0: by area)"),
              NERVURE_TR("How many ants walk on each image. With 0, the number follows the leaves' area."), 0,
              mostAnts);
        field(walk.perMegapixel, "ants.per_megapixel", NERVURE_TR("Ants per megapixel"),
              NERVURE_TR("How many ants each million pixels of leaf get, when the number follows the area."), 1,
              100000);
        field(walk.steps, "ants.steps", NERVURE_TR("Steps"), NERVURE_TR("How many moves each ant makes."), 1, 20000);
        field(walk.smoothingPx, "ants.smoothing", NERVURE_TR("Smoothing (px)"),
              NERVURE_TR("Blurs the image before its edges are taken, so that grain does not lead ants astray. The "
                         "paper has none."),
              0, 10);
        field(walk.alpha, "ants.alpha", NERVURE_TR("Pheromone weight (alpha)"),
              NERVURE_TR("How strongly ants follow each other. Near 1, they all crowd onto a few strong edges."), 0, 5);
        field(walk.beta, "ants.beta", NERVURE_TR("Edge weight (beta)"),
              NERVURE_TR("How strongly ants prefer the strongest edge next to them."), 0, 20);
        field(walk.rho, "ants.rho", NERVURE_TR("Evaporation (rho)"),
              NERVURE_TR("The share of the pheromone that evaporates at each step."), 0, 0.5);
        field(walk.delta, "ants.delta", NERVURE_TR("Deposit (delta)"),
              NERVURE_TR("How much pheromone an ant leaves on a pixel of average edge strength."), 0.001, 1000);
        field(walk.startPheromone, "ants.start_pheromone", NERVURE_TR("Starting pheromone"),
              NERVURE_TR("How much lies on every pixel at the start."), 0.0001, 100);
        field(walk.memoryPx, "ants.memory", NERVURE_TR("Memory (px)"),
              NERVURE_TR("An ant will not step on this many pixels that it has just visited."), 0, longestMemory);
        field(walk.deadBandPx, "ants.dead_band", NERVURE_TR("Dead band (px)"),
              NERVURE_TR("Ants keep this far from the margin, whose edge is stronger than any vein's."), 0, 100);
        field(self.thresholdPercent, "ants.threshold", NERVURE_TR("Threshold (% of most)"),
              NERVURE_TR("A pixel is vein if it has at least this share of the most pheromone on any pixel."), 0.05,
              100, true);
        field(self.closeRadiusPx, "ants.close_radius", NERVURE_TR("Closing (px)"),
              NERVURE_TR("Ants walk along both edges of a vein. This fills in veins up to twice as wide."), 0, 20);
        field(self.leastPiecePx, "ants.least_piece", NERVURE_TR("Remove specks (px)"),
              NERVURE_TR("Removes separate pieces with fewer pixels than this. 0 keeps them all, as the paper does."),
              0, 100000);
    }
};

} // namespace nervure

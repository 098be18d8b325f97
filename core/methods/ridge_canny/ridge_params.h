#pragma once

#include "core/methods/channel.h"

namespace nervure {

enum class Detector { Ridge, StepEdge };
enum class RidgeOutput { Filled, Centrelines };

inline constexpr std::array detectorChoices{ParamChoice{"ridge", NERVURE_TR("Ridges")},
                                            ParamChoice{"step-edge", NERVURE_TR("Step edges (plain Canny)")}};
inline constexpr std::array ridgeOutputChoices{ParamChoice{"filled", NERVURE_TR("Filled veins")},
                                               ParamChoice{"centrelines", NERVURE_TR("Centrelines")}};

enum class RidgeStage { Response, Orientation, Suppressed, Linked };

/// What the filter's response depends on.
struct RidgeFilterParams {
    Detector detector = Detector::Ridge;
    VeinContrast contrast;
    double sigmaPx = 1.5;
    int scales = 3;
    bool upInterpolate = false;
    bool operator==(const RidgeFilterParams&) const = default;

    int zoom() const { return upInterpolate ? 2 : 1; }
    int scaleCount() const { return detector == Detector::Ridge ? scales : 1; }
    double sigmaOf(int scale) const { return sigmaPx * (1 << scale); }
};

struct RidgeParams {
    RidgeFilterParams filter;
    bool automaticThresholds = true;
    double lowThreshold = 3;
    double highThreshold = 8;
    bool joinJunctions = true;
    int leastLengthPx = 30;
    RidgeOutput output = RidgeOutput::Filled;
    bool operator==(const RidgeParams&) const = default;

    bool drawsLines() const { return output == RidgeOutput::Centrelines || filter.detector == Detector::StepEdge; }

    static constexpr double leastThreshold = 1;
    static constexpr double mostThreshold = 1000;

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.filter.detector,
              ParamInfo{.key = "ridge.detector",
                        .label = NERVURE_TR("Look for"),
                        .help = NERVURE_TR("Step edges are the two sides of a vein, as the plain Canny detector finds "
                                           "them. They are here for comparison."),
                        .choices = detectorChoices});
        visit(self.filter.contrast.channel,
              ParamInfo{.key = "ridge.channel",
                        .label = NERVURE_TR("Channel"),
                        .help = NERVURE_TR("The colour channel in which to look for veins."),
                        .choices = channelChoices});
        visit(self.filter.contrast.polarity,
              ParamInfo{.key = "ridge.polarity",
                        .label = NERVURE_TR("Veins are"),
                        .help =
                            NERVURE_TR("Whether veins are darker or lighter than their surroundings, in that channel."),
                        .choices = polarityChoices});
        visit(self.filter.sigmaPx,
              ParamInfo{
                  .key = "ridge.sigma",
                  .label = NERVURE_TR("Scale (sigma, px)"),
                  .help = NERVURE_TR(
                      "The size of the finest filter: about a third of the width of the thinnest veins that you want."),
                  .min = 0.5,
                  .max = 10,
                  .logarithmic = true});
        visit(self.filter.scales,
              ParamInfo{.key = "ridge.scales",
                        .label = NERVURE_TR("Number of scales"),
                        .help = NERVURE_TR(
                            "Each further scale is twice the last, and finds wider veins. 1 is the published method."),
                        .min = 1,
                        .max = 4});
        visit(self.filter.upInterpolate,
              ParamInfo{
                  .key = "ridge.up_interpolate",
                  .label = NERVURE_TR("Up-interpolate twofold"),
                  .help = NERVURE_TR("Places veins of one or two pixels better, and takes over four times as long.")});
        visit(self.automaticThresholds,
              ParamInfo{.key = "ridge.automatic_thresholds",
                        .label = NERVURE_TR("Automatic thresholds"),
                        .help = NERVURE_TR("Set both thresholds for each image, above its noise and its texture.")});
        visit(self.lowThreshold,
              ParamInfo{.key = "ridge.low",
                        .label = NERVURE_TR("Low threshold (× noise)"),
                        .help = NERVURE_TR("A vein is followed for as long as it stands this far above the noise. "
                                           "Setting it turns automatic thresholds off."),
                        .min = leastThreshold,
                        .max = mostThreshold,
                        .logarithmic = true});
        visit(self.highThreshold,
              ParamInfo{.key = "ridge.high",
                        .label = NERVURE_TR("High threshold (× noise)"),
                        .help = NERVURE_TR("A vein is kept only if it stands this far above the noise somewhere. "
                                           "Setting it turns automatic thresholds off."),
                        .min = leastThreshold,
                        .max = mostThreshold,
                        .logarithmic = true});
        visit(self.joinJunctions,
              ParamInfo{.key = "ridge.join_junctions",
                        .label = NERVURE_TR("Join junctions"),
                        .help = NERVURE_TR("Carry a vein that stops just short of another on to meet it.")});
        visit(self.leastLengthPx, ParamInfo{.key = "ridge.least_length",
                                            .label = NERVURE_TR("Shortest piece (px)"),
                                            .help = NERVURE_TR("Separate pieces shorter than this are left out."),
                                            .max = 10000});
        visit(self.output, ParamInfo{.key = "ridge.output",
                                     .label = NERVURE_TR("Draw"),
                                     .help = NERVURE_TR("Veins at their measured widths, or lines one pixel wide."),
                                     .choices = ridgeOutputChoices});
    }
};

} // namespace nervure

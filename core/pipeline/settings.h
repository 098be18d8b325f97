#pragma once

#include "core/leaves/leaf_finder.h"
#include "core/methods/ants/ant_params.h"
#include "core/methods/ridge_canny/ridge_params.h"
#include "core/methods/rules/rule_params.h"
#include "core/methods/weighted/vein_mask.h"
#include "core/pipeline/cleanup.h"

#include <limits>

namespace nervure {

enum class Method { Auto, Rules, RidgeCanny, Ants, None };
enum class MaskFormat { Png, Tiff };

inline constexpr std::array methodChoices{
    ParamChoice{"auto", NERVURE_TR("Automatic")}, ParamChoice{"rules", NERVURE_TR("Evolved rules")},
    ParamChoice{"ridge-canny", NERVURE_TR("Ridge-Canny")}, ParamChoice{"ants", NERVURE_TR("Ant colony")},
    ParamChoice{"none", NERVURE_TR("Leaves only")}};
inline constexpr std::array maskFormatChoices{ParamChoice{"png", NERVURE_TR("PNG")},
                                              ParamChoice{"tiff", NERVURE_TR("TIFF")}};

/// Every setting of a project or a run.
struct Settings {
    Method method = Method::Rules;
    int seed = 1;
    LeafParams leaves;
    RuleParams rules;
    MaskParams veins;
    CleanupParams cleanup;
    RidgeParams ridge;
    AntParams ants;
    MaskFormat maskFormat = MaskFormat::Png;
    bool writeProbability = false;
    bool operator==(const Settings&) const = default;

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.method,
              ParamInfo{.key = "method",
                        .label = NERVURE_TR("Method"),
                        .help = NERVURE_TR(
                            "How veins are found. Evolved rules give the automatic result until there is a model."),
                        .choices = methodChoices});
        visit(self.seed,
              ParamInfo{.key = "seed",
                        .label = NERVURE_TR("Random seed"),
                        .help = NERVURE_TR("The same seed, labels and settings always give the same result."),
                        .max = std::numeric_limits<int>::max()});
        LeafParams::forEachField(self.leaves, visit);
        RuleParams::forEachField(self.rules, visit);
        MaskParams::forEachField(self.veins, visit);
        CleanupParams::forEachField(self.cleanup, visit);
        RidgeParams::forEachField(self.ridge, visit);
        AntParams::forEachField(self.ants, visit);
        visit(self.maskFormat,
              ParamInfo{.key = "output.mask_format",
                        .label = NERVURE_TR("Mask format"),
                        .help = NERVURE_TR("Both are lossless. ImageJ reads the scale only from TIFF."),
                        .choices = maskFormatChoices});
        visit(self.writeProbability,
              ParamInfo{.key = "output.probability",
                        .label = NERVURE_TR("Probability maps too"),
                        .help = NERVURE_TR("Also write each pixel's probability of being vein, from 0 to 255. Weighted "
                                           "rules and the automatic method have one.")});
    }
};

} // namespace nervure

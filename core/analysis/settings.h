#pragma once

#include "core/analysis/methods.h"
#include "core/leaves/leaf_params.h"

#include <limits>

namespace nervure {

enum class MaskFormat { Png, Tiff };

inline constexpr std::array maskFormatChoices{ParamChoice{"png", NERVURE_TR("PNG")},
                                              ParamChoice{"tiff", NERVURE_TR("TIFF")}};

/// Every setting of a project or a run, those of each method included.
struct Settings : Methods::AllSettings {
    Method method = methodId<EvolvedRules>; ///< The user's choice. `Recipe::method` is what comes of it.
    int seed = 1;
    LeafParams leaves;
    bool readRulers = true;
    bool majorOnly = false;
    double leastVeinletPx = 0;
    bool doneLeavesTeach = false;
    MaskFormat maskFormat = MaskFormat::Png;
    bool writeProbability = false;
    bool writeGraphml = false;
    bool writeSvg = false;
    bool writePdf = false;
    /// Whether a preset in the window turned `majorOnly` on, so that it is for that method alone. Projects keep this.
    bool majorOnlyFromPreset = false;
    bool operator==(const Settings&) const = default;

    LeafParams leavesInUse() const
    {
        LeafParams params = leaves;
        params.imageIsMask = infoOf(method).imageIsMask;
        return params;
    }

    static void forEachField(auto& self, auto&& visit)
    {
        visit(self.method,
              ParamInfo{.key = "method",
                        .label = NERVURE_TR("Method"),
                        .help = NERVURE_TR(
                            "How veins are found. Evolved rules give the automatic result until there is a model."),
                        .choices = Methods::choices});
        visit(self.seed,
              ParamInfo{.key = "seed",
                        .label = NERVURE_TR("Random seed"),
                        .help = NERVURE_TR("The same seed, labels and settings always give the same result."),
                        .max = std::numeric_limits<int>::max()});
        LeafParams::forEachField(self.leaves, visit);
        visit(self.readRulers,
              ParamInfo{.key = "scale.read_rulers",
                        .label = NERVURE_TR("Read rulers"),
                        .help = NERVURE_TR(
                            "Takes the scale from a ruler in the picture, ahead of the one that the file states.")});
        AllSettings::forEachField(self, visit);
        visit(
            self.leastVeinletPx,
            ParamInfo{.key = "endings.least_length",
                      .label = NERVURE_TR("Shortest veinlet (px)"),
                      .help = NERVURE_TR("A free ending that stands out less far from its parent is not counted, and "
                                         "adds no length. With 0, that is one and a half times the usual vein width."),
                      .max = 500});
        visit(self.doneLeavesTeach,
              ParamInfo{.key = "done.teach",
                        .label = NERVURE_TR("Done leaves teach the model"),
                        .help =
                            NERVURE_TR("In a project, each leaf that you mark as done is learnt from as a full "
                                       "tracing. Use this if you correct all the veins, and not only the main ones.")});
        visit(self.majorOnly,
              ParamInfo{.key = "orders.major_only",
                        .label = NERVURE_TR("Keep orders 1 and 2 only"),
                        .help = NERVURE_TR("The mask holds only the primaries and secondaries, redrawn whole. With no "
                                           "base, it holds the wide and medium veins.")});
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
        visit(
            self.writeGraphml,
            ParamInfo{.key = "output.graphml",
                      .label = NERVURE_TR("Networks (GraphML)"),
                      .help = NERVURE_TR("Also write each image's veins as a graph, for networkx, igraph or Gephi.")});
        visit(self.writeSvg,
              ParamInfo{.key = "output.svg",
                        .label = NERVURE_TR("Drawings (SVG)"),
                        .help = NERVURE_TR(
                            "Also draw each image's veins with a layer for each order, for Inkscape or Illustrator.")});
        visit(self.writePdf,
              ParamInfo{.key = "output.pdf",
                        .label = NERVURE_TR("A page for each leaf (PDF)"),
                        .help = NERVURE_TR("Also write a page with the leaf, its veins, a scale bar and its traits.")});
    }
};

} // namespace nervure

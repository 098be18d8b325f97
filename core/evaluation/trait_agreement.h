#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/image_edits.h"
#include "core/traits/main_traits.h"

namespace nervure {

/// One leaf's main traits, as a person has them and as a method finds them with no help.
struct TraitPair {
    std::string image;
    int leaf = 0;
    MainTraits person;
    MainTraits found;
    std::optional<Scale> scale;
    bool isCorrected = false; ///< The person began from what was found, so the two are not independent.
};

/// For each leaf that is done in `edits`, or traced in `labels`, within the part that is. Strokes are no tracing.
/// The analysis must have had no corrections to its veins.
std::vector<TraitPair> traitPairsOf(const std::string& image, const std::optional<Scale>& scale,
                                    const Analysis& analysis, const LabelMap& labels, const ImageEdits& edits = {},
                                    const JobContext& job = {});

/// How one of the main traits agrees, over the leaves for which the person has it.
struct TraitAgreement {
    struct Point {
        size_t pair;
        double person;
        double found;
    };

    bool inMm = false; ///< Only if every image has a scale.
    std::vector<Point> points;
    double personMean = 0;
    double foundMean = 0;
    std::optional<double> bias;        ///< The mean difference, as a share of the person's mean, unless that is 0.
    std::optional<double> error;       ///< The same, whatever the sign of each.
    std::optional<double> concordance; ///< That of Lin (1989). It takes three leaves.

    static TraitAgreement of(std::span<const TraitPair> pairs, size_t trait);
};

} // namespace nervure

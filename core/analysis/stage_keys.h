#pragma once

#include "core/analysis/recipe.h"

namespace nervure {

/// For each stage of an image's analysis, a key of just what it depends on. Each takes in the one before.
/// A result is current if the key that it was made under is the present one.
struct StageKeys {
    Key scene;   ///< What the leaf finder sees.
    Key outline; ///< The leaves, corrected.
    Key veins;   ///< What the method finds.
    Key network; ///< The veins, corrected, and their orders.
    Key traits;  ///< In pixels.

    bool operator==(const StageKeys&) const = default;
};

/// Holds what a recipe gives to the keys of all its images.
class StageKeyMaker {
public:
    explicit StageKeyMaker(const Recipe& recipe);
    StageKeys of(const std::string& pixelHash, const std::optional<Scale>& scale, const ImageEdits& edits) const;

private:
    LeafParams m_leaves;
    MethodRef m_method;
    Key m_methodKey;
    bool m_majorOnly;
    double m_leastVeinlet;
};

/// For work that goes no further than the leaves.
Key outlineKeyOf(const std::string& pixelHash, const LeafParams& params, const std::vector<LeafEdit>& edits);

} // namespace nervure

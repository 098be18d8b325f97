#pragma once

#include "core/analysis/finished_leaf.h"
#include "core/analysis/measure.h"
#include "ui/document/current_traits.h"

namespace nervure::ui {

struct ShownTraits {
    std::shared_ptr<const ShownLeaves> leaves;
    std::shared_ptr<const ShownVeins> veins; ///< Null if none are looked for.
    ImageEdits edits;
    std::string pixelHash;
    Key key;
    Measurement measurement;

    Analysis analysis() const { return veins ? veins->analysis : withStoredVeins({leaves->map}, edits); }
};

} // namespace nervure::ui

#pragma once

#include "core/analysis/image_edits.h"
#include "core/analysis/settings.h"

#include <map>

namespace nervure {

/// An image that was corrected or described, or given a scale of its own.
struct ImageRecord {
    std::string name;
    std::optional<Scale> scale;
    ImageEdits edits;
    Specimen specimen;
    bool inPixels = false; ///< Nobody has vouched for its scale, which finds the veins but gives no millimetres.
};

/// By pixel hash, so that no record meets another picture.
using ImageRecords = std::map<std::string, ImageRecord>;

/// The images that were rejected on review: each one's name, and the hash of its picture.
using Rejections = std::map<std::string, std::string>;

/// All that is needed to repeat a run.
struct Recipe {
    Settings settings;
    std::shared_ptr<const Model> model;
    std::optional<double> umPerPx; ///< Overrides what the files and the records say.
    ImageRecords images;
    Rejections rejected;

    ImageEdits editsFor(const std::string& pixelHash) const;
    Specimen specimenFor(const std::string& pixelHash) const;
    std::optional<Scale> scaleFor(const Scan& scan) const;
    bool reportsInPixels(const std::string& pixelHash) const;
    /// The method that was chosen, with its settings and model.
    MethodRef method() const;
};

} // namespace nervure

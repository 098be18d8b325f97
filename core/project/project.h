#pragma once

#include "core/analysis/recipe.h"
#include "core/analysis/stage_keys.h"
#include "core/codecs/image_source.h"
#include "core/image/label_map.h"

namespace nervure {

/// An image by reference, and all that the user has said about it.
struct ProjectImage {
    int64_t id = 0;
    ImageSource source;

    // The image is still the same one if either matches: a re-tagged file keeps its pixels,
    // and an untouched JPEG may decode a little differently under another library.
    std::string fileHash;
    std::string pixelHash;

    std::optional<Scale> fileScale;
    std::optional<Scale> rulerScale; ///< What a ruler in the picture was read as.
    std::optional<Scale> scale;      ///< The one in use.
    bool scaleConfirmed = false;
    ImageEdits edits;
    Specimen specimen;
    LabelMap labels;
    bool isCheck = false; ///< Training leaves it out, so that the model can be tested on it.

    StageKeys keysBy(const StageKeyMaker& maker) const { return maker.of(pixelHash, scale, edits); }
    cv::Size size() const { return labels.size(); }
    /// Of the labels that it gives to training, those of its done leaves included.
    LabelCounts taughtCounts(const Settings& settings) const;
    LabelMap taughtLabels(const Settings& settings) const;
    bool scaleNeedsConfirming() const { return scale && scale->fromFile() && !scaleConfirmed; }
};

/// Images never change once shared. An edit replaces one, so comparing pointers tells what changed.
using ImageRef = std::shared_ptr<const ProjectImage>;
using ImageList = std::vector<ImageRef>;

/// Everything that a project file holds. A copy is a cheap snapshot.
struct Project {
    ImageList images;
    Settings settings;
    std::shared_ptr<const Model> model;
    /// The `trainingKey` of what the model was trained on. Empty if the model came from a file.
    std::optional<Key> trainedOn;

    ImageRef find(int64_t id) const;
    /// Of those that were painted or imported.
    LabelCounts labelCounts() const;
    LabelCounts taughtCounts() const;
    /// Those that training learns from.
    ImageList labelledImages() const;
    Recipe recipe() const { return {settings, model}; }
    std::vector<ImageSource> sources() const;
    std::vector<std::string> specimenColumns() const;
    /// A writer that will not overwrite any of the images.
    FileWriter writer() const;

    /// Changes whenever training would be given something else.
    Key trainingKey() const;
    bool modelIsStale() const { return model && trainedOn && *trainedOn != trainingKey(); }
    bool modelIsUnfinished() const;
};

/// Changes whenever the image would give other training samples.
Key samplingKey(const ProjectImage& image, const Settings& settings);

} // namespace nervure

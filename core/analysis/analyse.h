#pragma once

#include "core/analysis/settings.h"
#include "core/learning/model_use.h"
#include "core/leaves/leaf_edits.h"
#include "core/methods/ants/trails.h"
#include "core/methods/ridge_canny/ridge_canny.h"
#include "core/traits/leaf_traits.h"

#include <map>
#include <memory>

namespace nervure {

/// What a user has done to one image that changes its result.
struct ImageEdits {
    std::vector<LeafEdit> leaves;
    std::vector<AntRelease> antReleases;
    std::vector<VeinEdit> veins;
    std::vector<Polygon> regions; ///< To be measured apart.
    bool operator==(const ImageEdits&) const = default;
};

/// The user's own columns, such as species or treatment, each with its value for one image.
using Specimen = std::vector<std::pair<std::string, std::string>>;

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
    /// Rules with no model yet are the automatic method.
    Method method() const { return settings.method == Method::Rules && !model ? Method::Auto : settings.method; }
    /// Null for a method that has none.
    std::shared_ptr<const Model> modelInUse() const;
    bool givesProbability() const { return modelInUse() && modelInUse()->isWeighted(); }
    /// With the default in place of each setting that cannot change a result of this method.
    Settings settingsInUse() const;
};

/// Whether two recipes find the same veins on the same leaves, before corrections and the choice of orders.
bool findsSameVeins(const Recipe& a, const Recipe& b);

/// What weighted rules make of an image, before any threshold.
struct Likelihood {
    std::shared_ptr<const Model> model;
    std::optional<double> umPerPx; ///< The image's.
    Probability probability;
    cv::Mat1b beforeAnts; ///< The veins that ants set out from. Empty if none did.
    int joinedEnds = 0;
};

struct Analysis {
    LeafMap leaves;
    cv::Mat1b rawVeins;   ///< Before clean-up.
    cv::Mat1b foundVeins; ///< Before corrections and the choice of orders.
    cv::Mat1b veins;
    Message whyEmpty;

    // What the method found on its way, for showing and for using again.
    std::shared_ptr<const Ridges> ridges;
    std::shared_ptr<const Trails> trails;
    std::optional<Likelihood> likelihood;
    std::vector<std::shared_ptr<const Venation>> venations; ///< Of each leaf, if the mask was drawn from them.
    std::shared_ptr<PatchCache> patches;                    ///< Only if the earlier analysis had one.
};

LeafMap findLeaves(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits,
                   const JobContext& job = {});

/// The one route from leaves to veins, for the window and the command line alike.
/// `earlier`, an analysis of the same scan and leaves, makes a change of threshold quick and changes no result.
Analysis findVeins(const Scan& scan, const LeafMap& leaves, const Recipe& recipe, const ImageEdits& edits = {},
                   const JobContext& job = {}, const Analysis& earlier = {});

/// The last step of findVeins, which can be taken again with other corrections.
Analysis corrected(Analysis analysis, const Settings& settings, const ImageEdits& edits, const JobContext& job = {});

Analysis analyse(const Scan& scan, const Recipe& recipe, const JobContext& job = {});

} // namespace nervure

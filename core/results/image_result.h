#pragma once

#include "core/analysis/image_edits.h"
#include "core/analysis/image_quality.h"
#include "core/base/message.h"
#include "core/codecs/image_source.h"
#include "core/traits/columns.h"
#include "core/traits/leaf_table.h"

#include <QByteArray>
#include <QJsonObject>

#include <map>

namespace nervure {

/// The traits that stand for a leaf in the review and the report.
inline constexpr std::array<Value LeafTraits::*, 6> headlineTraits{
    &LeafTraits::vla,         &LeafTraits::medianWidth,    &LeafTraits::bladeArea,
    &LeafTraits::secondaries, &LeafTraits::secondaryAngle, &LeafTraits::areoleArea};
const ColumnInfo& headlineColumn(size_t index);
/// In pixels. Not a number where the trait is empty.
using Headlines = std::array<double, headlineTraits.size()>;

struct ResultFile {
    std::string name; ///< Below the folder of results.
    int64_t bytes = 0;

    /// Whether it is there, at its size.
    bool isIn(const Path& folder) const;
    Path path() const { return toPath(QString::fromStdString(name)); }
};

/// What is kept in mind of one image, however many there are.
struct ImageResult {
    ImageSource source;
    std::string fileHash;
    std::string pixelHash;
    std::string recipeKey; ///< Changes with anything in the recipe that would change this result.
    std::string rowsDigest;
    Message failure; ///< Empty if the image was done.
    Message remark;  ///< Why an image that was done has no veins.
    bool noLeaf = false;
    std::optional<Scale> scale;
    SpecimenKind kind = SpecimenKind::Unknown;
    std::vector<Headlines> leaves; ///< A rejected leaf has none of them.
    std::vector<int> leafNumbers;
    int doneLeaves = 0;
    std::map<int, std::string> rejectedLeaves; ///< The reason for each, by its number.
    std::optional<Scale> contradictedScale;    ///< The file's, if a ruler shows it to be wrong.
    ImageQuality quality;
    std::vector<Message> warnings;
    std::vector<ResultFile> files;
    std::string version = NERVURE_VERSION; ///< Of the Nervure that made it.
    bool missing = false;                  ///< The last run could not find or read the image, and kept this.

    bool kept = false; ///< It was accepted, and so has stayed through a run that would have changed it.

    bool staged = false; ///< Its files wait for the end of the run.
    Verdict verdict = Verdict::None;

    const std::string& name() const { return source.name; }
    /// Of the picture, or of the file if that could not be read.
    const std::string& identity() const { return pixelHash.empty() ? fileHash : pixelHash; }
    bool failed() const { return !failure.empty(); }
    /// Whether each of its leaves is done or rejected, which counts as its being accepted.
    bool finished() const { return doneLeaves > 0 && doneLeaves + rejectedLeaves.size() == leaves.size(); }

    /// Fills in what it says of the leaves.
    void describe(const Analysis& analysis, std::span<const MeasuredLeaf> measurement, const ImageEdits& edits);
    /// After `scale`.
    void compareScaleWith(const std::optional<Scale>& stated);
};

/// What stays on the disk until it is needed.
struct ImageBulk {
    LeafTable leaves;
    QByteArray thumbnail; ///< A JPEG. Empty if the image could not be read.
};

/// Without `staged` and `verdict`.
QJsonObject resultToJson(const ImageResult& result);
ImageResult resultFromJson(const QJsonObject& object);

} // namespace nervure

#include "core/results/image_result.h"

#include "core/traits/leaf_traits.h"

#include <QJsonArray>

namespace nervure {
namespace {

QString textOf(const std::string& text)
{
    return QString::fromStdString(text);
}

std::string stringOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

QJsonArray messageToJson(const Message& message)
{
    QJsonArray array{message.pattern};
    std::ranges::transform(message.args, std::back_inserter(array), textOf);
    return array;
}

QJsonArray scaleToJson(const std::optional<Scale>& scale)
{
    return scale ? QJsonArray{scale->umPerPx, scaleSourceKey(scale->source)} : QJsonArray();
}

std::optional<Scale> scaleIn(const QJsonValue& array)
{
    return array[0].isDouble() ? std::optional(Scale{array[0].toDouble(), scaleSourceFromKey(stringOf(array[1]))})
                               : std::nullopt;
}

Message messageFromJson(const QJsonValue& value)
{
    std::vector<std::string> args;
    for (qsizetype i = 1; i < value.toArray().size(); ++i)
        args.push_back(stringOf(value[i]));
    return {lastingText(stringOf(value[0])), args};
}

} // namespace

bool ResultFile::isIn(const Path& folder) const
{
    std::error_code ignored;
    return std::cmp_equal(std::filesystem::file_size(folder / path(), ignored), bytes);
}

const ColumnInfo& headlineColumn(size_t index)
{
    return columnOf(headlineTraits.at(index));
}

void ImageResult::describe(const Analysis& analysis, std::span<const MeasuredLeaf> measurement, const ImageEdits& edits)
{
    kind = analysis.leaves.kind;
    remark = analysis.found.whyEmpty;
    quality = ImageQuality::of(analysis, measurement);
    for (size_t index = 0; const MeasuredLeaf& leaf : measurement) {
        const LeafNote* note = edits.noteOn(analysis.leaves.leaves[index++]);
        const bool isRejected = note && note->rejection;
        leafNumbers.push_back(leaf.number);
        std::ranges::transform(headlineTraits, leaves.emplace_back().begin(),
                               [&](auto field) { return (isRejected ? Value() : leaf.traits.*field).number; });
        if (isRejected)
            rejectedLeaves[leaf.number] = note->rejection.value_or("");
        doneLeaves += note && note->isDone() ? 1 : 0;
        for (const char* warning : note && note->stored ? std::vector<const char*>() : leaf.traits.warnings)
            if (std::ranges::count(warnings, Message{warning}) == 0)
                warnings.push_back({warning});
    }
}

void ImageResult::compareScaleWith(const std::optional<Scale>& stated)
{
    const bool isRead = scale && scale->source == ScaleSource::RulerFound;
    contradictedScale = isRead && stated && scale->contradicts(*stated) ? stated : std::nullopt;
}

QJsonObject resultToJson(const ImageResult& result)
{
    QJsonArray numbers;
    std::ranges::copy(result.leafNumbers, std::back_inserter(numbers));
    QJsonObject rejected;
    for (const auto& [number, reason] : result.rejectedLeaves)
        rejected[QString::number(number)] = textOf(reason);
    QJsonArray leaves;
    for (const Headlines& leaf : result.leaves) {
        QJsonArray values;
        for (const double value : leaf)
            values.append(std::isnan(value) ? QJsonValue() : value);
        leaves.append(values);
    }
    QJsonArray files;
    for (const auto& [name, bytes] : result.files)
        files.append(QJsonArray{textOf(name), qint64{bytes}});
    QJsonArray warnings;
    std::ranges::transform(result.warnings, std::back_inserter(warnings), messageToJson);
    return {{"name", textOf(result.name())},
            {"path", QString(bytesOfPath(result.source.path).toPercentEncoding("/"))},
            {"page", result.source.page},
            {"file_hash", textOf(result.fileHash)},
            {"pixel_hash", textOf(result.pixelHash)},
            {"recipe_key", textOf(result.recipeKey)},
            {"rows_digest", textOf(result.rowsDigest)},
            {"failure", messageToJson(result.failure)},
            {"remark", messageToJson(result.remark)},
            {"no_leaf", result.noLeaf},
            {"scale", scaleToJson(result.scale)},
            {"contradicted_scale", scaleToJson(result.contradictedScale)},
            {"quality", QJsonArray{result.quality.doubt, result.quality.fragmentation, result.quality.veinWidthPx,
                                   result.quality.orderDoubt}},
            {"kind", choiceOf(result.kind).key},
            {"leaves", leaves},
            {"leaf_numbers", numbers},
            {"done_leaves", result.doneLeaves},
            {"rejected_leaves", rejected},
            {"kept", result.kept},
            {"warnings", warnings},
            {"files", files},
            {"version", textOf(result.version)},
            {"missing", result.missing}};
}

ImageResult resultFromJson(const QJsonObject& object)
{
    const QByteArray path = QByteArray::fromPercentEncoding(object["path"].toString().toLatin1());
    const QJsonValue quality = object["quality"];
    ImageResult result{
        .source = {pathFromBytes(path), stringOf(object["name"]), object["page"].toInt()},
        .fileHash = stringOf(object["file_hash"]),
        .pixelHash = stringOf(object["pixel_hash"]),
        .recipeKey = stringOf(object["recipe_key"]),
        .rowsDigest = stringOf(object["rows_digest"]),
        .failure = messageFromJson(object["failure"]),
        .remark = messageFromJson(object["remark"]),
        .noLeaf = object["no_leaf"].toBool(),
        .scale = scaleIn(object["scale"]),
        .kind = specimenKindOf(stringOf(object["kind"])),
        .doneLeaves = object["done_leaves"].toInt(),
        .contradictedScale = scaleIn(object["contradicted_scale"]),
        .quality = {quality[0].toDouble(), quality[1].toDouble(), quality[2].toDouble(), quality[3].toDouble()},
        // Only one version left this out.
        .version = object["version"].toString("0.2.0").toStdString(),
        .missing = object["missing"].toBool(),
        .kept = object["kept"].toBool()};
    for (const QJsonValue leaf : object["leaves"].toArray())
        for (qsizetype i = 0; double& value : result.leaves.emplace_back())
            value = leaf[i++].toDouble(std::numeric_limits<double>::quiet_NaN());
    for (int leaf = 0; leaf < std::ssize(result.leaves); ++leaf)
        result.leafNumbers.push_back(object["leaf_numbers"][leaf].toInt(leaf + 1));
    for (const QString& number : object["rejected_leaves"].toObject().keys())
        result.rejectedLeaves[number.toInt()] = stringOf(object["rejected_leaves"][number]);
    for (const QJsonValue warning : object["warnings"].toArray())
        result.warnings.push_back(messageFromJson(warning));
    for (const QJsonValue file : object["files"].toArray())
        result.files.push_back({stringOf(file[0]), file[1].toInteger()});
    return result;
}

} // namespace nervure

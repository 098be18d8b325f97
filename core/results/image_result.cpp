#include "core/results/image_result.h"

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
    return *std::ranges::find(columnsOf<LeafTraits>(), headlineTraits.at(index), &Column<LeafTraits>::field);
}

QJsonObject resultToJson(const ImageResult& result)
{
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
            {"scale",
             result.scale ? QJsonArray{result.scale->umPerPx, scaleSourceKey(result.scale->source)} : QJsonArray()},
            {"quality", QJsonArray{result.quality.doubt, result.quality.fragmentation, result.quality.veinWidthPx,
                                   result.quality.orderDoubt}},
            {"kind", choiceOf(result.kind).key},
            {"leaves", leaves},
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
        .kind = specimenKindOf(stringOf(object["kind"])),
        .quality = {quality[0].toDouble(), quality[1].toDouble(), quality[2].toDouble(), quality[3].toDouble()},
        // Only one version left this out.
        .version = object["version"].toString("0.2.0").toStdString(),
        .missing = object["missing"].toBool()};
    if (const QJsonValue scale = object["scale"]; scale[0].isDouble())
        result.scale = Scale{scale[0].toDouble(), scaleSourceFromKey(stringOf(scale[1]))};
    for (const QJsonValue leaf : object["leaves"].toArray())
        for (qsizetype i = 0; double& value : result.leaves.emplace_back())
            value = leaf[i++].toDouble(std::numeric_limits<double>::quiet_NaN());
    for (const QJsonValue warning : object["warnings"].toArray())
        result.warnings.push_back(messageFromJson(warning));
    for (const QJsonValue file : object["files"].toArray())
        result.files.push_back({stringOf(file[0]), file[1].toInteger()});
    return result;
}

} // namespace nervure

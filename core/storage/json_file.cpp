#include "core/storage/json_file.h"

#include <QJsonDocument>
#include <QTextStream>

namespace nervure {

QJsonObject jsonHeader(const JsonFormat& format)
{
    return {{"format", format.name}, {"format_version", format.version}, {"nervure_version", NERVURE_VERSION}};
}

void requireFormat(const QJsonObject& object, const JsonFormat& format, const std::string& name)
{
    if (object["format"] != format.name)
        throw Error(format.notThisFormat, {name});
    const int version = object["format_version"].toInt();
    if (version < 1)
        refuseField(name, "format_version");
    if (version > format.version)
        refuseNewerFormat(name, version, format.version);
}

void refuseNewerFormat(const std::string& name, int version, int newestKnown)
{
    throw Error(NERVURE_TR("%1 was saved by a newer Nervure, in format %2. This one reads up to format %3. Update "
                           "Nervure to open it."),
                {name, std::to_string(version), std::to_string(newestKnown)});
}

void refuseField(const std::string& name, const QString& field)
{
    throw Error(NERVURE_TR("%1 is damaged: \"%2\" is missing or wrong."), {name, field.toStdString()});
}

QJsonObject parseJsonObject(const QByteArray& bytes, const std::string& name)
{
    const QByteArray text = QTextStream(bytes).readAll().toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(NERVURE_TR("%1 is damaged or is not a JSON file: %2 at line %3."),
                    {name, error.errorString().toStdString(), std::to_string(text.left(error.offset).count('\n') + 1)});
    return document.object();
}

QJsonObject readJsonObject(const Path& path)
{
    constexpr qsizetype mostBytes = 64 << 20;
    const QByteArray bytes = readBytes(path, displayName(path), mostBytes + 1);
    if (bytes.size() > mostBytes)
        throw Error(NERVURE_TR("%1 is over 64 MB, so it is not a model or a recipe."), {displayName(path)});
    return parseJsonObject(bytes, displayName(path));
}

QByteArray jsonBytes(const QJsonObject& object)
{
    return QJsonDocument(object).toJson();
}

QString compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Scale scaleFromJson(const QJsonValue& umPerPx, ScaleSource source, const std::string& name)
{
    const Scale scale{umPerPx.toDouble(), source};
    if (!scale.plausible())
        refuseField(name, "um_per_px");
    return scale;
}

QJsonValue jsonOf(const Param& param)
{
    if (param.info.kind == ParamKind::Choice)
        return QString::fromStdString(param.text());
    return param.info.kind == ParamKind::Flag ? QJsonValue(param.value != 0) : QJsonValue(param.value);
}

std::string paramTextOf(const QJsonValue& value)
{
    return value.toVariant().toString().toStdString();
}

} // namespace nervure

#pragma once

#include "core/base/param.h"
#include "core/image/scale.h"
#include "core/storage/files.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nervure {

/// A kind of JSON file, and the newest version of it that this build reads.
struct JsonFormat {
    const char* name;
    int version;
    const char* notThisFormat; ///< The message for any other file, with its name as %1.
};

/// The fields that every file of a format starts from.
QJsonObject jsonHeader(const JsonFormat& format);
/// Throws unless the object is of the format, in a version that this build reads.
void requireFormat(const QJsonObject& object, const JsonFormat& format, const std::string& name);
[[noreturn]] void refuseNewerFormat(const std::string& name, int version, int newestKnown);
[[noreturn]] void refuseField(const std::string& name, const QString& field);

QJsonObject parseJsonObject(const QByteArray& bytes, const std::string& name);
QJsonObject readJsonObject(const Path& path);
QByteArray jsonBytes(const QJsonObject& object);
/// On one line, for a database.
QString compactJson(const QJsonObject& object);

/// Refuses a scale that no image has.
Scale scaleFromJson(const QJsonValue& umPerPx, ScaleSource source, const std::string& name);

QJsonValue jsonOf(const Param& param);
std::string paramTextOf(const QJsonValue& value);

template <class Params>
QJsonObject paramsToJson(const Params& params)
{
    QJsonObject object;
    for (const Param& param : listParams(params))
        object[param.info.key] = jsonOf(param);
    return object;
}

/// A setting that is left out keeps its default. An unknown one is refused, since it may be a slip of the pen.
template <class Params>
Params paramsFromJson(const QJsonValue& value, const std::string& name)
{
    if (!value.isObject())
        refuseField(name, "settings");
    const QJsonObject object = value.toObject();
    Params params;
    try {
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            setParam(params, entry.key().toStdString(), paramTextOf(entry.value()));
    } catch (const Error& error) {
        throw Error(Message{NERVURE_TR("%1 has a wrong setting. %2"), {name}}.withCause(error.message()));
    }
    return params;
}

} // namespace nervure

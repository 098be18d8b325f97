#pragma once

#include "core/analysis/image_edits.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nervure {

QJsonObject editsToJson(const ImageEdits& edits);
/// Errors call the file `name`.
ImageEdits editsFromJson(const QJsonObject& object, const std::string& name);

QJsonArray specimenToJson(const Specimen& specimen);
Specimen specimenFromJson(const QJsonValue& array, const std::string& name);

} // namespace nervure

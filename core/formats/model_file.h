#pragma once

#include "core/learning/model.h"
#include "core/storage/files.h"

#include <QJsonObject>

namespace nervure {

QJsonObject modelToJson(const Model& model);
/// Errors call the file `name`.
Model modelFromJson(const QJsonObject& object, const std::string& name);

Model readModel(const Path& path);
void writeModel(const FileWriter& writer, const Path& path, const Model& model);
/// In any version. Throws if the file is not JSON.
bool isModelFile(const Path& path);

} // namespace nervure

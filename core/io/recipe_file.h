#pragma once

#include "core/io/files.h"
#include "core/pipeline/analyse.h"

#include <QJsonObject>

namespace nervure {

QByteArray recipeBytes(const Recipe& recipe);
/// Errors call the file `name`.
Recipe recipeFromJson(const QJsonObject& object, const std::string& name);
Recipe readRecipe(const Path& path);

} // namespace nervure

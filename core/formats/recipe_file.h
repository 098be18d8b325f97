#pragma once

#include "core/analysis/recipe.h"
#include "core/storage/files.h"

#include <QJsonObject>

namespace nervure {

QByteArray recipeBytes(const Recipe& recipe);
/// A saved recipe with other rejections. It goes on naming the version that made the results.
QByteArray withRejections(const Path& file, const Rejections& rejected);
/// A saved recipe without what it says of single images.
QByteArray commonPartOf(const Path& file);

/// Errors call the file `name`.
Recipe recipeFromJson(const QJsonObject& object, const std::string& name);
Recipe readRecipe(const Path& path);

} // namespace nervure

#pragma once

#include "core/io/files.h"
#include "core/pipeline/analyse.h"

namespace nervure {

QByteArray recipeBytes(const Recipe& recipe);
Recipe readRecipe(const Path& path);

} // namespace nervure

#pragma once

#include "core/analysis/recipe.h"
#include "core/results/image_result.h"

#include <QStringList>

namespace nervure {

/// How a batch was made, in English, as a start for a paper's methods.
QString methodsParagraph(const std::vector<ImageResult>& results, const Recipe& recipe);
} // namespace nervure

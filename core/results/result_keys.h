#pragma once

#include "core/analysis/stage_keys.h"
#include "core/results/image_result.h"

#include <QByteArray>

namespace nervure {

std::string digestOf(const QByteArray& bytes);

/// Of the traits in pixels, so that a new scale leaves it.
std::string digestOf(const LeafTable& leaves);

/// Keys that change with Nervure's version and with anything in a recipe that would change an image's results, and
/// with nothing else.
class ResultKeys {
public:
    /// The recipe must outlive this. Only its images may change meanwhile.
    explicit ResultKeys(const Recipe& recipe);

    std::string of(const std::string& pixelHash) const;
    /// Whether a result may stay beside those that the recipe gives. An accepted one always may, and is then marked as
    /// kept.
    bool letStay(ImageResult& result) const;

private:
    const Recipe& m_recipe;
    StageKeyMaker m_stages;
    Key m_outputs;
};

} // namespace nervure

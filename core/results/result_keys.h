#pragma once

#include "core/analysis/stage_keys.h"

#include <QByteArray>

namespace nervure {

std::string digestOf(const QByteArray& bytes);

/// Keys that change with Nervure's version and with anything in a recipe that would change an image's results, and
/// with nothing else.
class ResultKeys {
public:
    /// The recipe must outlive this. Only its images may change meanwhile.
    explicit ResultKeys(const Recipe& recipe);

    std::string of(const std::string& pixelHash) const;

private:
    const Recipe& m_recipe;
    StageKeyMaker m_stages;
    Key m_outputs;
};

} // namespace nervure

#pragma once

#include "core/traits/specimen.h"

#include <QWidget>

#include <optional>

namespace nervure::ui {

/// A leaf's name, and its own values in the project's columns or in a new one. Empty if cancelled.
std::optional<Specimen> askForOwnValues(QWidget* parent, int leaf, const std::vector<std::string>& columns,
                                        const Specimen& ofImage, const Specimen& ofLeaf);

/// Empty if cancelled.
std::optional<std::string> askWhyRejected(QWidget* parent, int leaf);

} // namespace nervure::ui

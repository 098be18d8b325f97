#pragma once

#include <QIcon>

namespace nervure::ui {

/// One of resources/icons, whose "currentColor" follows the theme. Null if there is none of that name.
QIcon iconNamed(const char* name);

} // namespace nervure::ui

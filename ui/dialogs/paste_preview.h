#pragma once

#include "core/project/specimens.h"

#include <QWidget>

namespace nervure::ui {

/// Shows the specimen columns as a paste would leave them. True if the user takes that.
bool confirmPaste(QWidget* parent, const SpecimenSheet& before, const SpecimenSheet& after,
                  const SpecimenSheet::Pasted& pasted);

} // namespace nervure::ui

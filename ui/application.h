#pragma once

class QApplication;

namespace nervure::ui {

/// The name, style and language that the window expects.
void setUpApplication(QApplication& application);

} // namespace nervure::ui

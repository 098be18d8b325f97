#pragma once

class QWidget;

namespace nervure::ui {

/// The version, the licence and how to cite.
void showAbout(QWidget* parent);

} // namespace nervure::ui

#pragma once

#include "ui/common/icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

// Small makers, so that every panel looks and behaves alike.
namespace nervure::ui {

/// Wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* heading(const QString& text);
/// A tinted box for something that needs the user's attention. Hidden while it has no text.
QLabel* noticeLabel();
/// The same, for what to do next.
QLabel* guideLabel();
void showNotice(QLabel* notice, const QString& text);

QCheckBox* checkBox(const QString& text, const QString& help, bool checked, const std::function<void(bool)>& toggled);
QComboBox* choiceBox(const char* name, const QString& accessibleName, const QStringList& choices = {});
QToolButton* buttonFor(QAction* action);
QLayout* rowOf(std::initializer_list<QWidget*> widgets);
/// One above another, with no margin.
QWidget* stacked(std::initializer_list<QWidget*> widgets);
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);
/// A heading that folds `contents` away, as it is at first.
QWidget* folded(const QString& title, QWidget* contents);

/// Scrolling a panel must not change the settings that pass under the mouse.
void ignoreWheel(QWidget* control);

} // namespace nervure::ui

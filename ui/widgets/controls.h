#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

// Small makers, so that every panel looks and behaves alike.
namespace nervure::ui {

QIcon iconNamed(const char* name);

/// Wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* heading(const QString& text);
/// A tinted box for something that needs the user's attention. Hidden while it has no text.
QLabel* noticeLabel();
void showNotice(QLabel* notice, const QString& text);

QCheckBox* checkBox(const QString& text, const QString& help, bool checked, const std::function<void(bool)>& toggled);
QToolButton* buttonFor(QAction* action);
QLayout* rowOf(std::initializer_list<QWidget*> widgets);
/// One above another, with no margin.
QWidget* stacked(std::initializer_list<QWidget*> widgets);
/// A heading that folds `contents` away, as it is at first.
QWidget* folded(const QString& title, QWidget* contents);

/// Scrolling a panel must not change the settings that pass under the mouse.
void ignoreWheel(QWidget* control);

} // namespace nervure::ui

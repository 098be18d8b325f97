#pragma once

#include <QTabBar>

namespace nervure::ui {

/// Tabs drawn as arrows, so that they read as an order of work.
class StepBar : public QTabBar {
public:
    explicit StepBar(const QStringList& names);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace nervure::ui

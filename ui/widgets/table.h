#pragma once

#include <QTableView>

namespace nervure::ui {

/// A table in the project's style, whose chosen cells can be copied into a spreadsheet.
class Table : public QTableView {
    Q_OBJECT

public:
    Table(const char* name, const QString& accessibleName);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace nervure::ui

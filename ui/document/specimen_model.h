#pragma once

#include "core/project/specimens.h"
#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace nervure::ui {

/// The user's own columns, with a row for each image. The rows are headed by the images' names.
class SpecimenModel : public QAbstractTableModel {
    Q_OBJECT

public:
    SpecimenModel(Document& document, QObject* parent);

    /// One undo step. If `change` throws, nothing has changed.
    void edit(const QString& undoText, const std::function<void(SpecimenSheet&)>& change);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();

    Document& m_document;
    ImageList m_images;
    std::vector<std::string> m_columns;
};

} // namespace nervure::ui

#include "core/project/project_images.h"
#include "ui/common/text.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>

namespace nervure::ui {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int scaledRole = Qt::UserRole + 1;

/// Puts a ruler after the name of an image whose scale is settled.
class ScaleMark final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int side = 16;
        const bool scaled = index.data(scaledRole).toBool();
        QStyleOptionViewItem name = option;
        name.rect.adjust(0, 0, scaled ? -side - 6 : 0, 0);
        QStyledItemDelegate::paint(painter, name, index);
        if (scaled)
            m_ruler.paint(painter, name.rect.right() + 4, name.rect.center().y() - side / 2, side, side);
    }

private:
    QIcon m_ruler = iconNamed("ruler");
};

class ImageListPanel final : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(ImageListPanel)
public:
    explicit ImageListPanel(Workspace& workspace) : m_workspace(workspace)
    {
        setObjectName("images");
        setAccessibleName(tr("Images"));
        setSelectionMode(ExtendedSelection);
        setTextElideMode(Qt::ElideMiddle);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setUniformItemSizes(true);
        setItemDelegate(new ScaleMark(this));
        setContextMenuPolicy(Qt::ActionsContextMenu);
        onChange(workspace.document, anyImageContent, this, [this] { refresh(); });
        connect(this, &QListWidget::itemSelectionChanged, this, [this] { publishSelection(); });
        connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item && !m_refreshing)
                m_workspace.document.setCurrentImage(item->data(idRole).toLongLong());
        });
    }

private:
    static void describe(QListWidgetItem& item, const ProjectImage& image)
    {
        const QString name = QString::fromStdString(image.source.name);
        const bool missing = isMissing(image);
        item.setText(name);
        item.setData(idRole, qint64{image.id});
        item.setIcon(iconNamed(missing ? "missing" : image.labels.empty() ? "unlabelled" : "labelled"));
        const QString state = missing ? tr("The file is missing.")
                                      : tr("Labelled pixels: %1.").arg(countText(image.labels.counts().total()));
        const QString scale = !image.scale                   ? tr("It has no scale.")
                              : image.scaleNeedsConfirming() ? tr("Its scale is unconfirmed.")
                                                             : scaleText(*image.scale);
        item.setData(scaledRole, hasSettledScale(image));
        item.setData(Qt::AccessibleDescriptionRole, state + ' ' + scale);
        item.setToolTip(tooltipOf(toQString(image.source.path)) + tooltipOf(state + ' ' + scale));
    }

    void refresh()
    {
        const QScopedValueRollback guard(m_refreshing, true);
        const ImageList& images = m_workspace.document.project().images;
        if (!std::ranges::equal(images, m_shown, {}, &ProjectImage::id, &ProjectImage::id)) {
            clear();
            m_shown.assign(images.size(), nullptr);
            addItems(QStringList(std::ssize(images)));
        }
        for (int row = 0; row < count(); ++row)
            if (std::exchange(m_shown[row], images[row]) != images[row])
                describe(*item(row), *images[row]);
        const auto current =
            static_cast<int>(std::ranges::find(images, m_workspace.document.currentImage()) - images.begin());
        if (current < count() && current != currentRow())
            setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
        publishSelection();
    }

    void publishSelection()
    {
        std::vector<int64_t> ids;
        for (const QListWidgetItem* item : selectedItems())
            ids.push_back(item->data(idRole).toLongLong());
        m_workspace.view.change([&](ViewOptions& options) { options.selectedImages = ids; });
    }

    Workspace& m_workspace;
    ImageList m_shown;
    bool m_refreshing = false;
};

} // namespace

QWidget* makeImageList(Workspace& workspace, const Actions& actions)
{
    auto* list = new ImageListPanel(workspace);
    list->addActions(
        {actions.images.typeScale, actions.exports.exportSelected, actions.images.relink, actions.images.removeImages});
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(buttonFor(actions.images.addImages));
    layout->addWidget(list);
    return panel;
}

} // namespace nervure::ui

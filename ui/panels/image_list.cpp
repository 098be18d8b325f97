#include "core/project/project_images.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QtWidgets>

#include <algorithm>

namespace nervure::ui {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int stateRole = Qt::UserRole + 1;
constexpr int needsWorkRole = Qt::UserRole + 2;

enum class Filter { All, NotDone, Done, Corrected, Flagged, Unscaled, Checks };

bool passes(Filter filter, const ProjectImage& image, bool isFlagged)
{
    const bool isDone = image.edits.isFinished();
    return std::array{true,         !isDone, isDone, image.edits.isCorrected(), isFlagged, !hasSettledScale(image),
                      image.isCheck}
        .at(static_cast<size_t>(filter));
}

/// A thumbnail, and beside it the name above a few words on how far the image is.
class ImageRow final : public QStyledItemDelegate {
public:
    ImageRow(Workspace& workspace, QObject* parent) : QStyledItemDelegate(parent), m_workspace(workspace) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ImageRef image = m_workspace.document.project().find(index.data(idRole).toLongLong());
        if (!image)
            return;
        painter->save();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen)
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect frame =
            QRect(option.rect.topLeft(), QSize(option.rect.height(), option.rect.height())).adjusted(2, 2, -2, -2);
        if (const QImage picture = m_workspace.thumbnails.of(image); !picture.isNull()) {
            QRect place({}, picture.size().scaled(frame.size(), Qt::KeepAspectRatio));
            place.moveCenter(frame.center());
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawImage(place, picture);
        }
        const int line = option.fontMetrics.height();
        const QRect name(frame.right() + 6, frame.top() + 2, option.rect.right() - frame.right() - 8, line);
        const QIcon mark = index.data(Qt::DecorationRole).value<QIcon>();
        mark.paint(painter, name.left(), name.bottom() + 2, line - 2, line - 2, Qt::AlignCenter,
                   chosen ? QIcon::Selected : QIcon::Normal);
        const QRect state = name.translated(0, line).adjusted(mark.isNull() ? 0 : line + 1, 0, 0, 0);
        painter->setPen(option.palette.color(chosen ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(name, Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, name.width()));
        if (!chosen)
            painter->setPen(index.data(needsWorkRole).toBool() ? warningColour(option.palette)
                                                               : option.palette.color(QPalette::PlaceholderText));
        painter->drawText(
            state, Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data(stateRole).toString(), Qt::ElideRight, state.width()));
        painter->restore();
    }

private:
    Workspace& m_workspace;
};

class ImageListPanel final : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(ImageListPanel)
public:
    explicit ImageListPanel(Workspace& workspace) : m_workspace(workspace)
    {
        setObjectName("images");
        setAccessibleName(tr("Images"));
        setSelectionMode(ExtendedSelection);

        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setUniformItemSizes(true);
        setItemDelegate(new ImageRow(workspace, this));
        setContextMenuPolicy(Qt::ActionsContextMenu);
        onChange(workspace.document, anyImageContent | Change::Settings | Change::Model, this, [this] { refresh(); });
        connect(&workspace.survey, &Survey::changed, this, [this] { refresh(); });
        connect(&workspace.thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
        connect(this, &QListWidget::itemSelectionChanged, this, [this] { publishSelection(); });
        connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item && !m_refreshing)
                m_workspace.document.setCurrentImage(item->data(idRole).toLongLong());
        });
    }

    void setFilter(Filter filter)
    {
        m_filter = filter;
        if (filter == Filter::Flagged && !m_workspace.survey.busy())
            m_workspace.survey.measureTheRest();
        refresh();
    }

private:
    static void describe(QListWidgetItem& item, const ProjectImage& image, const std::vector<Flag>& flags)
    {
        const bool missing = isMissing(image);
        const bool isDone = image.edits.isFinished();
        const auto doneLeaves = static_cast<int>(std::ranges::count_if(image.edits.notes, &LeafNote::isDone));
        const auto wordIf = [](bool holds, const QString& word) { return holds ? word : QString(); };
        QStringList words{wordIf(missing, tr("missing")),
                          isDone ? (doneLeaves > 0 ? tr("done") : tr("rejected"))
                                 : wordIf(doneLeaves > 0, tr("%1 done").arg(doneLeaves)),
                          wordIf(!flags.empty(), tr("flagged")),
                          wordIf(!hasSettledScale(image), image.scale ? tr("unsure scale") : tr("no scale")),
                          wordIf(image.edits.isCorrected(), tr("corrected")),
                          wordIf(image.isCheck, tr("check")),
                          wordIf(!image.labels.empty(), tr("labelled"))};
        words.removeAll(QString());
        item.setText(QString::fromStdString(image.source.name));
        item.setData(idRole, qint64{image.id});
        item.setData(stateRole, words.join(", "));
        item.setData(needsWorkRole, missing || !hasSettledScale(image) || (!isDone && !flags.empty()));
        item.setIcon(missing ? iconNamed("missing") : isDone ? iconNamed("done") : QIcon());

        QStringList details{missing ? tr("The file is missing.")
                                    : tr("Labelled pixels: %1.").arg(countText(image.labels.counts().total())),
                            !image.scale                   ? tr("It has no scale.")
                            : image.scaleNeedsConfirming() ? tr("Its scale is unconfirmed.")
                                                           : scaleText(*image.scale) + '.'};
        for (const Flag& flag : flags)
            details << translated(flag.reason);
        item.setData(Qt::AccessibleDescriptionRole, words.join(", ") + ". " + details.join(' '));
        item.setToolTip(tooltipOf(toQString(image.source.path)) + tooltipOf(words.join(", ")) +
                        tooltipOf(details.join(' ')));
    }

    void refresh()
    {
        const QScopedValueRollback guard(m_refreshing, true);
        const ImageList& images = m_workspace.document.project().images;
        if (!std::ranges::equal(images, m_shown, {}, &ProjectImage::id, &ProjectImage::id)) {
            clear();
            m_shown.assign(images.size(), nullptr);
            m_flagCounts.assign(images.size(), 0);
            addItems(QStringList(std::ssize(images)));
        }
        const std::vector<std::vector<Flag>> flags = m_workspace.survey.flags();
        std::set<int64_t> unlisted;
        for (int row = 0; row < count(); ++row) {
            const bool isOther = std::exchange(m_shown[row], images[row]) != images[row];
            if (std::exchange(m_flagCounts[row], flags[row].size()) != flags[row].size() || isOther)
                describe(*item(row), *images[row], flags[row]);
            if (!passes(m_filter, *images[row], !flags[row].empty()))
                unlisted.insert(images[row]->id);
            // The image on show stays in the list while it is being put right.
            setRowHidden(row, unlisted.contains(images[row]->id) && images[row] != m_workspace.document.currentImage());
        }
        m_workspace.view.change([&](ViewOptions& options) { options.unlistedImages = unlisted; });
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
            if (!item->isHidden())
                ids.push_back(item->data(idRole).toLongLong());
        m_workspace.view.change([&](ViewOptions& options) { options.selectedImages = ids; });
    }

    Workspace& m_workspace;
    ImageList m_shown;
    std::vector<size_t> m_flagCounts;
    Filter m_filter = Filter::All;
    bool m_refreshing = false;
};

} // namespace

QWidget* makeImageList(Workspace& workspace, const Actions& actions)
{
    auto* list = new ImageListPanel(workspace);
    list->addActions({actions.images.readRulers, actions.images.typeScale, actions.finish.keepAsCheck,
                      actions.exports.exportSelected, actions.images.relink, actions.images.removeImages});
    QComboBox* filter =
        choiceBox("imageFilter", ImageListPanel::tr("Show"),
                  {ImageListPanel::tr("All images"), ImageListPanel::tr("Not done"), ImageListPanel::tr("Done"),
                   ImageListPanel::tr("Corrected"), ImageListPanel::tr("Flagged"),
                   ImageListPanel::tr("With no sure scale"), ImageListPanel::tr("Checks")});
    QObject::connect(filter, &QComboBox::currentIndexChanged, list,
                     [list](int index) { list->setFilter(static_cast<Filter>(index)); });
    QObject::connect(&workspace.document, &Document::replaced, filter, [filter] { filter->setCurrentIndex(0); });
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(buttonFor(actions.images.addImages));
    layout->addWidget(filter);
    layout->addWidget(list);
    return panel;
}

} // namespace nervure::ui

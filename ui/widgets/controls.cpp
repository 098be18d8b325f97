#include "ui/widgets/controls.h"

#include "ui/text.h"

#include <QEvent>

namespace nervure::ui {
namespace {

class WheelBlocker final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

QIcon iconNamed(const char* name)
{
    return QIcon(QString(":/icons/%1.svg").arg(name));
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* heading(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

QLabel* noticeLabel()
{
    QLabel* label = plainLabel();
    label->setStyleSheet("QLabel { background: #fff3cd; color: #3d3000; border-radius: 4px; padding: 6px; }");
    label->hide();
    return label;
}

void showNotice(QLabel* notice, const QString& text)
{
    notice->setText(text);
    notice->setVisible(!text.isEmpty());
}

QCheckBox* checkBox(const QString& text, const QString& help, bool checked, const std::function<void(bool)>& toggled)
{
    auto* box = new QCheckBox(text);
    box->setToolTip(tooltipOf(help));
    box->setChecked(checked);
    QObject::connect(box, &QCheckBox::toggled, box, toggled);
    return box;
}

QWidget* stacked(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return holder;
}

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setMinimumHeight(28);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget, 1);
    return row;
}

QWidget* folded(const QString& title, QWidget* contents)
{
    auto* header = new QToolButton;
    header->setText(title);
    header->setCheckable(true);
    header->setAutoRaise(true);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setIconSize({10, 10});
    header->setArrowType(Qt::RightArrow);
    QObject::connect(header, &QToolButton::toggled, contents, [=](bool open) {
        header->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        contents->setVisible(open);
    });
    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->addWidget(header);
    layout->addWidget(contents);
    contents->hide();
    return section;
}

void ignoreWheel(QWidget* control)
{
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelBlocker(control));
}

} // namespace nervure::ui

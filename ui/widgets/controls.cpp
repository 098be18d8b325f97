#include "ui/widgets/controls.h"

#include "ui/common/text.h"

#include <QEvent>
#include <QPainter>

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

/// The tint is see-through, so that it suits any theme.
class TintedLabel final : public QLabel {
public:
    explicit TintedLabel(QColor tint) : m_tint(tint)
    {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMargin(7);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_tint);
        painter.drawRoundedRect(rect(), 4, 4);
        painter.end();
        QLabel::paintEvent(event);
    }

private:
    QColor m_tint;
};

} // namespace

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
    return new TintedLabel({255, 193, 7, 58});
}

QLabel* guideLabel()
{
    return new TintedLabel({60, 165, 100, 48});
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

QComboBox* choiceBox(const char* name, const QString& accessibleName, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(choices);
    ignoreWheel(box);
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

QWidget* sideBySide(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    holder->setLayout(rowOf(widgets));
    holder->layout()->setContentsMargins({});
    return holder;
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

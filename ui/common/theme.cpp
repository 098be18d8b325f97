#include "ui/common/theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace nervure::ui {
namespace {

struct Shades {
    QRgb window, base, alternateBase, button, text, faintText, highlight, link;
};

constexpr Shades light{0xf2f3f1, 0xffffff, 0xf5f7f4, 0xf4f5f3, 0x202326, 0x8b9096, 0x2b7549, 0x0a62a3};
constexpr Shades dark{0x2c2f33, 0x1f2124, 0x272a2e, 0x3b3f44, 0xe8eaed, 0x858b92, 0x31814f, 0x7cc0f2};

bool isDark(const QPalette& palette)
{
    return palette.base().color().lightness() < 128;
}

class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        // Qt's pictures on OK and Cancel match none of ours, and etched text is hard to read on a dark ground.
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // On a dark ground, Fusion's empty check box, pressed tool and focus can hardly be seen.
        const bool focused = element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange);
        const bool pressed = element == PE_PanelButtonTool && option->state.testFlag(State_On);
        if (!isDark(option->palette) || !(focused || pressed || element == PE_IndicatorCheckBox))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QColor(focused || pressed ? dark.link : dark.faintText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter->restore();
    }
};

} // namespace

QStyle* makeStyle()
{
    return new Style;
}

QPalette paletteOf(Theme theme)
{
    if (theme == Theme::System)
        return {};
    const Shades& shades = theme == Theme::Dark ? dark : light;
    QPalette palette(QColor(shades.button), QColor(shades.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faintText);
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternateBase);
    palette.setColor(QPalette::PlaceholderText, QColor(shades.faintText).lighter(theme == Theme::Dark ? 120 : 75));
    palette.setColor(QPalette::Highlight, shades.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    return palette;
}

QColor warningColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(255, 175, 95) : QColor(175, 75, 0);
}

} // namespace nervure::ui

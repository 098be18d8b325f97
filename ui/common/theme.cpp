#include "ui/common/theme.h"

namespace nervure::ui {
namespace {

struct Shades {
    QRgb window, base, alternateBase, button, text, faintText, highlight, link;
};

constexpr Shades light{0xf2f3f1, 0xffffff, 0xf5f7f4, 0xf4f5f3, 0x202326, 0x8b9096, 0x2b7549, 0x0a62a3};
constexpr Shades dark{0x2c2f33, 0x1f2124, 0x272a2e, 0x3b3f44, 0xe8eaed, 0x858b92, 0x31814f, 0x7cc0f2};

} // namespace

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
    return palette.base().color().lightness() < 128 ? QColor(255, 175, 95) : QColor(175, 75, 0);
}

} // namespace nervure::ui

#include "ui/common/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace nervure::ui {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

std::pair<double, QString> unitFor(double um)
{
    return um >= 1e4   ? std::pair(1e4, Text::tr("cm"))
           : um >= 1e3 ? std::pair(1e3, Text::tr("mm"))
                       : std::pair(1.0, Text::tr("µm"));
}

} // namespace

double roundedToDigits(double value, int significantDigits)
{
    return QString::number(value, 'g', significantDigits).toDouble();
}

std::optional<double> typedNumber(const QString& text)
{
    static const QRegularExpression plain(R"(^-?(\d+[.,]?\d*|[.,]\d+)$)");
    static const QRegularExpression likeThousands(R"(^-?[1-9]\d{0,2}[.,]\d{3}$)");
    QString number = text.trimmed();
    if (!plain.match(number).hasMatch()) {
        // The locale may have digits of its own.
        QLocale locale;
        locale.setNumberOptions(QLocale::RejectGroupSeparator);
        bool valid = false;
        const double value = locale.toDouble(number, &valid);
        return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }
    if (likeThousands.match(number).hasMatch() && !number.contains(QLocale().decimalPoint()))
        return std::nullopt;
    return number.replace(',', '.').toDouble();
}

QString countText(int64_t count)
{
    return QLocale().toString(qlonglong{count});
}

QString numberText(double value, int significantDigits)
{
    const bool wouldNeedExponent = std::abs(value) >= std::pow(10, significantDigits) - 0.5;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return wouldNeedExponent ? locale.toString(value, 'f', 0) : locale.toString(value, 'g', significantDigits);
}

QString percentText(double share, int decimals)
{
    return Text::tr("%1%").arg(QLocale().toString(100 * share, 'f', decimals));
}

QString lengthText(double um)
{
    const auto [umPerUnit, unit] = unitFor(um);
    return numberText(um / umPerUnit, 3) + ' ' + unit;
}

QString sizeText(double widthPx, double heightPx, const std::optional<Scale>& scale)
{
    if (!scale)
        return Text::tr("%1 × %2 px").arg(countText(std::lround(widthPx)), countText(std::lround(heightPx)));
    const auto [umPerUnit, unit] = unitFor(std::max(widthPx, heightPx) * scale->umPerPx);
    const double unitsPerPx = scale->umPerPx / umPerUnit;
    return Text::tr("%1 × %2 %3").arg(numberText(widthPx * unitsPerPx, 3), numberText(heightPx * unitsPerPx, 3), unit);
}

QString durationText(double seconds)
{
    return seconds < 90     ? Text::tr("%1 s").arg(std::lround(seconds))
           : seconds < 5400 ? Text::tr("%1 min").arg(std::lround(seconds / 60))
                            : Text::tr("%1 h").arg(numberText(seconds / 3600, 3));
}

QString methodName(Method method)
{
    return translated(infoOf(method).name.label);
}

QString scaleText(const Scale& scale)
{
    return Text::tr("%1 µm per pixel (%2 dpi)").arg(numberText(scale.umPerPx), numberText(scale.dpi()));
}

QString scaleSourceText(ScaleSource source)
{
    switch (source) {
    case ScaleSource::Dpi:
        return Text::tr("From the file's dpi tag");
    case ScaleSource::ImageJ:
        return Text::tr("From the file's ImageJ calibration");
    case ScaleSource::Ome:
        return Text::tr("From the file's OME calibration");
    case ScaleSource::Ruler:
        return Text::tr("Measured on a ruler");
    case ScaleSource::RulerFound:
        return Text::tr("Read from the ruler, whose ticks are marked");
    case ScaleSource::Typed:
        break;
    }
    return Text::tr("Typed in");
}

QString tooltipOf(const QString& text)
{
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

} // namespace nervure::ui

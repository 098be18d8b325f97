#include "core/codecs/calibration.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace nervure {
namespace {

constexpr double umPerCm = 1e4;

bool nearlyEqual(double a, double b)
{
    return std::abs(a - b) <= 0.002 * std::abs(b);
}

/// What programs write when they know nothing, as it is or after other programs have passed it on.
bool isPlaceholder(const Scale& scale)
{
    // No scanner goes below 50 dpi, but a person may calibrate a coarser photograph.
    const bool isTag = scale.source == ScaleSource::Dpi;
    const double leastDpi = isTag ? 48 : 10;
    const double perCm = umPerCm / scale.umPerPx;
    const auto standsFor = [&](double dpi) {
        // JPEG holds whole dots per centimetre or inch, and some converters change the unit but not the number.
        const auto roundsTo = [&](double wholePerCm) {
            return nearlyEqual(perCm, wholePerCm) || nearlyEqual(scale.dpi(), std::floor(2.54 * wholePerCm)) ||
                   nearlyEqual(scale.dpi(), std::round(2.54 * wholePerCm));
        };
        return nearlyEqual(scale.dpi(), dpi) || roundsTo(std::floor(dpi / 2.54)) || roundsTo(std::round(dpi / 2.54)) ||
               (isTag && nearlyEqual(perCm, dpi));
    };
    return scale.dpi() < leastDpi || nearlyEqual(scale.mmPerPx(), 1) ||
           std::ranges::any_of(std::array{72.0, 96.0}, standsFor);
}

/// The unit that the numbers are in, where the tag says centimetres and ImageJ's description says another. 0 if that
/// cannot be told.
double unitOverCentimetreTag(const QString& named, double perUnit)
{
    // Programs that write this mean the tag's unit, and ImageJ reads it so.
    if (named == "um")
        return umPerCm;
    const auto believable = [&](double umPerUnit) {
        constexpr double finestUmPerPx = 0.02;
        constexpr double coarsestUmPerPx = 2000;
        return umPerUnit / perUnit >= finestUmPerPx && umPerUnit / perUnit <= coarsestUmPerPx;
    };
    const double umPerNamed = umPerNamedUnit(named);
    if (umPerNamed == 0 || believable(umPerNamed) == believable(umPerCm))
        return 0;
    return believable(umPerCm) ? umPerCm : umPerNamed;
}

} // namespace

double umPerResolutionUnit(int unit)
{
    return unit == 2 ? Scale::umPerInch : unit == 3 ? umPerCm : 0;
}

double umPerNamedUnit(const QString& unit)
{
    // ImageJ escapes the micro sign, or writes it in Latin-1, which is not UTF-8.
    static const QRegularExpression micro("^(\u00b5|\u03bc|\ufffd|\\\\u00b5|\\\\u03bc)");
    static const QRegularExpression metres("met(er|re)s?$");
    static const QHash<QString, double> units{{"nm", 1e-3},
                                              {"nanom", 1e-3},
                                              {"um", 1},
                                              {"microm", 1},
                                              {"micron", 1},
                                              {"microns", 1},
                                              {"mm", 1e3},
                                              {"millim", 1e3},
                                              {"cm", umPerCm},
                                              {"centim", umPerCm},
                                              {"dm", 1e5},
                                              {"decim", 1e5},
                                              {"m", 1e6},
                                              {"in", Scale::umPerInch},
                                              {"inch", Scale::umPerInch},
                                              {"inches", Scale::umPerInch}};
    return units.value(unit.trimmed().toLower().replace(micro, "u").replace(metres, "m"));
}

QString imageJField(const QString& description, const QString& key)
{
    const qsizetype line = description.startsWith("ImageJ=") ? description.indexOf('\n' + key + '=') : -1;
    return line < 0 ? QString() : description.mid(line + key.size() + 2).section('\n', 0, 0).trimmed();
}

std::optional<Scale> statedScale(double xUmPerPx, double yUmPerPx, ScaleSource source)
{
    const Scale scale{xUmPerPx, source};
    return scale.plausible() && nearlyEqual(yUmPerPx, xUmPerPx) && !isPlaceholder(scale) ? std::optional(scale)
                                                                                         : std::nullopt;
}

std::optional<Scale> scaleOf(const Calibration& calibration)
{
    const auto& [xPerUnit, yPerUnit, umPerTagUnit, description, fromCamera] = calibration;
    if (xPerUnit <= 0 || yPerUnit <= 0)
        return std::nullopt;
    const QString named = imageJField(description, "unit");
    if (named.isEmpty())
        return fromCamera ? std::nullopt
                          : statedScale(umPerTagUnit / xPerUnit, umPerTagUnit / yPerUnit, ScaleSource::Dpi);

    double xUnit = umPerNamedUnit(named);
    // ImageJ passes a dpi tag on as a calibration in inches or centimetres.
    if (fromCamera && (xUnit == Scale::umPerInch || xUnit == umPerCm))
        return std::nullopt;
    const QString namedForY = imageJField(description, "yunit");
    const double yOverX = namedForY.isEmpty() ? 1 : umPerNamedUnit(namedForY) / xUnit;
    if (umPerTagUnit == umPerCm && xUnit != umPerCm)
        xUnit = unitOverCentimetreTag(named, xPerUnit);
    return statedScale(xUnit / xPerUnit, xUnit * yOverX / yPerUnit, ScaleSource::ImageJ);
}

} // namespace nervure

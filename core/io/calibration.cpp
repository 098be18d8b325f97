#include "core/io/calibration.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <cmath>

namespace nervure {
namespace {

bool nearlyEqual(double a, double b)
{
    return std::abs(a - b) <= 0.002 * std::abs(b);
}

double umPerNamedUnit(const QString& unit)
{
    // ImageJ escapes the micro sign, or writes it in Latin-1, which is not UTF-8.
    static const QHash<QString, double> units{{"nm", 1e-3},
                                              {"um", 1},
                                              {"\u00b5m", 1},
                                              {"\u03bcm", 1},
                                              {"\\u00b5m", 1},
                                              {"\ufffdm", 1},
                                              {"micron", 1},
                                              {"microns", 1},
                                              {"micrometer", 1},
                                              {"micrometre", 1},
                                              {"mm", 1e3},
                                              {"cm", 1e4},
                                              {"m", 1e6},
                                              {"meter", 1e6},
                                              {"in", Scale::umPerInch},
                                              {"inch", Scale::umPerInch},
                                              {"inches", Scale::umPerInch}};
    return units.value(unit.trimmed().toLower());
}

std::optional<Scale> squareScale(double xUmPerPx, double yUmPerPx, ScaleSource source)
{
    const Scale scale{xUmPerPx, source};
    return scale.plausible() && nearlyEqual(yUmPerPx, xUmPerPx) ? std::optional(scale) : std::nullopt;
}

// What programs write when they know nothing. 25.4 is one pixel a millimetre.
bool isPlaceholder(const Scale& scale)
{
    return std::ranges::any_of(std::array{1.0, 25.4, 72.0, 96.0},
                               [&](double dpi) { return nearlyEqual(scale.dpi(), dpi); });
}

/// The scale of each image that an OME document calibrates.
std::vector<std::optional<Scale>> omeScales(const QString& description)
{
    std::vector<std::optional<Scale>> scales;
    QXmlStreamReader xml(description);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"Pixels")
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto sizeUm = [&](const QString& key) {
            const QString unit = attributes.value(key + "Unit").toString();
            return attributes.value(key).toDouble() * (unit.isEmpty() ? 1 : umPerNamedUnit(unit));
        };
        const double x = sizeUm("PhysicalSizeX");
        const double y = attributes.hasAttribute("PhysicalSizeY") ? sizeUm("PhysicalSizeY") : x;
        if (attributes.hasAttribute("PhysicalSizeX"))
            scales.push_back(squareScale(x, y, ScaleSource::Ome));
    }
    return scales;
}

} // namespace

std::optional<Scale> scaleOf(const Calibration& calibration)
{
    if (const auto scales = omeScales(calibration.description); !scales.empty())
        return std::ranges::count(scales, scales.front()) == std::ssize(scales) ? scales.front() : std::nullopt;

    double umPerUnit = calibration.umPerUnit;
    ScaleSource source = ScaleSource::Dpi;
    static const QRegularExpression unitLine("^unit=(.*)$", QRegularExpression::MultilineOption);
    if (const auto unit = unitLine.match(calibration.description);
        calibration.description.startsWith("ImageJ=") && unit.hasMatch()) {
        umPerUnit = umPerNamedUnit(unit.captured(1));
        source = ScaleSource::ImageJ;
    }
    if (calibration.xPerUnit <= 0 || calibration.yPerUnit <= 0)
        return std::nullopt;
    const auto scale = squareScale(umPerUnit / calibration.xPerUnit, umPerUnit / calibration.yPerUnit, source);
    // ImageJ passes a dpi tag on as a calibration in inches.
    const bool isDpiTag = source == ScaleSource::Dpi || umPerUnit == Scale::umPerInch;
    return scale && isDpiTag && (calibration.fromCamera || isPlaceholder(*scale)) ? std::nullopt : scale;
}

} // namespace nervure

#include "core/figures/roc_figure.h"

#include "core/formats/csv_table.h"

#include <QPointF>
#include <QString>

namespace nervure {
namespace {

constexpr double widestFalseRate = 0.25;

QPointF placeOf(const Rates& rates)
{
    return {70 + 500 * rates.falsePositive / widestFalseRate, 370 - 350 * rates.truePositive};
}

QString textAt(QPointF place, const char* anchor, const QString& text)
{
    return QString("<text x='%1' y='%2' text-anchor='%3'>%4</text>\n")
        .arg(place.x())
        .arg(place.y())
        .arg(anchor, text.toHtmlEscaped());
}

} // namespace

QByteArray rocCsv(const std::vector<RocCurve>& curves)
{
    CsvTable table({"method", "false_positive_rate", "true_positive_rate"});
    for (const RocCurve& curve : curves)
        for (const Rates& rates : curve.points)
            table.addRow({CsvCell::text(infoOf(curve.method).name.key), CsvCell::number(rates.falsePositive),
                          CsvCell::number(rates.truePositive)});
    return table.bytes();
}

QByteArray rocSvg(const std::vector<RocCurve>& curves)
{
    constexpr std::array styles{"stroke='#0072b2'", "stroke='#009e73' stroke-dasharray='2 3'",
                                "stroke='#d55e00' stroke-dasharray='8 4'",
                                "stroke='#cc79a7' stroke-dasharray='8 3 2 3'"};
    QString svg =
        "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='420' font-family='sans-serif' font-size='13'>\n"
        "<rect width='600' height='420' fill='white'/>\n"
        "<clipPath id='axes'><rect x='70' y='20' width='500' height='350'/></clipPath>\n"
        "<rect x='70' y='20' width='500' height='350' fill='none' stroke='grey'/>\n"
        "<text transform='translate(22 195) rotate(-90)' text-anchor='middle'>True positive rate</text>\n" +
        textAt({320, 410}, "middle", "False positive rate");
    for (int tick = 0; tick <= 5; ++tick) {
        const double share = tick / 5.0;
        svg += textAt(placeOf({0, share * widestFalseRate}) + QPointF(0, 18), "middle",
                      QString::number(share * widestFalseRate)) +
               textAt(placeOf({share, 0}) + QPointF(-7, 4), "end", QString::number(share));
    }
    for (size_t i = 0; i < curves.size(); ++i) {
        QString points;
        for (const Rates& rates : curves[i].points)
            points += QString("%1,%2 ").arg(placeOf(rates).x()).arg(placeOf(rates).y());
        const double legendY = 295 + 20 * static_cast<double>(i);
        svg += QString("<g fill='none' stroke-width='2' %1><polyline clip-path='url(#axes)' points='%2'/><path d='M410 "
                       "%3h35'/></g>\n")
                   .arg(styles.at(i % styles.size()), points)
                   .arg(legendY) +
               textAt({452, legendY + 4}, "start", infoOf(curves[i].method).name.label);
    }
    return (svg + "</svg>\n").toUtf8();
}

} // namespace nervure

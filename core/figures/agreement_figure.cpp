#include "core/figures/agreement_figure.h"

#include "core/figures/vein_drawing.h"
#include "core/formats/csv_table.h"
#include "core/formats/file_kind.h"
#include "core/image/colour_maps.h"

namespace nervure {
namespace {

constexpr int panelSide = 340;
constexpr auto number = XmlWriter::number;

void addPanel(XmlWriter& svg, const ColumnInfo& column, const TraitAgreement& agreement, const char* person)
{
    const cv::Rect2d axes(70, 45, 245, 245);
    double most = 0;
    for (const TraitAgreement::Point& point : agreement.points)
        most = std::max({most, point.person, point.found});
    const double step = most > 0 ? roundNumberUpTo(most / 2.5) : 1;
    const int steps = cvFloor(most / step) + 1;
    const auto xOf = [&](double value) { return axes.x + axes.width * value / (steps * step); };
    const auto yOf = [&](double value) { return axes.br().y - axes.height * value / (steps * step); };
    const auto text = [&](cv::Point2d at, const char* anchor, const QString& words) {
        svg.add("text", {{"x", number(at.x)}, {"y", number(at.y)}, {"text-anchor", anchor}}, words);
    };
    svg.add("path", {{"d", QString("M%1 %2v%3h%4").arg(axes.x).arg(axes.y).arg(axes.height).arg(axes.width)},
                     {"fill", "none"},
                     {"stroke", "black"}});
    svg.add("path", {{"d", QString("M%1 %2l%3 -%4").arg(axes.x).arg(axes.br().y).arg(axes.width).arg(axes.height)},
                     {"stroke", "grey"},
                     {"stroke-dasharray", "4 3"}});
    for (int tick = 0; tick <= steps; ++tick) {
        const double value = tick * step;
        svg.add("path",
                {{"d", QString("M%1 %2v4M%3 %4h-4").arg(xOf(value)).arg(axes.br().y).arg(axes.x).arg(yOf(value))},
                 {"stroke", "black"}});
        text({xOf(value), axes.br().y + 17}, "middle", number(value));
        text({axes.x - 7, yOf(value) + 4}, "end", number(value));
    }
    for (const TraitAgreement::Point& point : agreement.points)
        svg.add("circle", {{"cx", number(xOf(point.person))},
                           {"cy", number(yOf(point.found))},
                           {"r", "3.5"},
                           {"fill", svgColour(colours::blue)},
                           {"fill-opacity", "0.7"}});

    const QString symbol = column.symbol(agreement.inMm);
    const cv::Point2d middle = (axes.tl() + axes.br()) / 2;
    text({middle.x, 18}, "middle", column.label + (symbol.isEmpty() ? "" : " (" + symbol + ')'));
    text({middle.x, 34}, "middle",
         QString::asprintf("n = %zu", agreement.points.size()) +
             (agreement.bias ? QString::asprintf(", bias %+.1f%%", 100 * *agreement.bias) : "") +
             (agreement.concordance ? QString::asprintf(", concordance %.2f", *agreement.concordance) : ""));
    text({middle.x, axes.br().y + 36}, "middle", person);
    svg.add("text", {{"transform", QString("translate(18 %1) rotate(-90)").arg(middle.y)}, {"text-anchor", "middle"}},
            "Nervure");
}

} // namespace

QByteArray agreementCsv(std::span<const TraitPair> pairs)
{
    CsvTable table({agreementColumns.begin(), agreementColumns.end()});
    for (size_t trait = 0; trait < mainTraitFields.size(); ++trait) {
        const TraitAgreement agreement = TraitAgreement::of(pairs, trait);
        for (const auto& [pair, person, found] : agreement.points)
            table.addRow({CsvCell::text(pairs[pair].image), CsvCell::count(pairs[pair].leaf),
                          CsvCell::text(mainColumn(trait).name(agreement.inMm)), CsvCell::number(person),
                          CsvCell::number(found),
                          person > 0 ? CsvCell::number(100 * (found / person - 1)) : CsvCell{}});
    }
    return table.bytes();
}

QByteArray agreementSvg(std::span<const TraitPair> pairs)
{
    std::vector<std::pair<size_t, TraitAgreement>> panels;
    for (size_t trait = 0; trait < mainTraitFields.size(); ++trait)
        if (TraitAgreement agreement = TraitAgreement::of(pairs, trait); !agreement.points.empty())
            panels.emplace_back(trait, std::move(agreement));
    const int count = static_cast<int>(panels.size());
    const cv::Size size(panelSide * std::min(count, 2), panelSide * ((count + 1) / 2));
    const char* person =
        std::ranges::any_of(pairs, &TraitPair::isCorrected) ? "Person, correcting Nervure's veins" : "Person";
    XmlWriter svg;
    openSvg(svg, number(size.width / 4.0) + "mm", number(size.height / 4.0) + "mm", size);
    svg.add("desc", {}, plotMark);
    svg.add("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
    for (int place = 0; const auto& [trait, agreement] : panels) {
        const auto [row, column] = std::div(place++, 2);
        svg.open("g", {{"transform", QString("translate(%1 %2)").arg(column * panelSide).arg(row * panelSide)},
                       {"font-family", "sans-serif"},
                       {"font-size", "12"}});
        addPanel(svg, mainColumn(trait), agreement, person);
        svg.close();
    }
    return svg.finish();
}

} // namespace nervure

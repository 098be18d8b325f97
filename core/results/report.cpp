#include "core/results/report.h"

#include "core/formats/xml_writer.h"
#include "core/results/methods_text.h"
#include "core/traits/histogram.h"

namespace nervure {
namespace {

/// More would make a page too heavy to open or to send.
constexpr size_t mostListed = 500;

constexpr const char* head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Nervure report</title>
<style>
body { font: 15px/1.45 sans-serif; color: #222; background: white; max-width: 1120px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 1.6em; border-bottom: 1px solid #ddd }
.plots, .images { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)) }
.images { grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); font-size: 13px }
figure { margin: 0; break-inside: avoid; overflow-wrap: anywhere }
figure p { margin: 3px 0 }
img { width: 100%; height: 200px; object-fit: contain; background: #eee }
.rejected img { opacity: 0.35 }
.flag { color: #a34700 }
td, th { text-align: left; vertical-align: top; padding: 3px 16px 3px 0; overflow-wrap: anywhere }
</style></head><body>
<h1>Nervure report</h1>
)";

QString escaped(const std::string& text)
{
    return QString::fromStdString(text).toHtmlEscaped();
}

QString element(const char* name, const QString& html)
{
    return QString("<") + name + '>' + html + "</" + name + ">\n";
}

QString histogramSvg(const std::vector<Weighted>& values)
{
    const auto number = [](double value) { return QString::number(value, 'g', 5); };
    const Histogram bins = Histogram::of(values);
    const double most = std::ranges::max(bins.weights);
    const cv::Rect2d axes(36, 8, 240, 112);
    const double width = axes.width / static_cast<double>(bins.weights.size());
    XmlWriter svg(false);
    svg.open("svg", {{"viewBox", "0 0 300 140"}, {"role", "img"}, {"aria-label", "Histogram"}, {"font-size", "10"}});
    const size_t labelled = 1 + bins.weights.size() / 5;
    for (size_t bin = 0; bin <= bins.weights.size(); ++bin) {
        const double x = axes.x + static_cast<double>(bin) * width;
        if (const double height = bin < bins.weights.size() ? axes.height * bins.weights[bin] / most : 0; height > 0)
            svg.add("rect", {{"x", number(x)},
                             {"y", number(axes.br().y - height)},
                             {"width", number(0.94 * width)},
                             {"height", number(height)},
                             {"fill", "#0072b2"}});
        if (bin % labelled == 0)
            svg.add("text", {{"x", number(x)}, {"y", number(axes.br().y + 14)}, {"text-anchor", "middle"}},
                    QString::number(bins.edge(bin), 'g', 7));
    }
    svg.add("path", {{"d", QString("M%1 %2v%3h%4").arg(axes.x).arg(axes.y).arg(axes.height).arg(axes.width)},
                     {"fill", "none"},
                     {"stroke", "#888"}});
    svg.add("text", {{"x", number(axes.x - 4)}, {"y", number(axes.y + 7)}, {"text-anchor", "end"}},
            QString::number(most, 'f', 0));
    svg.add("text", {{"x", number(axes.x - 4)}, {"y", number(axes.br().y)}, {"text-anchor", "end"}}, "0");
    return svg.finish();
}

QString plotsOf(const std::vector<ImageResult>& results)
{
    const bool inMm =
        std::ranges::any_of(results, [](const ImageResult& result) { return result.scale && !result.failed(); });
    QString plots;
    for (size_t trait = 0; trait < headlineTraits.size(); ++trait) {
        const ColumnInfo& column = headlineColumn(trait);
        std::vector<Weighted> values;
        for (const ImageResult& result : results)
            for (const Headlines& leaf : result.leaves)
                if (!std::isnan(leaf.at(trait)) && result.verdict != Verdict::Rejected &&
                    (result.scale.has_value() == inMm || !column.needsScale()))
                    values.push_back({column.converted(leaf.at(trait), result.scale)});
        if (values.empty())
            continue;
        const double median = quantileOf(values, 0.5);
        const QString symbol = column.symbol(inMm);
        plots +=
            element("figure", histogramSvg(values) +
                                  element("figcaption",
                                          element("b", column.label + (symbol.isEmpty() ? "" : " (" + symbol + ')')) +
                                              QString("<br>Median %1, n = %2")
                                                  .arg(median, 0, median < 1000 ? 'g' : 'f', median < 1000 ? 3 : 0)
                                                  .arg(values.size())));
    }
    return plots.isEmpty() ? plots
                           : element("h2", "Traits") +
                                 element("p", "Counts of leaves. Rejected images are left out, as are those with no "
                                              "scale if others have one.") +
                                 "<div class=plots>" + plots + "</div>\n";
}

QString failuresOf(const std::vector<ImageResult>& results)
{
    QString rows;
    size_t count = 0;
    for (const ImageResult& result : results)
        if (result.failed() && ++count <= mostListed)
            rows +=
                element("tr", element("td", escaped(result.name())) + element("td", escaped(result.failure.english())));
    if (count == 0)
        return {};
    return element("h2", "Failures") +
           element("table", element("tr", element("th", "Image") + element("th", "Reason")) + rows) +
           (count > mostListed ? element("p", QString("images.csv lists all %1.").arg(count)) : "");
}

QString thumbnailsOf(const std::vector<ImageResult>& results, const std::vector<std::vector<Flag>>& flags,
                     ResultStore& store)
{
    std::vector<size_t> order = worstFirst(results, flags);
    std::erase_if(order, [&](size_t index) { return results[index].failed(); });
    const QString count = order.size() > mostListed
                              ? QString("These are the worst %1 of %2.").arg(mostListed).arg(order.size())
                              : "The worst are first.";
    order.resize(std::min(order.size(), mostListed));
    QString figures;
    for (const size_t index : order) {
        const ImageResult& result = results[index];
        const QString verdict = verdictKeys.at(static_cast<size_t>(result.verdict));
        QString caption = element("b", escaped(result.name())) + (verdict.isEmpty() ? "" : '(' + verdict + ')');
        for (const Flag& flag : flags[index])
            caption +=
                element("p", QString("<span class=flag>%1:</span> ").arg(flag.name()) + escaped(flag.reason.english()));
        figures += "<figure class=\"" + verdict + R"("><img alt="" src="data:image/jpeg;base64,)" +
                   store.thumbnailOf(result.name(), result.staged).toBase64() + "\">" + element("figcaption", caption) +
                   "</figure>\n";
    }
    return order.empty()
               ? QString()
               : element("h2", "Images") +
                     element("p",
                             count + " Veins are red, yellow, blue and purple, from order 1 or the widest class.") +
                     "<div class=images>" + figures + "</div>\n";
}

} // namespace

QByteArray reportOf(const std::vector<ImageResult>& results, const std::vector<std::vector<Flag>>& flags,
                    const Recipe& recipe, ResultStore& store)
{
    size_t leaves = 0;
    for (const ImageResult& result : results)
        leaves += result.verdict == Verdict::Rejected ? 0 : result.leaves.size() - result.rejectedLeaves.size();
    QString html =
        head +
        element(
            "p",
            QString("Images: %1 · Failed: %2 · Flagged: %3 · Accepted: %4 · Rejected: %5 · Leaves in the tables: %6")
                .arg(results.size())
                .arg(std::ranges::count_if(results, &ImageResult::failed))
                .arg(std::ranges::count_if(flags, [](const auto& own) { return !own.empty(); }))
                .arg(std::ranges::count(results, Verdict::Accepted, &ImageResult::verdict))
                .arg(std::ranges::count(results, Verdict::Rejected, &ImageResult::verdict))
                .arg(leaves));
    html += element("h2", "Methods") + element("p", methodsParagraph(results, recipe).toHtmlEscaped());
    if (const char* reference = recipe.method()->info().reference)
        html += element("p", element("small", escaped(reference)));
    return (html + plotsOf(results) + failuresOf(results) + thumbnailsOf(results, flags, store) + "</body></html>\n")
        .toUtf8();
}

} // namespace nervure

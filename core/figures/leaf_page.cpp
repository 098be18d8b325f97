#include "core/figures/leaf_page.h"

#include "core/base/error.h"
#include "core/codecs/image_encoder.h"
#include "core/figures/vein_drawing.h"
#include "core/hierarchy/order_map.h"
#include "core/image/tiles.h"
#include "core/traits/columns.h"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>
#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

// The page is laid out in points.
const cv::Size2d page(595, 842);
constexpr double margin = 42;
constexpr double lineHeight = 10.5;
const auto number = XmlWriter::number;

void addText(XmlWriter& svg, cv::Point2d place, double size, const QString& text, const char* anchor = "start")
{
    svg.add("text",
            {{"x", number(place.x)}, {"y", number(place.y)}, {"font-size", number(size)}, {"text-anchor", anchor}},
            text);
}

/// Returns where the next line would go.
double addParagraph(XmlWriter& svg, double y, double size, QString text, int mostLines)
{
    const auto letters = static_cast<qsizetype>((page.width - 2 * margin) / (0.58 * size));
    for (int line = 1; !text.isEmpty() && line <= mostLines; ++line) {
        const qsizetype space = text.lastIndexOf(' ', letters);
        const qsizetype end = text.size() > letters && space > letters / 2 ? space + 1 : letters;
        addText(svg, {margin, y}, size, text.left(end) + (line == mostLines && text.size() > end ? "…" : ""));
        text = text.mid(end);
        y += 1.35 * size;
    }
    return y;
}

void addFigure(XmlWriter& svg, cv::Rect2d space, const Scan& scan, const Leaf& leaf, const MeasuredLeaf& measured,
               const JobContext& job)
{
    const cv::Rect box = grown(leaf.region.box, leaf.region.box.width / 50) & scan.frame();
    const double unit = std::min(space.width / box.width, space.height / box.height);
    constexpr double pixelsPerPoint = 2.2;
    const double zoom = std::min(1.0, unit * pixelsPerPoint);
    cv::Mat picture;
    cv::resize(scan.pixels(box), picture, {cvCeil(zoom * box.width), cvCeil(zoom * box.height)}, 0, 0, cv::INTER_AREA);
    const cv::Point2d corner = (space.tl() + space.br()) / 2 - unit * cv::Point2d(box.tl() + box.br()) / 2;
    svg.open("g", {{"transform",
                    QString("translate(%1 %2) scale(%3)").arg(number(corner.x), number(corner.y), number(unit))}});
    svg.add("image", {{"x", number(box.x)},
                      {"y", number(box.y)},
                      {"width", number(box.width)},
                      {"height", number(box.height)},
                      {"preserveAspectRatio", "none"},
                      {"href", "data:image/jpeg;base64," + encodeImage(picture, ImageFormat::Jpeg).toBase64()}});
    addRankLayers(svg, {&measured, 1}, job);
    svg.close();

    const double foot = space.br().y + 20;
    addScaleBar(svg, {margin, foot}, 130 / unit, unit, 8, scan.scale);
    const Venation& venation = *measured.venation;
    double x = page.width - margin;
    for (int rank = highestOrder; rank >= 1; --rank) {
        if (std::ranges::count(venation.veins, rank, &WholeVein::rank) == 0)
            continue;
        x -= 76;
        svg.add("rect", {{"x", number(x)},
                         {"y", number(foot - 5)},
                         {"width", "12"},
                         {"height", "7"},
                         {"fill", svgColour(rankColours().at(rank))}});
        addText(svg, {x + 16, foot + 1}, 8, rankName(rank, venation.hasOrders()));
    }
}

std::vector<std::pair<QString, QString>> traitLines(const LeafTraits& traits, const std::optional<Scale>& scale)
{
    std::vector<std::pair<QString, QString>> lines;
    for (const Column<LeafTraits>& column : columnsOf<LeafTraits>()) {
        const Value& value = traits.*column.field;
        const double own = column.converted(value.number, scale);
        const QString digits = std::abs(own) >= 1000 ? QString::number(own, 'f', 0) : QString::number(own, 'g', 4);
        if (value.word())
            lines.emplace_back(column.label, value.word());
        else if (value.isNumber() && column.isTrait())
            lines.emplace_back(column.label,
                               (digits + (column.needsScale() ? " " : "") + column.symbol(scale.has_value())));
    }
    return lines;
}

QByteArray pdfOf(const QByteArray& svg)
{
    QByteArray pdf;
    const auto append = [](void* bytes, const unsigned char* data, unsigned size) {
        static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    };
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_pdf_surface_create_for_stream(append, &pdf, page.width, page.height), cairo_surface_destroy);
    // Equal runs give equal bytes.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> painter(cairo_create(surface.get()), cairo_destroy);
    GError* failure = nullptr;
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> drawing(
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), &failure), g_object_unref);
    const RsvgRectangle whole{0, 0, page.width, page.height};
    if (!drawing || rsvg_handle_render_document(drawing.get(), painter.get(), &whole, &failure) == 0) {
        const std::unique_ptr<GError, decltype(&g_error_free)> owner(failure, g_error_free);
        throw Error(NERVURE_TR("The page could not be drawn: %1"), {failure->message});
    }
    cairo_surface_finish(surface.get());
    return pdf;
}

} // namespace

QByteArray leafPagePdf(const std::string& image, const Specimen& specimen, const Scan& scan, const Leaf& leaf,
                       const MeasuredLeaf& measured, const JobContext& job)
{
    XmlWriter svg;
    openSvg(svg, number(page.width), number(page.height), page);
    double y =
        addParagraph(svg, margin + 8, 13, QString::fromStdString(image) + ", leaf " + QString::number(leaf.number), 2);
    QStringList described;
    for (const auto& [name, value] : specimen)
        if (!value.empty())
            described << QString::fromStdString(name) + ": " + QString::fromStdString(value);
    y = addParagraph(svg, y - 2, 9, described.join(" · "), 3);

    QStringList notes(measured.traits.warnings.begin(), measured.traits.warnings.end());
    notes << "Traits that the image cannot support are left out. leaves.csv says why, and columns.csv defines them all."
          << QString("Nervure %1.").arg(NERVURE_VERSION);
    constexpr double notesTop = 782;
    addParagraph(svg, notesTop, 7, notes.join(' '), 4);
    const auto lines = traitLines(measured.traits, scan.scale);
    const size_t rows = (lines.size() + 1) / 2;
    const double tableTop = notesTop - 8 - static_cast<double>(rows) * lineHeight;
    const double columnWidth = (page.width - 2 * margin - 30) / 2;
    for (size_t i = 0; i < lines.size(); ++i) {
        const cv::Point2d place(margin + (i < rows ? 0 : columnWidth + 30),
                                tableTop + static_cast<double>(i % rows) * lineHeight);
        addText(svg, place, 8, lines[i].first);
        addText(svg, place + cv::Point2d(columnWidth, 0), 8, lines[i].second, "end");
    }
    addFigure(svg, {margin, y, page.width - 2 * margin, tableTop - 44 - y}, scan, leaf, measured, job);
    return pdfOf(svg.finish());
}

} // namespace nervure

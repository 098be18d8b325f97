#include "core/figures/vein_drawing.h"

#include "core/hierarchy/order_map.h"

namespace nervure {
namespace {

const auto number = XmlWriter::number;

/// SVG counts from the corners of pixels.
QString placeText(cv::Point2f place)
{
    return QString("%1,%2 ").arg(place.x + 0.5, 0, 'f', 1).arg(place.y + 0.5, 0, 'f', 1);
}

void openLayer(XmlWriter& svg, const QString& name, const QString& style)
{
    svg.open("g", {{"id", name.toLower().replace(' ', '-')},
                   {"inkscape:groupmode", "layer"},
                   {"inkscape:label", name},
                   {"style", style}});
}

} // namespace

void openSvg(XmlWriter& svg, const QString& width, const QString& height, cv::Size2d viewBox)
{
    svg.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"},
                     {"width", width},
                     {"height", height},
                     {"viewBox", "0 0 " + number(viewBox.width) + ' ' + number(viewBox.height)},
                     {"font-family", "sans-serif"}});
}

QString svgColour(const cv::Vec3b& rgb)
{
    return QString::asprintf("#%02x%02x%02x", rgb[0], rgb[1], rgb[2]);
}

void addRankLayers(XmlWriter& svg, std::span<const MeasuredLeaf> leaves, const JobContext& job)
{
    for (const bool isOrder : {false, true}) {
        for (int rank = isOrder ? highestOrder : widthClassCount; rank >= 1; --rank) {
            bool opened = false;
            for (const MeasuredLeaf& leaf : leaves) {
                const Venation& venation = *leaf.venation;
                for (int index = 0; venation.hasOrders() == isOrder && index < std::ssize(venation.veinOfEdge);
                     ++index) {
                    const Edge& edge = venation.network.edges[index];
                    if (edge.gap || venation.rankOf(index) != rank)
                        continue;
                    job.throwIfCancelled();
                    if (!std::exchange(opened, true))
                        openLayer(svg, rankName(rank, isOrder),
                                  "fill:none;stroke-linecap:round;stroke-linejoin:round;stroke:" +
                                      svgColour(rankColours().at(rank)));
                    QString points;
                    for (const VeinPoint& point : edge.line)
                        points += placeText(point.at);
                    svg.add("polyline", {{"stroke-width", QString::number(edge.width, 'f', 1)}, {"points", points}});
                }
            }
            if (opened)
                svg.close();
        }
    }
}

void addScaleBar(XmlWriter& svg, cv::Point2d left, double longestPx, double unit, double textSize,
                 const std::optional<Scale>& scale)
{
    const double perPx = scale ? scale->umPerPx : 1;
    const double length = roundNumberUpTo(longestPx * perPx);
    const QString text = !scale          ? number(length) + " px (no scale)"
                         : length < 1000 ? number(length) + " µm"
                                         : number(length / 1000) + " mm";
    openLayer(svg, "Scale bar", "fill:black");
    svg.add("rect", {{"x", number(left.x)},
                     {"y", number(left.y)},
                     {"width", number(length / perPx * unit)},
                     {"height", number(textSize / 3)}});
    svg.add("text", {{"x", number(left.x)}, {"y", number(left.y - textSize / 3)}, {"font-size", number(textSize)}},
            text);
    svg.close();
}

QByteArray veinsSvg(const std::string& image, const Scan& scan, const Measurement& measurement, const JobContext& job)
{
    const double textSize = std::max(scan.size().width, scan.size().height) / 50.0;
    const cv::Size2d size(scan.size().width, scan.size().height + 2.5 * textSize);
    const auto sideText = [&](double px) {
        return scan.scale ? number(px * scan.scale->mmPerPx()) + "mm" : number(px);
    };
    XmlWriter svg;
    openSvg(svg, sideText(size.width), sideText(size.height), size);
    svg.add("title", {}, QString::fromStdString(image));
    openLayer(svg, "Blades", "fill:#3d4f38");
    for (const MeasuredLeaf& leaf : measurement) {
        for (const auto& ring : leaf.venation->outline.rings) {
            QString points;
            for (size_t i = 0; i < ring.size(); i += 2)
                points += placeText(ring[i]);
            svg.add("polygon", {{"points", points}});
        }
    }
    svg.close();
    addRankLayers(svg, measurement, job);
    addScaleBar(svg, {textSize / 2, size.height - 0.8 * textSize}, size.width / 4, 1, textSize, scan.scale);
    return svg.finish();
}

} // namespace nervure

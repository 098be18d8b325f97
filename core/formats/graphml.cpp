#include "core/formats/graphml.h"

#include "core/formats/xml_writer.h"
#include "core/traits/vein_traits.h"

#include <array>

namespace nervure {
namespace {

struct Key {
    const char* owner;
    const char* name;
    const char* type;
    const char* id = name;
};

// igraph drops a key that is declared for all, so nodes and edges each have their own.
constexpr std::array keys{
    Key{"graph", "image", "string"},         Key{"graph", "um_per_px", "double"}, Key{"node", "leaf", "int"},
    Key{"edge", "leaf", "int", "edge_leaf"}, Key{"node", "x", "double"},          Key{"node", "y", "double"},
    Key{"node", "kind", "string"},           Key{"edge", "vein", "int"},          Key{"edge", "order", "int"},
    Key{"edge", "width_class", "string"},    Key{"edge", "length_px", "double"},  Key{"edge", "length_mm", "double"},
    Key{"edge", "width_px", "double"},       Key{"edge", "width_mm", "double"},   Key{"edge", "points", "string"}};

void addData(XmlWriter& xml, const char* key, const QString& text)
{
    xml.add("data", {{"key", key}}, text);
}

void addData(XmlWriter& xml, const char* key, double value)
{
    addData(xml, key, XmlWriter::number(value));
}

void addLeaf(XmlWriter& xml, const MeasuredLeaf& leaf, const std::optional<Scale>& scale, const JobContext& job)
{
    constexpr std::array kinds{"junction", "free end", "cut end", "joint"};
    const Venation& venation = *leaf.venation;
    const Network& network = venation.network;
    const auto idOf = [&](char kind, int index) {
        return QString("%1%2.%3").arg(kind).arg(leaf.number).arg(index + 1);
    };
    const OutEdges outEdges(network);
    for (int index = 0; index < std::ssize(network.nodes); ++index) {
        if (std::ranges::all_of(outEdges.of(index),
                                [&](HalfEdge halfEdge) { return network.edges[halfEdge.edge].gap; }))
            continue;
        xml.open("node", {{"id", idOf('n', index)}});
        addData(xml, "leaf", leaf.number);
        addData(xml, "x", network.nodes[index].at.x);
        addData(xml, "y", network.nodes[index].at.y);
        addData(xml, "kind", kinds.at(static_cast<size_t>(network.nodes[index].kind)));
        xml.close();
    }
    for (int index = 0; index < std::ssize(network.edges); ++index) {
        job.throwIfCancelled();
        const Edge& edge = network.edges[index];
        if (edge.gap)
            continue;
        xml.open("edge", {{"id", idOf('e', index)}, {"source", idOf('n', edge.from)}, {"target", idOf('n', edge.to)}});
        addData(xml, "edge_leaf", leaf.number);
        addData(xml, "vein", venation.veinOfEdge[index] + 1);
        if (venation.hasOrders())
            addData(xml, "order", venation.rankOf(index));
        else
            addData(xml, "width_class", widthClassWord(venation.rankOf(index)));
        addData(xml, "length_px", edge.length);
        addData(xml, "width_px", edge.width);
        if (scale) {
            addData(xml, "length_mm", edge.length * scale->mmPerPx());
            addData(xml, "width_mm", edge.width * scale->mmPerPx());
        }
        QStringList points;
        for (const VeinPoint& point : edge.line)
            points << QString("%1,%2,%3")
                          .arg(point.at.x, 0, 'f', 1)
                          .arg(point.at.y, 0, 'f', 1)
                          .arg(point.width, 0, 'f', 1);
        addData(xml, "points", points.join(' '));
        xml.close();
    }
}

} // namespace

QByteArray graphmlOf(const std::string& image, const std::optional<Scale>& scale, const Measurement& measurement,
                     const JobContext& job)
{
    XmlWriter xml;
    xml.open("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    for (const auto& [owner, name, type, id] : keys)
        xml.add("key", {{"id", id}, {"for", owner}, {"attr.name", name}, {"attr.type", type}});
    xml.open("graph", {{"edgedefault", "undirected"}});
    addData(xml, "image", QString::fromStdString(image));
    if (scale)
        addData(xml, "um_per_px", scale->umPerPx);
    for (const MeasuredLeaf& leaf : measurement)
        addLeaf(xml, leaf, scale, job);
    return xml.finish();
}

} // namespace nervure

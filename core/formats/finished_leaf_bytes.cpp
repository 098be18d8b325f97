#include "core/formats/finished_leaf_bytes.h"

#include "core/analysis/finished_leaf.h"
#include "core/base/error.h"
#include "core/formats/stored_leaves.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <bit>
#include <numeric>

namespace nervure {
namespace {

constexpr int formatVersion = 1;

/// Each of these lists a type's fields once, for writing and for reading.
template <class Own, class Type>
concept Is = std::same_as<std::remove_const_t<Own>, Type>;

template <class Point>
    requires Is<Point, cv::Point> || Is<Point, cv::Point2f> || Is<Point, cv::Point2d>
void transfer(auto& io, Point& point)
{
    io(point.x, point.y);
}

void transfer(auto& io, Is<VeinPoint> auto& point)
{
    io(point.at, point.width);
}

void transfer(auto& io, Is<Node> auto& node)
{
    io(node.at, node.radius, node.kind);
}

void transfer(auto& io, Is<Edge> auto& edge)
{
    io(edge.from, edge.to, edge.line, edge.length, edge.width, edge.gap, edge.marginal, edge.clockwise[0],
       edge.clockwise[1]);
}

void transfer(auto& io, Is<HalfEdge> auto& halfEdge)
{
    io(halfEdge.edge, halfEdge.backwards);
}

void transfer(auto& io, Is<WholeVein> auto& vein)
{
    io(vein.rank, vein.kind, vein.ending, vein.halfEdges, vein.parent);
}

void transfer(auto& io, Is<Petiole> auto& petiole)
{
    io(petiole.region, petiole.root, petiole.length, petiole.certain);
}

void transfer(auto& io, Is<Areole> auto& areole)
{
    io(areole.centre, areole.seed, areole.inner, areole.area, areole.perimeter, areole.elongation, areole.weight);
}

void transfer(auto& io, Is<Venation> auto& own)
{
    io(own.blade, own.outline.rings, own.outline.length, own.outline.shareOnFrame, own.mask, own.petiole, own.base,
       own.apex, own.axis, own.confidence.value, own.confidence.chiefDoubt, own.pattern, own.network.nodes,
       own.network.edges, own.veins, own.midvein, own.majorOnly, own.isField);
}

void transfer(auto& io, Is<FinishedLeaf> auto& own)
{
    auto& leaf = own.leaf;
    io(leaf.number, leaf.region, leaf.areaPx, leaf.centre, leaf.inside, leaf.isField, own.kind, own.veins,
       own.measured.areoles);
}

template <class Type>
concept Plain = std::is_arithmetic_v<Type> || std::is_enum_v<Type>;

struct Writer {
    explicit Writer(QByteArray& bytes) : stream(&bytes, QIODevice::WriteOnly)
    {
        stream.setVersion(QDataStream::Qt_6_0);
    }

    void operator()(const auto&... values) { (put(values), ...); }

    template <class Type>
    void put(const Type& value)
    {
        if constexpr (std::same_as<Type, float>)
            stream << std::bit_cast<quint32>(value);
        else if constexpr (Plain<Type>)
            stream << value;
        else
            transfer(*this, value);
    }

    template <class Item>
    void put(const std::vector<Item>& list)
    {
        put(static_cast<int>(list.size()));
        for (const Item& item : list)
            put(item);
    }

    template <class Item>
    void put(const std::optional<Item>& item)
    {
        put(item ? std::vector{*item} : std::vector<Item>());
    }

    /// As the lengths of its runs, in reading order and from one that is not set.
    void put(const Region& region)
    {
        std::vector<int> runs{0};
        for (int y = 0; y < region.box.height; ++y) {
            for (const uchar value : std::span(region.mask[y], region.box.width)) {
                if ((value != 0) == (runs.size() % 2 == 1))
                    runs.push_back(0);
                ++runs.back();
            }
        }
        (*this)(region.box.x, region.box.y, region.box.width, region.box.height, runs);
    }

    QDataStream stream;
};

[[noreturn]] void refuseDamaged()
{
    throw Error(NERVURE_TR("The record of a leaf that was marked as done is damaged. Reopen the leaf."));
}

struct Reader {
    explicit Reader(const QByteArray& bytes) : stream(bytes) { stream.setVersion(QDataStream::Qt_6_0); }

    void operator()(auto&... values) { (get(values), ...); }

    template <class Type>
    void get(Type& value)
    {
        if constexpr (std::same_as<Type, float>) {
            quint32 bits = 0;
            stream >> bits;
            value = std::bit_cast<float>(bits);
        } else if constexpr (Plain<Type>) {
            stream >> value;
        } else {
            transfer(*this, value);
        }
    }

    template <class Item>
    void get(std::vector<Item>& list)
    {
        int size = 0;
        get(size);
        if (size < 0 || size > stream.device()->bytesAvailable())
            refuseDamaged();
        list.resize(size);
        for (Item& item : list)
            get(item);
    }

    template <class Item>
    void get(std::optional<Item>& item)
    {
        std::vector<Item> list;
        get(list);
        item = list.empty() ? std::nullopt : std::optional(list.front());
    }

    void get(Region& region)
    {
        std::vector<int> runs;
        cv::Rect& box = region.box;
        (*this)(box.x, box.y, box.width, box.height, runs);
        if (std::min({box.x, box.y, box.width, box.height}) < 0 || runs.empty() || std::ranges::min(runs) < 0 ||
            std::accumulate(runs.begin(), runs.end(), int64_t{0}) != int64_t{box.width} * box.height)
            refuseDamaged();
        region.mask.create(box.size());
        uchar* next = region.mask.data;
        for (size_t run = 0; run < runs.size(); ++run)
            next = std::fill_n(next, runs[run], run % 2 == 0 ? 0 : 255);
    }

    QDataStream stream;
};

std::optional<LabelCounts> readHead(Reader& reader)
{
    std::array<int, 3> head{};
    reader(head[0], head[1], head[2]);
    return head[0] == formatVersion && reader.stream.status() == QDataStream::Ok
               ? std::optional(LabelCounts{head[1], head[2]})
               : std::nullopt;
}

/// Whether every number that stands for a place in a list is one.
bool holdsTogether(const FinishedLeaf& leaf, const Venation& venation, const LeafRecord& rows)
{
    const auto isIn = [](int index, const auto& list, int least = 0) {
        return index >= least && index < std::ssize(list);
    };
    const auto liesOnLeaf = [&](const Region& part) { return (part.box & leaf.leaf.region.box) == part.box; };
    const Network& network = venation.network;
    const auto isWholeEdge = [&](const Edge& edge) {
        return isIn(edge.from, network.nodes) && isIn(edge.to, network.nodes) && edge.line.size() > 1;
    };
    const auto isWholeVein = [&](const WholeVein& vein) {
        return isIn(vein.parent, venation.veins, -1) && vein.rank >= 1 && vein.rank <= highestOrder &&
               !vein.halfEdges.empty() &&
               std::ranges::all_of(vein.halfEdges, [&](HalfEdge each) { return isIn(each.edge, network.edges); });
    };
    return liesOnLeaf(leaf.veins) && liesOnLeaf(venation.blade) && liesOnLeaf(venation.mask) &&
           isIn(venation.midvein, venation.veins, -1) && std::ranges::all_of(network.edges, isWholeEdge) &&
           std::ranges::all_of(venation.veins, isWholeVein) && rows.veinRows.size() == venation.veins.size() &&
           rows.areoleRows.size() == leaf.measured.areoles.size();
}

QByteArray nextBytesOf(Reader& reader)
{
    QByteArray bytes;
    reader.stream >> bytes;
    return bytes;
}

FinishedLeaf unpack(const std::string& bytes)
{
    Reader head(QByteArray::fromStdString(bytes));
    readHead(head);
    Reader reader(qUncompress(nextBytesOf(head)));
    FinishedLeaf leaf;
    Venation venation;
    reader(leaf, venation);
    const LeafTable table = unpackLeaves(nextBytesOf(reader), {}).value_or(LeafTable());
    if (table.size() != 1 || !holdsTogether(leaf, venation, table.front()))
        refuseDamaged();
    for (WholeVein& vein : venation.veins)
        vein = WholeVein::of(venation.network, vein.halfEdges, vein.parent, vein);
    venation.veinOfEdge = veinOfEachEdge(venation.network, venation.veins);

    const LeafRecord& rows = table.front();
    Faces faces(venation.network);
    assignFaces(leaf.measured.areoles, venation.network, faces);
    leaf.measured = {leaf.leaf.number, std::make_shared<const Venation>(std::move(venation)),
                     std::move(faces), leaf.measured.areoles,
                     rows.traits,      rows.veinRows,
                     rows.areoleRows,  rows.regionRows};
    return leaf;
}

} // namespace

std::shared_ptr<const StoredLeaf> storedLeafOf(const FinishedLeaf& leaf)
{
    QByteArray body;
    Writer writer(body);
    transfer(writer, leaf);
    const MeasuredLeaf& measured = leaf.measured;
    transfer(writer, *measured.venation);
    writer.stream << packLeaves({{.traits = measured.traits,
                                  .veinRows = measured.veinRows,
                                  .areoleRows = measured.areoleRows,
                                  .regionRows = measured.regionRows}});

    QByteArray bytes;
    const int veinPx = leaf.veins.area();
    Writer head(bytes);
    head(formatVersion, veinPx, veinPx == 0 ? 0 : leaf.leaf.areaPx - veinPx);
    head.stream << qCompress(body, 1);
    return storedLeafFrom(bytes);
}

std::shared_ptr<const StoredLeaf> storedLeafFrom(const QByteArray& bytes)
{
    Reader reader(bytes);
    const std::optional<LabelCounts> counts = readHead(reader);
    if (!counts)
        return nullptr;
    const std::string text = bytes.toStdString();
    return std::make_shared<const StoredLeaf>(text, Key().with("leaf", text), *counts, unpack);
}

} // namespace nervure

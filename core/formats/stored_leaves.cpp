#include "core/formats/stored_leaves.h"

#include "core/base/message.h"
#include "core/traits/columns.h"

#include <QDataStream>
#include <QIODevice>
#include <QList>

#include <span>

namespace nervure {
namespace {

constexpr QDataStream::Version streamVersion = QDataStream::Qt_6_0;

enum class Cell : quint8 { Blank, Number, Word, Reason };

void write(QDataStream& stream, const Value& value)
{
    if (value.isNumber())
        stream << Cell::Number << value.number;
    else if (value.word())
        stream << Cell::Word << QByteArray(value.word());
    else if (value.whyEmpty())
        stream << Cell::Reason << QByteArray(value.whyEmpty());
    else
        stream << Cell::Blank;
}

Value readValue(QDataStream& stream)
{
    Cell cell = Cell::Blank;
    stream >> cell;
    Value value;
    if (cell == Cell::Number) {
        stream >> value.number;
    } else if (cell != Cell::Blank) {
        QByteArray bytes;
        stream >> bytes;
        const char* text = lastingText(bytes.toStdString());
        value = cell == Cell::Word ? Value::ofWord(text) : Value::because(text);
    }
    return value;
}

/// A column at a time, which compresses better.
template <class Row>
void write(QDataStream& stream, std::span<const Row> rows)
{
    stream << static_cast<quint32>(rows.size()) << static_cast<quint32>(columnsOf<Row>().size());
    for (const Column<Row>& column : columnsOf<Row>()) {
        stream << QByteArray(column.stem);
        for (const Row& row : rows)
            write(stream, row.*column.field);
    }
}

template <class Row>
std::vector<Row> read(QDataStream& stream)
{
    quint32 rowCount = 0;
    quint32 columnCount = 0;
    stream >> rowCount >> columnCount;
    if (qint64{rowCount} > stream.device()->bytesAvailable() / std::max(columnCount, 1U))
        stream.setStatus(QDataStream::ReadCorruptData);
    std::vector<Row> rows(stream.status() == QDataStream::Ok ? rowCount : 0);
    for (; columnCount > 0 && stream.status() == QDataStream::Ok; --columnCount) {
        QByteArray stem;
        stream >> stem;
        const Column<Row>* column = columnNamed<Row>(stem.toStdString());
        for (Row& row : rows)
            if (const Value value = readValue(stream); column)
                row.*column->field = value;
    }
    return rows;
}

} // namespace

QByteArray packLeaves(const LeafTable& leaves)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    for (const LeafRecord& leaf : leaves) {
        stream << leaf.id.inside.x << leaf.id.inside.y
               << QByteArrayList(leaf.traits.warnings.begin(), leaf.traits.warnings.end());
        QByteArrayList specimen;
        for (const auto& [column, value] : leaf.specimen)
            specimen << QByteArray::fromStdString(column) << QByteArray::fromStdString(value);
        stream << (leaf.verdict == Verdict::Rejected) << specimen;
        write(stream, std::span(&leaf.traits, 1));
        write(stream, std::span(leaf.veinRows));
        write(stream, std::span(leaf.areoleRows));
        write(stream, std::span(leaf.regionRows));
    }
    return qCompress(bytes, 1);
}

std::optional<LeafTable> unpackLeaves(const QByteArray& bytes, const std::string& pixelHash)
{
    const QByteArray plain = qUncompress(bytes);
    QDataStream stream(plain);
    stream.setVersion(streamVersion);
    LeafTable leaves;
    while (!stream.atEnd()) {
        LeafRecord& leaf = leaves.emplace_back(LeafId{pixelHash});
        QByteArrayList warnings;
        bool rejected = false;
        QByteArrayList specimen;
        stream >> leaf.id.inside.x >> leaf.id.inside.y >> warnings >> rejected >> specimen;
        leaf.verdict = rejected ? Verdict::Rejected : Verdict::None;
        for (qsizetype i = 0; i + 1 < specimen.size(); i += 2)
            leaf.specimen.emplace_back(specimen[i].toStdString(), specimen[i + 1].toStdString());
        const std::vector<LeafTraits> own = read<LeafTraits>(stream);
        leaf.veinRows = read<VeinTraits>(stream);
        leaf.areoleRows = read<AreoleTraits>(stream);
        leaf.regionRows = read<RegionTraits>(stream);
        if (stream.status() != QDataStream::Ok || own.size() != 1)
            return std::nullopt;
        leaf.traits = own.front();
        for (const QByteArray& warning : warnings)
            leaf.traits.warnings.push_back(lastingText(warning.toStdString()));
    }
    return leaves;
}

} // namespace nervure

#include "core/results/format_1_rows.h"

#include "core/base/message.h"
#include "core/formats/first_columns.h"
#include "core/traits/columns.h"

#include <QRegularExpression>
#include <QStringList>

namespace nervure {
namespace {

constexpr int digits = 7;

QStringList cellsOf(const QString& line)
{
    static const QRegularExpression cell(R"re(\G(?:"((?:[^"]|"")*+)"|([^,]*)),)re");
    QStringList cells;
    for (const QRegularExpressionMatch& match : cell.globalMatch(line + ','))
        cells << match.captured(1).replace(R"("")", R"(")") + match.captured(2);
    return cells;
}

/// Both cells were rounded from one number. This finds one that rounds to both, so that no published digit moves.
double numberBehind(const QString& inPixels, const QString& inMm, double mmPerUnit)
{
    const auto halfStep = [](double value) {
        return std::pow(10, std::floor(std::log10(std::abs(value))) - digits + 1) / 2;
    };
    const double pixels = inPixels.toDouble();
    const double mm = inMm.toDouble();
    if (pixels == 0 || mm == 0 || formatNumber(pixels * mmPerUnit, digits) == inMm.toStdString())
        return pixels;
    const double least = std::max(pixels - halfStep(pixels), (mm - halfStep(mm)) / mmPerUnit);
    const double most = std::min(pixels + halfStep(pixels), (mm + halfStep(mm)) / mmPerUnit);
    return (least + most) / 2;
}

/// From such as "angle, side: it has no parent; taper: it is too short".
template <class Row>
void addReasons(Row& row, const QString& text)
{
    for (const QString& part : text.split("; "))
        for (const QString& stem : part.section(": ", 0, 0).split(", "))
            if (const Column<Row>* column = columnNamed<Row>(stem.toStdString()))
                row.*column->field = Value::because(lastingText(part.section(": ", 1).toStdString()));
}

template <class Row>
std::vector<Row> rowsOf(const std::string& text, const QString& columns, const std::optional<Scale>& scale)
{
    const QStringList stems = columns.split(' ');
    std::vector<Row> rows;
    for (const QString& line : QString::fromStdString(text).split('\n', Qt::SkipEmptyParts)) {
        const QStringList cells = cellsOf(line);
        Row& row = rows.emplace_back();
        qsizetype next = 0;
        for (const QString& stem : stems) {
            const QString cell = cells.value(next++);
            const QString inMm = stem.endsWith('*') ? cells.value(next++) : QString();
            const Column<Row>* column = columnNamed<Row>(stem.section('*', 0, 0).toStdString());
            if (column && !cell.isEmpty())
                row.*column->field = column->unit == Unit::Word
                                         ? Value::ofWord(lastingText(cell.toStdString()))
                                         : Value(numberBehind(cell, inMm, column->converted(1, scale)));
        }
        if (next < cells.size())
            addReasons(row, cells.back());
        if constexpr (std::is_same_v<Row, LeafTraits>)
            if (const QString warnings = cells.value(next + 1); !warnings.isEmpty())
                row.warnings = {lastingText(warnings.toStdString())};
    }
    return rows;
}

} // namespace

std::optional<LeafTable> leavesOfFormat1(const std::array<std::string, 4>& lines, const std::optional<Scale>& scale,
                                         const std::string& pixelHash)
{
    LeafTable leaves;
    for (const LeafTraits& traits :
         rowsOf<LeafTraits>(lines[0], QString(firstColumns.leaf) + ' ' + firstColumns.mesh, scale)) {
        if (!traits.centreX.isNumber() || !traits.centreY.isNumber())
            return std::nullopt;
        leaves.push_back(
            {.id = {pixelHash, cv::Point2d(traits.centreX.number, traits.centreY.number)}, .traits = traits});
    }
    const auto dealOut = [&]<class Row>(std::vector<Row> LeafRecord::* own, const std::string& text,
                                        const QString& columns) {
        return std::ranges::all_of(rowsOf<Row>(text, columns, scale), [&](const Row& row) {
            const bool known = row.leaf.number >= 1 && row.leaf.number <= static_cast<double>(leaves.size());
            if (known)
                (leaves[static_cast<size_t>(row.leaf.number) - 1].*own).push_back(row);
            return known;
        });
    };
    const bool whole = dealOut(&LeafRecord::veinRows, lines[1], firstColumns.vein) &&
                       dealOut(&LeafRecord::areoleRows, lines[2], firstColumns.areole) &&
                       dealOut(&LeafRecord::regionRows, lines[3], QString("leaf region ") + firstColumns.mesh);
    return whole ? std::optional(leaves) : std::nullopt;
}

} // namespace nervure

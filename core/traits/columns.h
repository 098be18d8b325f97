#pragma once

#include "core/image/scale.h"
#include "core/traits/rows.h"

#include <algorithm>
#include <optional>
#include <string>

namespace nervure {

enum class Unit : uint8_t { Count, Word, Place, Ratio, Degrees, Length, Area, PerLength, PerArea, PerDistance };

/// The one definition of a trait. The tables, the data dictionary, the tooltips and docs/traits.md all read it.
struct ColumnInfo {
    const char* stem;
    Unit unit;
    const char* label;
    const char* meaning;

    /// If so, tables hold it twice: in pixels and in millimetres.
    bool needsScale() const { return unit >= Unit::Length; }
    /// Whether it is a measurement, and not a name or a place.
    bool isTrait() const;
    /// Such as "vla_per_mm".
    std::string name(bool inMm) const;
    /// Such as "mm/mm²". Empty if it has none.
    const char* symbol(bool inMm) const;
    /// The number in millimetres, or as it is if there is no scale.
    double converted(double inPixels, const std::optional<Scale>& scale) const;
};

template <class Row>
struct Column : ColumnInfo {
    Value Row::* field;
};

/// For each of the four kinds of row.
template <class Row>
const std::vector<Column<Row>>& columnsOf();
template <>
const std::vector<Column<LeafTraits>>& columnsOf();
template <>
const std::vector<Column<RegionTraits>>& columnsOf();
template <>
const std::vector<Column<VeinTraits>>& columnsOf();
template <>
const std::vector<Column<AreoleTraits>>& columnsOf();

inline const Column<LeafTraits>& columnOf(Value LeafTraits::* field)
{
    return *std::ranges::find(columnsOf<LeafTraits>(), field, &Column<LeafTraits>::field);
}

/// Null if there is none.
template <class Row>
const Column<Row>* columnNamed(std::string_view stem)
{
    const auto found = std::ranges::find(columnsOf<Row>(), stem, &Column<Row>::stem);
    return found == columnsOf<Row>().end() ? nullptr : &*found;
}

} // namespace nervure

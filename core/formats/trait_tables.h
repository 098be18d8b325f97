#pragma once

#include "core/formats/csv_table.h"
#include "core/image/scale.h"
#include "core/traits/leaf_table.h"

#include <array>
#include <span>

namespace nervure {

enum class TraitTable : uint8_t { Leaves, Veins, Areoles, Regions };
inline constexpr std::array traitTableNames{"leaves.csv", "veins.csv", "areoles.csv", "regions.csv"};

/// A folder that holds only results of 0.2.0 keeps the columns of that version, and their meanings.
enum class Edition : uint8_t { First, Current };

/// Lines of text for one image's leaves that are not rejected. Each begins with `start`.
std::string csvRowsOf(std::span<const LeafRecord> leaves, TraitTable table, const std::optional<Scale>& scale,
                      const std::string& start = {}, Edition edition = Edition::Current);

/// The names of the columns in any of these, in the order in which they first appear.
std::vector<std::string> specimenColumnsOf(const std::vector<Specimen>& specimens);
/// Empty if it has no such column.
std::string specimenValue(const Specimen& specimen, const std::string& column);
/// The image's values, with the leaf's own in their place where it has any.
Specimen withOwnValues(Specimen ofImage, const Specimen& ofLeaf);

/// Whatever the names' letter case and spacing, and however their accents are encoded.
bool isSameColumn(const std::string& a, const std::string& b);
bool isBuiltInColumn(const std::string& name, Edition edition = Edition::Current);

/// The name, with a prefix if one of the traits has it.
std::string specimenHeadingOf(const std::string& name, Edition edition = Edition::Current);
/// Throws if a user's column may not be called so, being blank or the name of another.
void requireFreeColumnName(const std::string& name, const std::vector<std::string>& others,
                           Edition edition = Edition::Current);

/// The tables of traits, with the user's own columns after the image's name.
class TraitTables {
public:
    TraitTables(std::vector<std::string> specimenColumns, Edition edition)
        : m_specimenColumns(std::move(specimenColumns)), m_edition(edition)
    {
    }

    /// Lines of text for one image's leaves that are not rejected.
    std::string rowsOf(const std::string& image, const Specimen& specimen, const LeafTable& leaves, TraitTable table,
                       const std::optional<Scale>& scale) const;
    QByteArray heading(TraitTable table) const;
    /// The name, unit and meaning of every column.
    QByteArray dictionary() const;

private:
    std::vector<std::string> m_specimenColumns;
    Edition m_edition;
};

} // namespace nervure

#include "core/analysis/measure.h"
#include "core/base/random.h"
#include "core/formats/stored_leaves.h"
#include "core/formats/trait_tables.h"
#include "core/results/format_1_rows.h"
#include "core/results/result_tables.h"
#include "tests/support/fixtures.h"

namespace nervure::test {
namespace {

LeafTable sampleTable()
{
    const Scan scan = scanOf(smallLeaf().pixels);
    const Analysis analysis = analyse(scan, {});
    LeafTable leaves = tableOf(measure(analysis, {.regions = {{{100, 100}, {400, 100}, {400, 400}}}}), analysis.leaves,
                               scan.pixelHash);
    leaves.at(0).traits.warnings = {orderWarnings.begin(), orderWarnings.end()};
    return leaves;
}

TEST(LeafTable, ComesBackWholeFromItsRecord)
{
    const LeafTable leaves = sampleTable();
    ASSERT_FALSE(leaves[0].veinRows.empty() || leaves[0].regionRows.empty());
    const LeafTable back = unpackLeaves(packLeaves(leaves), leaves[0].id.pixelHash).value();
    EXPECT_EQ(back.at(0).id, leaves[0].id);
    EXPECT_EQ(back[0].traits.vla.number, leaves[0].traits.vla.number);
    EXPECT_EQ(csvOf(back), csvOf(leaves));
}

TEST(LeafTable, ARecordThatIsCutShortIsRefused)
{
    const QByteArray plain = qUncompress(packLeaves(sampleTable()));
    for (qsizetype length = 1; length < plain.size(); length += 97)
        ASSERT_FALSE(unpackLeaves(qCompress(plain.left(length)), {})) << length;
}

TEST(LeafTable, LinesOfFormatOneKeepEveryDigitAtAnyScale)
{
    const LeafTable leaves = sampleTable();
    Random random{1};
    for (int round = 0; round < 20; ++round) {
        const auto scale =
            round == 0 ? std::nullopt : std::optional(Scale{std::exp(random.uniform(-1, 6)), ScaleSource::Typed});
        std::array<std::string, 4> lines;
        for (size_t table = 0; table < lines.size(); ++table)
            lines[table] = csvRowsOf(leaves, static_cast<TraitTable>(table), scale, {}, Edition::First);
        const LeafTable read = leavesOfFormat1(lines, scale, {}).value();
        for (size_t table = 0; table < lines.size(); ++table)
            ASSERT_EQ(csvRowsOf(read, static_cast<TraitTable>(table), scale, {}, Edition::First), lines[table]);
    }
}

TEST(LeafTable, AUsersColumnGivesWayToATraitThatCameLater)
{
    const Recipe recipe{.images = {{"hash", {.specimen = {{"Lobes", "five"}}}}}};
    EXPECT_THAT(traitTablesFor(recipe).heading(TraitTable::Leaves).toStdString(),
                testing::HasSubstr("image,specimen_Lobes,"));
    EXPECT_THAT(traitTablesFor(recipe, Edition::First).heading(TraitTable::Leaves).toStdString(),
                testing::HasSubstr("image,Lobes,"));
}

TEST(LeafTable, ARejectedLeafHasNoRows)
{
    LeafTable leaves = sampleTable();
    const std::string one = csvOf(leaves);
    leaves.push_back(leaves[0]);
    leaves[0].verdict = Verdict::Rejected;
    EXPECT_EQ(csvOf(leaves), one);
}

} // namespace
} // namespace nervure::test

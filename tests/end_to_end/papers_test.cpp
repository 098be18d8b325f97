#include "tests/support/fixtures.h"

namespace nervure::test {
namespace {

TEST(Papers, OneCommandRebuildsTheTablesAndFigures)
{
    const TemporaryFolder folder;
    for (const uint64_t seed : {1, 2}) {
        const SyntheticLeaf leaf = smallLeaf(seed);
        writePng(folder / "scans" / (std::to_string(seed) + ".png"), leaf.pixels);
        writePng(folder / "traced" / (std::to_string(seed) + ".png"), leaf.majorVeins);
    }
    const CliResult result = runCli(folder.path(), {"reproduce", "scans", "--tracings", "traced", "--set",
                                                    "rules.generations=5", "--set", "rules.max_rules=20", "-o", "out"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(bytesOf(folder / "out/table1.csv").count('\n'), 8);
    EXPECT_TRUE(bytesOf(folder / "out/table2.csv").contains("\n1.5,found,found,found,found,found,found\n"));
    EXPECT_EQ(bytesOf(folder / "out/noise.csv").count('\n'), 11);
    EXPECT_EQ(bytesOf(folder / "out/roc.svg").count("<polyline"), 4);

    std::map<QString, double> bestGap;
    for (const QString& row : QString(bytesOf(folder / "out/roc.csv")).trimmed().split('\n').mid(1)) {
        double& gap = bestGap[row.section(',', 0, 0)];
        gap = std::max(gap, row.section(',', 2, 2).toDouble() - row.section(',', 1, 1).toDouble());
    }
    for (const char* method : {"rules", "ridge-canny", "ants"})
        EXPECT_GT(bestGap[method], 0.4) << method;
}

TEST(Papers, TheAntsCanBeFilmedAsWebP)
{
    const TemporaryFolder folder;
    writePng(folder / "leaf.png", smallLeaf(1, {.height = 400}).pixels);
    ASSERT_EQ(runCli(folder.path(), {"animate", "leaf.png", "-o", "ants.webp"}).status, 0);
    EXPECT_GT(bytesOf(folder / "ants.webp").count("ANMF"), 60);
    EXPECT_EQ(runCli(folder.path(), {"animate", "leaf.png", "-o", "ants.mp4"}).status, 2);
}

} // namespace
} // namespace nervure::test

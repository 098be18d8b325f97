#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

namespace nervure::test {
namespace {

/// For each sigma, the thinnest and the widest ridge that Palaniswamy, Thacker and Klingenberg (2005) found.
using FoundWidths = std::map<double, std::pair<int, int>>;

FoundWidths paperTable1()
{
    return {{1, {3, 5}}, {2, {2, 6}}, {3, {2, 6}}, {4, {2, 6}}, {5, {4, 6}}, {6, {5, 6}}, {7, {6, 6}}};
}

FoundWidths paperTable2()
{
    return {{0.5, {1, 3}}, {1, {1, 5}},   {1.5, {1, 6}}, {2, {2, 6}},   {2.5, {3, 6}}, {3, {3, 6}},   {3.5, {4, 6}},
            {4, {4, 6}},   {4.5, {4, 6}}, {5, {4, 6}},   {5.5, {4, 6}}, {6, {5, 6}},   {6.5, {5, 6}}, {7, {5, 6}}};
}

/// The second derivative of a smoothed bar has two peaks only if the bar is this wide.
bool canBeDoubled(int width, double sigma)
{
    return width > 2 * std::sqrt(3) * sigma;
}

void expectAsInThePaper(const Path& table, const FoundWidths& paper)
{
    std::set<double> sigmas;
    std::vector<int> thinnestFound;
    for (const auto& row : readCsv(table)) {
        const double sigma = std::stod(row.at("sigma"));
        sigmas.insert(sigma);
        const auto [thinnest, widest] = paper.at(sigma);
        std::vector<int> found;
        for (int width = 1; width <= 6; ++width) {
            SCOPED_TRACE(testing::Message() << table.filename() << ", sigma " << sigma << ", width " << width);
            const std::string verdict = row.at("width_" + std::to_string(width));
            if (verdict == "found")
                found.push_back(width);
            if (canBeDoubled(width, sigma)) {
                // Where the paper still saw one line, the dip between the peaks is too slight to count on.
                EXPECT_TRUE(verdict == "doubled" || (verdict == "found" && width <= widest)) << verdict;
            } else if (width == 6 && sigma >= 5) {
                // Our widest ridge has a neighbour on one side only, as docs/methods.md says.
                EXPECT_THAT(verdict, testing::AnyOf("found", "displaced"));
            } else if (width >= thinnest) {
                EXPECT_EQ(verdict, "found");
            } else {
                EXPECT_NE(verdict, "doubled");
            }
        }
        thinnestFound.push_back(found.at(0));
    }
    EXPECT_EQ(sigmas.size(), paper.size());
    // A wider filter loses the thin ridges one by one. In both tables, the widest loses all under 5 px.
    EXPECT_TRUE(std::ranges::is_sorted(thinnestFound));
    EXPECT_GE(thinnestFound.back(), 5);
}

void expectNoConsiderableEffectOfNoise(const Path& table)
{
    // The synthetic wing has noise of 1.5 grey levels, and that of rounding.
    const double ownNoise = std::sqrt(1.5 * 1.5 + 1.0 / 12);
    int factor = 0;
    for (const auto& row : readCsv(table)) {
        SCOPED_TRACE(++factor);
        EXPECT_EQ(std::stoi(row.at("noise_factor")), factor);
        EXPECT_NEAR(std::stod(row.at("estimated_noise")) / (factor * ownNoise), 1, noiseEstimateError);
        // The paper judges by eye. docs/methods.md promises 1.00 of the lines, and at most 1.4% spurious.
        EXPECT_GE(std::stod(row.at("recovered")), 0.995);
        EXPECT_LE(std::stod(row.at("spurious")), 0.014);
    }
    EXPECT_EQ(factor, 10);
}

/// Figure 2 of Cope, Remagnino, Barman and Wilkin (2010).
void expectRulesAheadOfAnts(const Path& folder)
{
    std::map<std::string, Rates> last;
    std::map<std::string, double> atPapersRate;
    std::set<std::string> mostlyRight;
    for (const auto& row : readCsv(folder / "roc.csv")) {
        const std::string method = row.at("method");
        const Rates rates{std::stod(row.at("true_positive_rate")), std::stod(row.at("false_positive_rate"))};
        EXPECT_GE(rates.truePositive, rates.falsePositive) << method << " is worse than chance";
        EXPECT_GE(rates.truePositive, last[method].truePositive) << method;
        EXPECT_GE(rates.falsePositive, last[method].falsePositive) << method;
        last[method] = rates;
        if (rates.falsePositive <= paperFalsePositiveRate)
            atPapersRate[method] = rates.truePositive;
        // Nearer to a perfect curve than to chance.
        if (rates.truePositive - rates.falsePositive > 0.5)
            mostlyRight.insert(method);
    }
    EXPECT_GE(atPapersRate["rules"], paperTruePositiveRate);
    EXPECT_LT(atPapersRate["ants"], atPapersRate["rules"]);
    EXPECT_THAT(mostlyRight, testing::IsSupersetOf({"rules", "auto", "ridge-canny", "ants"}));
    EXPECT_EQ(bytesOf(folder / "roc.svg").count("<polyline"), last.size());
}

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
    expectAsInThePaper(folder / "out/table1.csv", paperTable1());
    expectAsInThePaper(folder / "out/table2.csv", paperTable2());
    expectNoConsiderableEffectOfNoise(folder / "out/noise.csv");
    expectRulesAheadOfAnts(folder / "out");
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

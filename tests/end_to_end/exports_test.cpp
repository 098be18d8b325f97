#include "core/codecs/image_encoder.h"
#include "core/hierarchy/order_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace nervure::test {
namespace {

const std::string awkward = "=1+1 <b>&\"é\", %2.png";

class Exports : public testing::Test {
protected:
    Exports()
    {
        const Phantom leaf = pinnateLeaf();
        cv::Mat3b pixels(leaf.veins.size(), {245, 245, 245});
        pixels.setTo(cv::Scalar(60, 110, 50), leaf.lamina);
        pixels.setTo(cv::Scalar(170, 200, 120), leaf.veins);
        writePng(m_folder / "scans" / toPath(QString::fromStdString(awkward)), pixels);
    }

    void extract(const QStringList& more)
    {
        const CliResult result =
            runCli(m_folder.path(), QStringList{"extract", "scans", "--um-per-px", "100", "-o", "out"} + more);
        ASSERT_EQ(result.status, 0) << result.err;
    }

    Path resultFile(const char* layer, const char* extension) const
    {
        return m_folder / "out" / layer / toPath(QString::fromStdString(awkward + extension));
    }

    /// What a program prints, which must succeed.
    std::string outputOf(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(toQString(m_folder / "out"));
        process.start(program, arguments);
        process.waitForFinished(-1);
        EXPECT_TRUE(process.error() == QProcess::UnknownError && process.exitCode() == 0)
            << program.toStdString() << process.readAllStandardError().toStdString();
        return process.readAllStandardOutput().toStdString();
    }

    TemporaryFolder m_folder;
};

TEST_F(Exports, TablesAgreeWithEachOtherAndWithTheirDictionary)
{
    extract({});
    const auto leaf = readCsv(m_folder / "out/leaves.csv").at(0);
    EXPECT_EQ(leaf.at("image"), "'" + awkward);
    // The outline is true to a pixel of 0.1 mm, and the base to half the petiole's 1.4 mm.
    EXPECT_NEAR(std::stod(leaf.at("blade_length_mm")), 80, 0.1 + 0.7);
    EXPECT_NEAR(std::stod(leaf.at("blade_area_mm2")), CV_PI * 22 * 40, 0.1 * CV_PI * (22 + 40));
    EXPECT_NEAR(std::stod(leaf.at("vla_per_mm")),
                std::stod(leaf.at("vein_length_mm")) / std::stod(leaf.at("blade_area_mm2")), 1e-6);
    EXPECT_EQ(leaf.at("areole_area_mean_mm2"), "");
    EXPECT_THAT(leaf.at("empty_because"), HasSubstr("areole_area_mean"));
    double length = 0;
    const auto veins = readCsv(m_folder / "out/veins.csv");
    for (const auto& vein : veins)
        length += std::stod(vein.at("length_mm")) - std::stod(vein.at("gap_length_mm"));
    EXPECT_NEAR(length, std::stod(leaf.at("vein_length_mm")), 0.01);
    std::map<std::string, std::vector<std::string>> defined;
    for (const auto& row : readCsv(m_folder / "out/columns.csv"))
        defined[row.at("table")].push_back(row.at("column"));
    for (const auto& [table, row] : {std::pair("leaves.csv", leaf), {"veins.csv", veins.at(0)}}) {
        std::vector<std::string> names;
        for (const auto& [name, value] : row)
            names.push_back(name);
        EXPECT_THAT(names, testing::UnorderedElementsAreArray(defined[table]));
    }
    const cv::Mat3b orders = readPixels(resultFile("orders", ".png"));
    EXPECT_EQ(orders(pinnateLeaf().place({0, -100})), rankColours()[1]);
    EXPECT_EQ(orders(pinnateLeaf().place(onSecondary(3, 50))), rankColours()[2]);
    EXPECT_EQ(orders(pinnateLeaf().place({0, -470})), rankColours()[0]);
}

TEST_F(Exports, AreReadByPandasAndNetworkx)
{
    extract({"--set", "output.graphml=true"});
    EXPECT_EQ(outputOf(NERVURE_PYTHON, {"-c", R"(
import glob, igraph, networkx, pandas
leaves, veins, *others = (pandas.read_csv(n + ".csv") for n in ("leaves", "veins", "areoles", "regions", "images", "columns"))
graph = networkx.read_graphml(glob.glob("networks/*")[0])
assert abs(graph.size("length_mm") - leaves.vein_length_mm[0]) < 0.01
assert sum(kind == "free end" for _, kind in graph.nodes(data="kind")) == leaves.free_endings[0]
assert {order for *_, order in graph.edges(data="order")} == set(veins.order)
other = igraph.Graph.Read_GraphML(glob.glob("networks/*")[0])
assert set(other.vs["leaf"]) == set(other.es["leaf"]) == {leaf for *_, leaf in graph.edges(data="leaf")} == {1}
print(graph.graph["image"], veins.columns[0], end="")
)"}),
              awkward + " image");
}

TEST_F(Exports, DrawingsAndPagesKeepTheNameAsText)
{
    extract({"--set", "output.svg=true", "--set", "output.pdf=true"});
    QXmlStreamReader svg(bytesOf(resultFile("drawings", ".svg")));
    std::vector<std::string> layers;
    std::string title;
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"g")
            layers.push_back(svg.attributes().value("inkscape:label").toString().toStdString());
        else if (svg.isStartElement() && svg.name() == u"title")
            title = svg.readElementText().toStdString();
    }
    EXPECT_FALSE(svg.hasError());
    EXPECT_EQ(title, awkward);
    EXPECT_THAT(layers, testing::IsSupersetOf({"Blades", "Order 1", "Order 2", "Scale bar"}));
    const std::string page = outputOf("pdftotext", {toQString(resultFile("pages", ".leaf1.pdf")), "-"});
    EXPECT_THAT(page,
                testing::AllOf(HasSubstr(awkward + ", leaf 1"), HasSubstr("Secondary angle"), HasSubstr("20 mm")));
    EXPECT_EQ(std::ranges::count(page, '\f'), 1);
}

TEST_F(Exports, MasksAreMeasuredAlikeInEveryForm)
{
    const cv::Mat1b mesh = honeycomb(300, 25, 5, {13}).veins;
    writePng(m_folder / "masks/255.png", mesh);
    writePng(m_folder / "masks/1.png", mesh & 1);
    writePng(m_folder / "masks/dark.png", 2 - (mesh & 1));
    writePng(m_folder / "masks/deep.png", cv::Mat1w(mesh & 1));
    const std::array<cv::Vec3b, 2> palette{{{255, 225, 25}, {0, 130, 200}}};
    writeBytes(m_folder / "masks/palette.png", encodePalettePng(mesh & 1, palette));
    writePng(m_folder / "masks/photo.png", smallLeaf().pixels);
    const CliResult result = runCli(m_folder.path(), {"measure", "masks", "-o", "out"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr("photo.png"), HasSubstr("not a mask")));
    auto rows = readCsv(m_folder / "out/leaves.csv");
    ASSERT_EQ(rows.size(), 5);
    for (auto& row : rows) {
        row.erase("image");
        EXPECT_EQ(row, rows.front());
    }
    // About 48 veins cross the frame, and each may stop short of it by half its width.
    EXPECT_NEAR(std::stod(rows[0].at("vla_per_px")), 2 / (std::sqrt(3) * 25), 48 * 2.5 / (300 * 300));
    EXPECT_EQ(rows[0].at("vla_per_mm"), "");
}

TEST(Manual, ListsTheTraitsAsTheCodeDefinesThem)
{
    EXPECT_THAT(bytesOf(Path(NERVURE_TEST_FILES) / "../../docs/traits.md").toStdString(),
                testing::EndsWith(runCli(".", {"traits"}).out));
}

} // namespace
} // namespace nervure::test

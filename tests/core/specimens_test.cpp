#include "core/project/specimens.h"
#include "tests/support/fixtures.h"

namespace nervure::test {
namespace {

using testing::ElementsAre;

SpecimenSheet sheetOf(const std::vector<std::string>& names)
{
    Project project;
    for (const std::string& name : names)
        project.images.push_back(std::make_shared<const ProjectImage>(
            ProjectImage{std::ssize(project.images), {toPath("/study/" + QString::fromStdString(name)), name}}));
    return SpecimenSheet(project);
}

std::vector<std::string> columnOf(const SpecimenSheet& sheet, size_t column)
{
    std::vector<std::string> cells;
    for (const ImageRef& image : sheet.images())
        cells.push_back(image->specimen.at(column).second);
    return cells;
}

TEST(Specimens, RowsFindTheirImagesHoweverTheyAreNamedAndCopied)
{
    for (const char* end : {"\n", "\r\n", "\r"}) {
        SpecimenSheet sheet = sheetOf({"wet/a.tif", "dry/b.tif", "dry/pe\u0301rez.tif"});
        sheet.addColumn("Species");
        const QStringList lines{"file\tnote\tspecies",           "B\t\"two\nlines, \"\"quoted\"\"\"\t Q. alba ",
                                "wet/a.tif\t5\" tall\tQ. robur", "lost.tif\tx\ty",
                                "p\u00e9rez.tif\t=1+1",          ""};
        const SpecimenSheet::Pasted pasted = sheet.paste(lines.join(end), 2, 0);
        EXPECT_THAT(sheet.columns(), ElementsAre("Species", "note"));
        EXPECT_THAT(columnOf(sheet, 0), ElementsAre("Q. robur", "Q. alba", ""));
        EXPECT_THAT(columnOf(sheet, 1), ElementsAre("5\" tall", "two\nlines, \"quoted\"", "=1+1"));
        EXPECT_EQ(pasted.unknownNames, QStringList("lost.tif"));
    }
}

TEST(Specimens, ABlockGoesAtItsCellOrIsRefused)
{
    SpecimenSheet sheet = sheetOf({"wet/a.tif", "dry/a.tif", "c.tif", "d.tif"});
    sheet.addColumn("site");
    sheet.paste("x\n\nz\n", 1, 0);
    EXPECT_THAT(columnOf(sheet, 0), ElementsAre("", "x", "", "z"));
    EXPECT_THAT(errorOf([&] { sheet.paste("1\n2\n3", 2, 0); }), HasSubstr("only 2 images"));
    EXPECT_THAT(errorOf([&] { sheet.paste("1\t2", 0, 0); }), HasSubstr("need 2 of your own columns"));
    EXPECT_THAT(errorOf([&] { sheet.paste("a.tif\t1", 0, 0); }), HasSubstr("Several images are called a.tif"));
    EXPECT_THAT(errorOf([&] { sheet.paste("c\t1\nc.tif\t2", 0, 0); }), HasSubstr("two different rows"));
    EXPECT_THAT(errorOf([&] { sheet.paste("\n", 0, 0); }), HasSubstr("nothing to paste"));
}

TEST(Specimens, AWholeNameWinsAndAHeadingThatIsTakenGetsAPrefix)
{
    SpecimenSheet sheet = sheetOf({"a.tif", "dry/a.tif"});
    sheet.paste("file\tleaf\na.tif\t7", 0, 0);
    EXPECT_THAT(sheet.columns(), ElementsAre("specimen_leaf"));
    EXPECT_THAT(columnOf(sheet, 0), ElementsAre("7", ""));
}

TEST(Specimens, AreFilledFromFoldersAndNames)
{
    SpecimenSheet sheet = sheetOf({"wet/IA-243_E.1.tif", "dry/MB 7.tif"});
    sheet.addColumn("x");
    for (const auto& [part, first, second] :
         {std::tuple(-1, "wet", "dry"), {-2, "study", "study"}, {1, "243", "7"}, {3, "1", ""}}) {
        sheet.fillFromNames(0, part);
        EXPECT_THAT(columnOf(sheet, 0), ElementsAre(first, second));
    }
}

TEST(Specimens, AColumnMayNotTakeTheNameOfAnother)
{
    SpecimenSheet sheet = sheetOf({"a.tif"});
    sheet.addColumn("site");
    for (const char* name : {"Site ", "image", "vla_per_mm", "order"})
        EXPECT_THAT(errorOf([&] { sheet.addColumn(name); }), HasSubstr("already have a column")) << name;
    EXPECT_THAT(errorOf([&] { sheet.addColumn(" "); }), HasSubstr("needs a name"));
    sheet.renameColumn(0, "Site");
    EXPECT_THAT(sheet.columns(), ElementsAre("Site"));
}

} // namespace
} // namespace nervure::test

#include "core/formats/csv_table.h"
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

TEST(Specimens, NamesAreFoundInAnyColumnAndFormOfTable)
{
    for (const char* text :
         {"species\tfile\nalba\t2.tif\nrobur, L.\t1.tif", "species\timage\nalba\t2.JPG\nrobur, L.\t1.NEF",
          "\ufeff\"species\",\"image\"\r\n\"alba\",2\r\n\"robur, L.\",1\r\n",
          "image;species;\n2;alba;\n;;\n1;robur, L.;",
          "Oaks of 2026\n\nimage\tspecies\nC:\\data\\study\\2.tif\talba\n/mnt/study/1.png\trobur, L.",
          "Oaks,\nspecies,file\nalba,2.tif\n\"robur, L.\",1.tif", "\tspecies\n2.tif\talba\n1.tif\trobur, L."}) {
        SpecimenSheet sheet = sheetOf({"1.tif", "2.tif"});
        const SpecimenSheet::Pasted pasted = sheet.paste(text, 0, 0);
        EXPECT_TRUE(pasted.byName && pasted.unknownNames.isEmpty()) << text;
        ASSERT_THAT(sheet.columns(), ElementsAre("species")) << text;
        EXPECT_THAT(columnOf(sheet, 0), ElementsAre("robur, L.", "alba")) << text;
    }
    SpecimenSheet sheet = sheetOf({"1.tif", "2.tif"});
    sheet.paste("plant,file\n1,2.tif\n2,1.tif\n3,other/1.tif", 0, 0);
    EXPECT_THAT(columnOf(sheet, 0), ElementsAre("2", "1"));
    EXPECT_THAT(errorOf([&] { sheet.paste("file,x,X\n1.tif,a,b", 0, 0); }), HasSubstr("already have a column"));
}

TEST(Specimens, PlainNumbersStayNumbersAndFormulasStayText)
{
    for (const char* number : {"-33.9", "+4", "-.5", "-1e-3", "-", "+"})
        EXPECT_EQ(CsvCell::text(number).field, number);
    EXPECT_EQ(CsvCell::text("-33,9").field, "\"-33,9\"");
    for (const std::string formula : {"-1+1", "=1", "-A1", "+1e", "@1", "--1"})
        EXPECT_EQ(CsvCell::text(formula).field, '\'' + formula);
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

TEST(Specimens, AHeadingFindsItsColumnHoweverItsAccentsAreEncoded)
{
    SpecimenSheet sheet = sheetOf({"a.tif"});
    sheet.addColumn("esp\u00e8ce");
    sheet.paste("file\tEspe\u0300ce\na.tif\talba", 0, 0);
    EXPECT_THAT(sheet.columns(), ElementsAre("esp\u00e8ce"));
    EXPECT_THAT(columnOf(sheet, 0), ElementsAre("alba"));
    EXPECT_THAT(errorOf([&] { sheet.addColumn("espe\u0300ce"); }), HasSubstr("already have a column"));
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

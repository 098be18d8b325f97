#include "core/formats/csv_table.h"
#include "core/formats/model_file.h"
#include "core/formats/recipe_file.h"
#include "core/storage/json_file.h"
#include "tests/support/fixtures.h"

#include <rapidcheck/gtest.h>

namespace nervure::test {
namespace {

TEST(ModelFile, HoldsTheModelExactly)
{
    const TemporaryFolder folder;
    const Model model = smallModel(published);
    writeModel({}, folder / "m.json", model);
    EXPECT_EQ(readModel(folder / "m.json"), model);
}

TEST(ModelFile, RefusesNewerDamagedAndOtherFiles)
{
    const QJsonObject good = modelToJson(smallModel(published));
    const auto refusalWith = [&](const char* key, const QJsonValue& value) {
        QJsonObject object = good;
        object[key] = value;
        return errorOf([&] { modelFromJson(object, "m.json"); });
    };
    EXPECT_THAT(refusalWith("format_version", 99), HasSubstr("m.json was saved by a newer Nervure"));
    EXPECT_THAT(refusalWith("format", "nervure-recipe"), HasSubstr("not a Nervure model"));
    EXPECT_THAT(refusalWith("quantiles", QJsonObject()), HasSubstr("damaged"));
    EXPECT_THAT(refusalWith("rules", QJsonArray{QJsonObject{{"grey", QJsonArray{5, 5000}}}}), HasSubstr("damaged"));
    EXPECT_THAT(errorOf([&] { parseJsonObject(jsonBytes(good).left(900), "m.json"); }), HasSubstr("at line"));
}

RC_GTEST_PROP(RecipeFile, HoldsAnyAllowedSettings, ())
{
    Recipe recipe{.umPerPx = 12.5};
    for (Param param : listParams(recipe.settings)) {
        const double most =
            param.info.choices.empty() ? param.info.max : static_cast<double>(param.info.choices.size() - 1);
        param.value = std::lerp(param.info.min, most, *rc::gen::inRange(0, 1001) / 1000.0);
        param.value = param.info.kind == ParamKind::Real ? param.value : std::round(param.value);
        setParam(recipe.settings, param.info.key, param.text());
    }
    const TemporaryFolder folder;
    const Recipe read = readRecipe(writeBytes(folder / "r.json", recipeBytes(recipe)));
    recipe.settings.method = Methods::idOf(recipe.method()->info());
    RC_ASSERT(read.settings == recipe.settings);
    RC_ASSERT(read.umPerPx == recipe.umPerPx);
}

TEST(RecipeFile, ReadsWhatNotepadSavesAndRefusesSlips)
{
    const TemporaryFolder folder;
    const QString text = R"({"format": "nervure-recipe", "format_version": 1, "settings": {"rules.k": 7}})";
    const QByteArray utf16 = "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
    EXPECT_EQ(readRecipe(writeBytes(folder / "r.json", utf16)).settings.rules.k, 7);
    const auto refusalOf = [&](QString edited) {
        return errorOf([&] { readRecipe(writeBytes(folder / "r.json", edited.toUtf8())); });
    };
    EXPECT_THAT(refusalOf(QString(text).replace("rules.k", "rule.k")), HasSubstr("no setting called \"rule.k\""));
    EXPECT_THAT(refusalOf(QString(text).replace("7", "\"7,5\"")), HasSubstr("decimal point"));
    EXPECT_THAT(refusalOf(QString(text).replace("}}", "}, \"dpi\": 300}")), HasSubstr("\"dpi\""));
}

TEST(Params, RefuseWhatIsOutOfRange)
{
    Settings settings;
    for (const char* text : {"0", "1e9", "nan", "", "5 ", "five"})
        EXPECT_THAT(errorOf([&] { setParam(settings, "rules.k", text); }), HasSubstr("from 0.1 to 500")) << text;
    EXPECT_THAT(errorOf([&] { setParam(settings, "rules.population", "2.5"); }), HasSubstr("whole number"));
    EXPECT_EQ(settings, Settings{});
}

TEST(Csv, TextStaysText)
{
    CsvTable table({"a", "b"});
    table.addRow({CsvCell::text("=1+1"), CsvCell::text("say \"x\", y\n")});
    table.addRow({CsvCell::number(-0.5), CsvCell::number(std::nullopt)});
    EXPECT_EQ(table.bytes().toStdString(), "\xef\xbb\xbf"
                                           "a,b\n'=1+1,\"say \"\"x\"\", y\n\"\n-0.5,\n");
}

TEST(Message, LeavesPlaceholdersInItsValuesAlone)
{
    EXPECT_EQ((Message{"%1 and %2, 5%", {"%2", "b"}}).english(), "%2 and b, 5%");
}

TEST(FileWriter, NeverOverwritesAnInputUnderAnyName)
{
    const TemporaryFolder folder;
    FileWriter writer;
    writer.protect(writeBytes(folder / "in/a.png", "scan"));
    std::filesystem::create_directory_symlink(folder / "in", folder / "link");
    for (const char* name : {"in/a.png", "in/../in/a.png", "link/a.png"})
        EXPECT_THAT(errorOf([&] { writer.write(folder / name, "mask"); }), HasSubstr("never overwritten"));
    EXPECT_EQ(bytesOf(folder / "in/a.png"), "scan");
}

} // namespace
} // namespace nervure::test

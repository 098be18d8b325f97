#include "core/codecs/vips_handle.h"
#include "core/formats/language.h"
#include "core/run/extraction.h"
#include "core/run/inputs.h"
#include "core/storage/json_file.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTranslator>

#include <clocale>

namespace nervure::test {
namespace {

class Bracketing final : public QTranslator {
public:
    QString translate(const char*, const char* source, const char*, int) const override
    {
        return '[' + QString(source) + ']';
    }
    bool isEmpty() const override { return false; }
};

/// As the window runs for a German user, but with every text translated into brackets.
class InGerman : public testing::Test {
protected:
    void SetUp() override
    {
        QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", toQString(m_folder / "de_DE.UTF-8")});
        qputenv("LOCPATH", m_folder.path().c_str());
        const bool found = std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr;
        qunsetenv("LOCPATH");
        if (!found)
            GTEST_SKIP() << "The package \"locales\" is not installed.";
        ASSERT_EQ(std::to_string(0.5), "0,500000");
        QLocale::setDefault(QLocale::German);
        QCoreApplication::installTranslator(&m_translator);
        ASSERT_EQ(translated("leaf"), "[leaf]");
    }

    void TearDown() override
    {
        std::setlocale(LC_ALL, "");
        QLocale::setDefault(QLocale::c());
    }

    int m_argc = 0;
    QCoreApplication m_application{m_argc, nullptr};
    Bracketing m_translator;
    TemporaryFolder m_folder;
};

TEST_F(InGerman, EveryFileIsTheSameAsInEnglish)
{
    writePng(m_folder / "in/a.png", smallLeaf().pixels, Scale{62.5, ScaleSource::Dpi});
    writeBytes(m_folder / "in/cut.png", bytesOf(m_folder / "in/a.png").left(5000));
    std::vector<ImageTask> tasks;
    std::ranges::transform(listImages({m_folder / "in"}), std::back_inserter(tasks), ImageTask::ofFile);
    extractAll(tasks, {{.maskFormat = MaskFormat::Tiff, .writeGraphml = true, .writeSvg = true, .writePdf = true}},
               {m_folder / "german"});
    EXPECT_EQ(runCli(m_folder.path(), {"extract", "in", "--recipe", "german/recipe.json", "-o", "english"}).status, 1);

    auto german = visibleFilesIn(m_folder / "german");
    const auto english = visibleFilesIn(m_folder / "english");
    EXPECT_EQ(german.size(), english.size());
    EXPECT_TRUE(english.contains("pages/a.png.leaf1.pdf"));
    for (const auto& [name, bytes] : english)
        EXPECT_TRUE(german[name] == bytes) << name;
}

TEST_F(InGerman, TheImageLibraryStillReportsInEnglish)
{
    startVips();
    vips_error_clear();
    EXPECT_NE(vips_call("no_such_operation", nullptr), 0);
    EXPECT_THAT(vips_error_buffer(), HasSubstr("not found"));
    vips_error_clear();
}

TEST(InSpanish, TheCommandLineSpeaksItAndWritesTheSameFiles)
{
    const TemporaryFolder folder;
    writePng(folder / "in/a.png", smallLeaf().pixels);
    writeBytes(folder / "in/b.png", {});
    const QStringList job{"extract", "in", "--um-per-px", "62.5", "-o"};
    runCli(folder.path(), job + QStringList{"english"});
    qputenv("LC_ALL", "es_ES.UTF-8");
    const CliResult spanish = runCli(folder.path(), job + QStringList{"spanish"});
    const CliResult wrong = runCli(folder.path(), {"extract", "in"});
    qputenv("LC_ALL", "C.UTF-8");
    EXPECT_THAT(spanish.err, HasSubstr("b.png está vacío"));
    EXPECT_THAT(wrong.err, testing::AllOf(HasSubstr("--output"), testing::Not(HasSubstr("required"))));
    EXPECT_TRUE(visibleFilesIn(folder / "spanish") == visibleFilesIn(folder / "english"));
}

TEST(Messages, KeepTheirCausesForTranslating)
{
    try {
        paramsFromJson<Settings>(QJsonObject{{"rules.k", 0}}, "r.json");
        ADD_FAILURE();
    } catch (const Error& error) {
        const Message& message = error.message();
        EXPECT_EQ(message.english(), "r.json has a wrong setting. rules.k must be a number from 0.1 to 500, written "
                                     "with a decimal point, not \"0\".");
        ASSERT_TRUE(message.cause);
        EXPECT_THAT(message.cause->args, testing::ElementsAre("rules.k", "0.1", "500", "0"));
    }
}

} // namespace
} // namespace nervure::test

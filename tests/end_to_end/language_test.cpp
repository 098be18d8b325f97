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

TEST(WrongCalls, NameTheOptionAtFaultInEitherLanguage)
{
    const TemporaryFolder folder;
    writeBytes(folder / "file", "x");
    struct Call {
        QString words;
        std::string english;
        std::string spanish;
    };
    const std::vector<Call> calls{
        {"", "A subcommand is required", "Se requiere un subcomando"},
        {"extract in", "--output is required", "Se requiere --output"},
        {"extract -o out", "inputs is required", "Se requiere inputs"},
        {"traits a --b", "The following arguments were not expected: a --b", "No se esperaban estos argumentos: a --b"},
        {"extract in -o out --dpi", "--dpi needs a value: N", "--dpi necesita un valor: N"},
        {"extract in --set a=1 --set b=2 -o", "--output needs a value: DIR", "--output necesita un valor: DIR"},
        {"extract in -o a -o b", "--output can be given only once", "--output se admite una sola vez"},
        {"extract in --seed 1 --dpi x --threads 1 -o out", "Could not convert: --dpi = x",
         "No se pudo convertir: --dpi = x"},
        {"extract in --threads 0 -o out", "--threads: Value 0 not in range 1 to 1024",
         "--threads: el valor 0 no está entre 1 y 1024"},
        {"extract in --dpi 1 --um-per-px 1 -o out", "--dpi excludes --um-per-px", "--dpi excluye --um-per-px"},
        {"train in --regions . -o m", "--regions requires --tracings", "--regions requiere --tracings"},
        {"train in --labels no -o m", "--labels: Directory does not exist: no", "--labels: la carpeta no existe: no"},
        {"train in --labels file -o m", "--labels: Directory is actually a file: file",
         "--labels: es un archivo, no una carpeta: file"}};
    for (const auto& [words, english, spanish] : calls) {
        for (const auto& [locale, complaint] : {std::pair("es_ES.UTF-8", spanish), {"C.UTF-8", english}}) {
            qputenv("LC_ALL", locale);
            const CliResult result = runCli(folder.path(), words.split(' ', Qt::SkipEmptyParts));
            EXPECT_EQ(result.status, 2) << words.toStdString();
            EXPECT_THAT(result.err, testing::StartsWith(complaint + '\n'));
        }
    }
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

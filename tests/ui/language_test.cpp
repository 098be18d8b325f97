#include "core/formats/language.h"
#include "tests/ui/window_fixture.h"
#include "ui/common/text.h"
#include "ui/shell/application.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>
#include <QTranslator>

namespace nervure::test {
namespace {

/// Brackets whatever is put through it.
class BracketingTranslator final : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* /*comment*/, int /*count*/) const override
    {
        return QString("⟦") + text + "⟧";
    }

    bool isEmpty() const override { return false; }
};

/// Notes what the catalogues that were installed after it do not have.
class MissRecorder final : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* /*comment*/, int /*count*/) const override
    {
        const std::scoped_lock lock(m_mutex);
        if (*context != 'Q' && *text != '\0')
            missed.insert(std::string(context) + ": " + text);
        return {};
    }

    bool isEmpty() const override { return false; }

    mutable std::set<std::string> missed;

private:
    mutable std::mutex m_mutex;
};

QStringList textsOf(const QObject& object)
{
    QStringList texts;
    for (const char* name :
         {"text", "title", "toolTip", "accessibleName", "placeholderText", "windowTitle", "description"})
        texts << object.property(name).toString();
    if (const auto* box = qobject_cast<const QComboBox*>(&object))
        for (int index = 0; index < box->count(); ++index)
            texts << box->itemText(index);
    if (const auto* tabs = qobject_cast<const QTabBar*>(&object))
        for (int index = 0; index < tabs->count(); ++index)
            texts << tabs->tabText(index);
    return texts;
}

TEST_F(Window, NoWordOnTheWindowEscapesTranslation)
{
    BracketingTranslator translator;
    QCoreApplication::installTranslator(&translator);
    restart();
    m_window->openPaths({writePng(m_folder / "1.png", smallLeaf().pixels, Scale{100, ScaleSource::Dpi})});
    settle();
    const QRegularExpression notWords(R"(⟦([^⟦⟧]|(?R))*⟧|</?p>|Nervure|\bmm|\bpx)");
    const QRegularExpression word("[A-Za-z]{3}");
    std::set<std::string> escaped;
    int bracketed = 0;
    inEveryStepAndMethod([&] {
        for (const QObject* object : m_window->findChildren<QObject*>()) {
            // A language is named in itself.
            for (QString text : object->objectName().startsWith("language ") ? QStringList() : textsOf(*object)) {
                bracketed += text.contains("⟦") ? 1 : 0;
                if (text.remove(notWords).contains(word))
                    escaped.insert(text.toStdString());
            }
        }
    });
    EXPECT_THAT(escaped, testing::IsEmpty());
    EXPECT_GT(bracketed, 1000);
}

TEST_F(Window, SpanishHasAllThatTheWindowAsksFor)
{
    MissRecorder recorder;
    QCoreApplication::installTranslator(&recorder);
    installLanguage(QLocale("es_MX"));
    restart();
    addLabelledLeaf();
    inEveryStepAndMethod([] {});
    EXPECT_THAT(recorder.missed, testing::IsEmpty());

    expectFileDialog(writeBytes(m_folder / "a.png", {}));
    expectQuestion("a.png está vacío", "Aceptar");
    use("add");
    settle();
}

TEST_F(Window, ChoosingALanguageKeepsWorkThatHasNoName)
{
    const Path image = writePng(m_folder / "a.png", smallLeaf().pixels);
    m_window.reset();
    ui::Launcher launcher(m_folder / "data");
    const auto document = [&]() -> ui::Document& { return launcher.window().workspace().document; };
    launcher.window().openPaths({image});
    waitUntil([&] { return document().currentImage() != nullptr; });
    document().editCurrentImage(
        {}, [](ProjectImage& edited) { edited.labels.paint({200, 300}, {200, 300}, 1, Label::Vein); });

    const auto* spanish = launcher.window().findChild<QAction*>("language es");
    EXPECT_THAT(spanish->text().toStdString(), HasSubstr("traducción automática"));
    launcher.window().findChild<QAction*>("language es")->trigger();
    waitUntil([&] {
        return launcher.window().menuBar()->actions().front()->text() == "&Archivo" && document().currentImage();
    });
    EXPECT_EQ(document().project().labelCounts().vein, 1);
    EXPECT_TRUE(document().hasUnsavedWork());
}

TEST_F(Window, ANumberIsReadWithEitherMarkUnlessItCouldBeThousands)
{
    for (const auto& [locale, own, foreign] : {std::tuple("en_GB", "1.200", "1,200"), {"es_ES", "1,200", "1.200"}}) {
        QLocale::setDefault(QLocale(locale));
        EXPECT_EQ(ui::typedNumber("12,5"), 12.5);
        EXPECT_EQ(ui::typedNumber(" 12.5 "), 12.5);
        EXPECT_EQ(ui::typedNumber("0.125"), 0.125);
        EXPECT_EQ(ui::typedNumber("0,125"), 0.125);
        EXPECT_EQ(ui::typedNumber("1200"), 1200);
        EXPECT_EQ(ui::typedNumber(own), 1.2);
        EXPECT_EQ(ui::numberText(115681), "115681");
        for (const char* refused : {foreign, "1.200,5", "1,200.5", "", "12 cm", "inf", "nan"})
            EXPECT_EQ(ui::typedNumber(refused), std::nullopt) << refused << " in " << locale;
    }
}

TEST_F(Window, UnderADecimalCommaTypedNumbersWorkAndExportsDoNotChange)
{
    const auto job = [this](const char* locale, const QString& scale, const QString& threshold) {
        QLocale::setDefault(QLocale(locale));
        installLanguage(QLocale());
        restart();
        addLeaf();
        expectDialog([=](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentIndex(1);
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), scale);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        use("typeScale");
        goTo(ui::Step::Train);
        typeInto("veins.threshold", threshold);
        typeInto("rules.k", "1.5");
        EXPECT_EQ(project().images[0]->scale->umPerPx, 87.5);
        EXPECT_EQ(project().settings.veins.thresholdPercent, 42.5);
        EXPECT_EQ(project().settings.rules.k, 1.5);
        goTo(ui::Step::Export);
        for (const char* box : {"output.pdf", "output.svg", "output.graphml"})
            widget<QAbstractButton>(box).click();
        std::filesystem::create_directory(m_folder / locale);
        expectFileDialog(m_folder / locale);
        use("export");
        settle();
        return visibleFilesIn(m_folder / locale);
    };
    const auto english = job("en_GB", "87.5", "42.5");
    EXPECT_GT(english.size(), 12);
    EXPECT_TRUE(job("es_ES", "87,5", "42,5") == english);
}

} // namespace
} // namespace nervure::test

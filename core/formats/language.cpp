#include "core/formats/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace nervure {

std::vector<Language> availableLanguages()
{
    constexpr std::pair<const char*, const char*> own = QT_TRANSLATE_NOOP3(
        "Language", "English", "The name of your language, in your language. Say so if a machine translated it.");
    std::vector<Language> languages;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList()) {
        if (QTranslator catalogue; catalogue.load(file.filePath())) {
            const QString name = catalogue.translate("Language", own.first, own.second);
            languages.push_back({file.baseName().section('_', 1), name.isEmpty() ? own.first : name});
        }
    }
    return languages;
}

void installLanguage(const QLocale& locale)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English has a catalogue too, for its plurals.
    auto* own = new QTranslator(application);
    if (!own->load(locale, "nervure", "_", ":/translations") && !own->load(":/translations/nervure_en"))
        return;
    QCoreApplication::installTranslator(own);
    if (auto* qt = new QTranslator(application);
        qt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

QString translated(const char* text)
{
    return QCoreApplication::translate("core", text);
}

QString translated(const Message& message)
{
    Message own = message;
    if (own.cause)
        own.args.back() = translated(*own.cause).toStdString();
    return QString::fromStdString(own.filledInto(translated(own.pattern).toStdString()));
}

} // namespace nervure

#include "core/io/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace nervure {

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
    return QString::fromStdString(message.filledInto(translated(message.pattern).toStdString()));
}

} // namespace nervure

#include "ui/application.h"

#include <QApplication>
#include <QTranslator>

namespace nervure::ui {

void setUpApplication(QApplication& application)
{
    QApplication::setOrganizationName("Nervure");
    QApplication::setApplicationName("Nervure");
    QApplication::setApplicationVersion(NERVURE_VERSION);
    QApplication::setStyle("Fusion");
    // English needs a catalogue too, for its plurals.
    if (auto* translator = new QTranslator(&application); translator->load(":/translations/nervure_en.qm"))
        QApplication::installTranslator(translator);
}

} // namespace nervure::ui

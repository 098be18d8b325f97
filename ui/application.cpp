#include "ui/application.h"

#include "core/io/language.h"

#include <QApplication>

namespace nervure::ui {

void setUpApplication(QApplication& /*application*/)
{
    QApplication::setOrganizationName("Nervure");
    QApplication::setApplicationName("Nervure");
    QApplication::setApplicationVersion(NERVURE_VERSION);
    QApplication::setStyle("Fusion");
    installLanguage(QLocale());
}

} // namespace nervure::ui

#include "app/cli/command_line.h"
#include "app/cli/text.h"
#include "core/formats/language.h"
#include "core/platform/process.h"

#include <QCoreApplication>

#include <clocale>
#include <iostream>

int main(int argc, char** argv)
{
    nervure::prepareProcess();
    // Qt finds its SQLite driver through this. It is given no arguments, or it would take some for its own.
    int count = 1;
    const QCoreApplication application(count, argv);
    // Qt takes up the user's locale, but options always have decimal points.
    std::setlocale(LC_NUMERIC, "C");
    nervure::installLanguage(QLocale());
    try {
        return nervure::cli::runCommandLine(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << nervure::cli::localised(nervure::describeFailure(failure)) << '\n';
        return nervure::cli::WrongCall;
    }
}

#pragma once

#include "core/base/message.h"

#include <QLocale>

// What is shown to the user is translated. What is written to a file never is.
namespace nervure {

struct Language {
    QString code;
    QString name; ///< In that language.
};

/// Those that have a catalogue.
std::vector<Language> availableLanguages();

/// Translates into the first of the locale's languages that has a catalogue, or else English, from now on.
void installLanguage(const QLocale& locale);

/// `text` was marked with NERVURE_TR.
QString translated(const char* text);
QString translated(const Message& message);

} // namespace nervure

#include "app/cli/text.h"

#include "core/formats/language.h"

#include <QRegularExpression>

#include <array>
#include <iostream>

namespace nervure::cli {

std::string localised(const Message& message)
{
    return translated(message).toStdString();
}

std::string localised(const char* pattern, std::vector<std::string> args)
{
    return localised(Message{pattern, std::move(args)});
}

std::string aboutImage(const std::string& name, const Message& message)
{
    return localised(naming(name, message));
}

void warn(const std::vector<Message>& messages)
{
    for (const Message& message : messages)
        std::cerr << localised(message) << '\n';
}

Message parserComplaint(const std::string& english)
{
    constexpr std::array patterns{
        NERVURE_TR("A subcommand is required"), NERVURE_TR("The following argument was not expected: %1"),
        NERVURE_TR("The following arguments were not expected: %1"), NERVURE_TR("Could not convert: %1 = %2"),
        NERVURE_TR("%1: Directory does not exist: %2"), NERVURE_TR("%1: Directory is actually a file: %2"),
        NERVURE_TR("%1: Value %2 not in range %3 to %4"),
        //: The option %1 was given without its value, which is of a kind such as FILE.
        NERVURE_TR("%1: 1 required %2 missing"),
        //: The option %1 was given %2 times.
        NERVURE_TR("%1: At Most 1 required but received %2"),
        //: %1 is an option.
        NERVURE_TR("%1 is required"),
        //: Both are options.
        NERVURE_TR("%1 requires %2"),
        //: Both are options.
        NERVURE_TR("%1 excludes %2")};
    for (const char* pattern : patterns) {
        const QString shape = QRegularExpression::escape(pattern).replace(QRegularExpression(R"(\\%\d)"), "(.*?)");
        const QStringList parts = QRegularExpression('^' + shape + '$').match(english.c_str()).capturedTexts();
        if (parts.isEmpty())
            continue;
        Message message{pattern};
        for (const QString& value : parts.mid(1))
            message.args.push_back(value.toStdString());
        return message;
    }
    return {"%1", {english}};
}

} // namespace nervure::cli

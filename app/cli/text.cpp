#include "app/cli/text.h"

#include "core/formats/language.h"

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

} // namespace nervure::cli

#include "core/base/message.h"

#include <array>
#include <charconv>
#include <mutex>
#include <set>

namespace nervure {

const char* lastingText(const std::string& text)
{
    static std::mutex mutex;
    static std::set<std::string> texts;
    const std::scoped_lock lock(mutex);
    return texts.insert(text).first->c_str();
}

Message Message::withCause(const Message& other) const
{
    Message whole{pattern, args, std::make_shared<const Message>(other)};
    whole.args.push_back(other.english());
    return whole;
}

std::string Message::filledInto(std::string_view translatedPattern) const
{
    std::string text;
    for (size_t i = 0; i < translatedPattern.size(); ++i) {
        const bool percent = translatedPattern[i] == '%' && i + 1 < translatedPattern.size();
        const auto slot = percent ? static_cast<size_t>(translatedPattern[i + 1] - '1') : args.size();
        if (slot < args.size()) {
            text += args[slot];
            ++i;
        } else {
            text += translatedPattern[i];
        }
    }
    return text;
}

Message naming(const std::string& name, const Message& message)
{
    return message.english().find(name) == std::string::npos ? Message{"%1: %2", {name}}.withCause(message) : message;
}

std::string formatNumber(double value, int significantDigits)
{
    std::array<char, 40> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::general,
                                   significantDigits);
    return {digits.data(), end.ptr};
}

} // namespace nervure

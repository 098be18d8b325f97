#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// Marks text for translation without depending on Qt. It is translated when it is shown.
/// `text` is a plain literal, and a whole sentence or label. No English word is passed in through a placeholder.
#define NERVURE_TR(text) text

namespace nervure {

/// A sentence for the user: a literal marked with NERVURE_TR, and the values of its %1 to %9.
struct Message {
    const char* pattern = "";
    std::vector<std::string> args;
    std::shared_ptr<const Message> cause; ///< The message that the last value is the English of, if it is one.

    bool operator==(const Message& other) const
    {
        return std::string_view(pattern) == other.pattern && args == other.args;
    }
    /// With another message as one more value, which is then translated along with this.
    Message withCause(const Message& other) const;

    bool empty() const { return *pattern == '\0'; }
    std::string english() const { return filledInto(pattern); }
    /// Replaces the placeholders in one pass, so a file named "%2" stays as it is.
    std::string filledInto(std::string_view translatedPattern) const;
};

/// A copy that lasts as a literal does, of a pattern or a word that has been read from a file.
const char* lastingText(const std::string& text);

/// The message, led by an image's name unless it gives that already.
Message naming(const std::string& name, const Message& message);

/// A number with a decimal point in every locale and no trailing zeros.
std::string formatNumber(double value, int significantDigits = 6);

} // namespace nervure

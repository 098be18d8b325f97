#include "core/base/param.h"

#include "core/base/error.h"

#include <array>
#include <charconv>
#include <cmath>

namespace nervure {
namespace {

constexpr std::array flagChoices{ParamChoice{"false", ""}, ParamChoice{"true", ""}};
constexpr int exactDigits = 15;

std::span<const ParamChoice> wordsOf(const ParamInfo& info)
{
    return info.kind == ParamKind::Flag ? flagChoices : info.choices;
}

} // namespace

std::string Param::text() const
{
    const auto words = wordsOf(info);
    return words.empty() ? formatNumber(value, exactDigits) : words[static_cast<size_t>(value)].key;
}

std::string choiceKeysOf(const ParamInfo& info)
{
    std::string list;
    for (const ParamChoice& word : wordsOf(info))
        list += (list.empty() ? "" : ", ") + std::string(word.key);
    return list;
}

Message allowedValues(const ParamInfo& info)
{
    if (!wordsOf(info).empty())
        return {"%1", {choiceKeysOf(info)}};
    //: The range of numbers that a setting accepts.
    return {NERVURE_TR("%1 to %2"), {formatNumber(info.min, exactDigits), formatNumber(info.max, exactDigits)}};
}

double parseParam(const ParamInfo& info, std::string_view text)
{
    if (const auto words = wordsOf(info); !words.empty()) {
        for (size_t i = 0; i < words.size(); ++i)
            if (text == words[i].key)
                return static_cast<double>(i);
        throw Error(NERVURE_TR("%1 must be one of %2, not \"%3\"."), {info.key, choiceKeysOf(info), std::string(text)});
    }
    double value = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool inRange =
        parsed.ec == std::errc() && parsed.ptr == text.data() + text.size() && value >= info.min && value <= info.max;
    const std::vector<std::string> args{info.key, formatNumber(info.min, exactDigits),
                                        formatNumber(info.max, exactDigits), std::string(text)};
    if (info.kind == ParamKind::Integer && (!inRange || value != std::floor(value)))
        throw Error(NERVURE_TR("%1 must be a whole number from %2 to %3, not \"%4\"."), args);
    if (!inRange)
        throw Error(NERVURE_TR("%1 must be a number from %2 to %3, written with a decimal point, not \"%4\"."), args);
    return value;
}

void refuseUnknownParam(std::string_view key)
{
    throw Error(NERVURE_TR("There is no setting called \"%1\"."), {std::string(key)});
}

} // namespace nervure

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

std::string allowedValues(const ParamInfo& info)
{
    std::string list;
    for (const ParamChoice& word : wordsOf(info))
        list += (list.empty() ? "" : ", ") + std::string(word.key);
    return list.empty() ? formatNumber(info.min, exactDigits) + " to " + formatNumber(info.max, exactDigits) : list;
}

double parseParam(const ParamInfo& info, std::string_view text)
{
    const std::vector<std::string> args{info.key, allowedValues(info), std::string(text)};
    if (const auto words = wordsOf(info); !words.empty()) {
        for (size_t i = 0; i < words.size(); ++i)
            if (text == words[i].key)
                return static_cast<double>(i);
        throw Error(NERVURE_TR("%1 must be one of %2, not \"%3\"."), args);
    }
    double value = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool inRange =
        parsed.ec == std::errc() && parsed.ptr == text.data() + text.size() && value >= info.min && value <= info.max;
    if (info.kind == ParamKind::Integer && (!inRange || value != std::floor(value)))
        throw Error(NERVURE_TR("%1 must be a whole number from %2, not \"%3\"."), args);
    if (!inRange)
        throw Error(NERVURE_TR("%1 must be a number from %2, written with a decimal point, not \"%3\"."), args);
    return value;
}

void refuseUnknownParam(std::string_view key)
{
    throw Error(NERVURE_TR("There is no setting called \"%1\"."), {std::string(key)});
}

} // namespace nervure

#pragma once

#include "core/base/message.h"

#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace nervure {

enum class ParamKind { Real, Integer, Flag, Choice };

/// One value of an enum, in the enum's order.
struct ParamChoice {
    const char* key;
    const char* label;
};

/// A setting, declared once. The window's forms, --set, the files and the range check all read this.
struct ParamInfo {
    const char* key = "";
    const char* label = "";
    const char* help = "";
    double min = 0;
    double max = 1;
    std::span<const ParamChoice> choices;
    bool logarithmic = false;
    bool slider = false;              ///< A logarithmic setting has one anyway.
    ParamKind kind = ParamKind::Real; ///< Set by listParams from the field's type.
};

/// A setting and its value. Flags are 0 or 1, and a choice is its position.
struct Param {
    ParamInfo info;
    double value = 0;

    std::string text() const;
};

/// Such as "png, tiff". Empty for a setting that takes a number.
std::string choiceKeysOf(const ParamInfo& info);
/// What a setting accepts, such as "0.1 to 1000" or "png, tiff".
Message allowedValues(const ParamInfo& info);
/// Throws an Error that gives the allowed values if `text` is not one of them.
double parseParam(const ParamInfo& info, std::string_view text);
[[noreturn]] void refuseUnknownParam(std::string_view key);

template <class Params>
std::vector<Param> listParams(const Params& params)
{
    std::vector<Param> list;
    Params::forEachField(params, [&]<class Field>(const Field& field, ParamInfo info) {
        info.kind = std::is_enum_v<Field>         ? ParamKind::Choice
                    : std::is_same_v<Field, bool> ? ParamKind::Flag
                    : std::is_integral_v<Field>   ? ParamKind::Integer
                                                  : ParamKind::Real;
        list.push_back({info, static_cast<double>(field)});
    });
    return list;
}

template <class Params>
Param findParam(const Params& params, std::string_view key)
{
    for (const Param& param : listParams(params))
        if (key == param.info.key)
            return param;
    refuseUnknownParam(key);
}

template <class Params>
void setParam(Params& params, std::string_view key, std::string_view text)
{
    const double value = parseParam(findParam(params, key).info, text);
    Params::forEachField(params, [&]<class Field>(Field& field, const ParamInfo& info) {
        using Number = std::conditional_t<std::is_floating_point_v<Field>, double, int>;
        if (key == info.key)
            field = static_cast<Field>(static_cast<Number>(value));
    });
}

} // namespace nervure

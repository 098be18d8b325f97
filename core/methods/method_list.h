#pragma once

#include "core/methods/vein_method.h"

#include <algorithm>
#include <array>

namespace nervure {

/// A method's place in the list. Files hold its name.
enum class Method : uint8_t {};

/// A method's own settings, if it declares any.
template <class Listed>
struct SettingsOf {
    bool operator==(const SettingsOf&) const = default;
    static void forEachField(auto& /*self*/, auto&& /*visit*/) {}
};

template <class Listed>
    requires requires { typename Listed::Settings; }
struct SettingsOf<Listed> : Listed::Settings {
    bool operator==(const SettingsOf&) const = default;
};

/// Each of `Listed` has a MethodInfo called `about`, and `make` from the settings and a MethodContext.
template <class... Listed>
struct MethodList {
    static constexpr std::array infos{&Listed::about...};
    static constexpr std::array choices{Listed::about.name...};

    struct AllSettings : SettingsOf<Listed>... {
        bool operator==(const AllSettings&) const = default;
        static void forEachField(auto& self, auto&& visit) { (SettingsOf<Listed>::forEachField(self, visit), ...); }
    };

    static constexpr Method idOf(const MethodInfo& info)
    {
        return static_cast<Method>(std::ranges::find(choices, std::string_view(info.name.key), &ParamChoice::key) -
                                   choices.begin());
    }

    static MethodRef make(Method method, const AllSettings& settings, const MethodContext& context)
    {
        using Maker = MethodRef (*)(const AllSettings&, const MethodContext&);
        constexpr std::array<Maker, infos.size()> makers{
            [](const AllSettings& all, const MethodContext& given) { return Listed::make(all, given); }...};
        return makers.at(static_cast<size_t>(method))(settings, context);
    }
};

} // namespace nervure

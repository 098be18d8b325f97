#pragma once

#include "core/base/param.h"
#include "core/base/random.h"

#include <bit>
#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace nervure {

/// A hash of what something depends on. Each part goes in with its name. Nothing that must outlast a version holds one.
class Key {
public:
    template <class... Values>
    [[nodiscard]] Key with(std::string_view name, const Values&... values) const
    {
        Key key = *this;
        key.add(name);
        (key.add(values), ...);
        return key;
    }
    /// Their order does not count.
    [[nodiscard]] Key with(const std::vector<Param>& settings) const;
    /// For parts whose order does not count.
    Key operator+(Key other) const
    {
        other.m_bits += m_bits;
        return other;
    }

    /// For a part that is a long list of numbers.
    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void add(Number number)
    {
        if constexpr (std::floating_point<Number>)
            m_bits = mixed(m_bits, std::bit_cast<uint64_t>(double{number}));
        else
            m_bits = mixed(m_bits, static_cast<uint64_t>(number));
    }
    void add(Key part) { add(part.m_bits); }
    void add(std::string_view text);

    std::string text() const { return std::to_string(m_bits); }
    auto operator<=>(const Key&) const = default;

private:
    uint64_t m_bits = 0;
};

} // namespace nervure

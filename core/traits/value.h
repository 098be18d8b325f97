#pragma once

#include "core/base/statistics.h"

#include <cmath>
#include <limits>

namespace nervure {

/// One cell of a table: a number in pixels, a word, or nothing and the reason why.
struct Value {
    Value() = default;
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Value(Number value) : number(static_cast<double>(value))
    {
    }

    /// These take literals that are marked with NERVURE_TR.
    static Value ofWord(const char* word) { return {word, true}; }
    static Value because(const char* reason) { return {reason, false}; }
    static Value meanOr(const Mean& mean, const char* reason) { return mean.empty() ? because(reason) : mean.value(); }

    bool isNumber() const { return !std::isnan(number); }
    const char* word() const { return m_isWord ? m_text : nullptr; }
    /// Null for a value, and for a cell that does not apply to its row.
    const char* whyEmpty() const { return m_isWord ? nullptr : m_text; }

    double number = std::numeric_limits<double>::quiet_NaN();

private:
    Value(const char* text, bool isWord) : m_text(text), m_isWord(isWord) {}

    const char* m_text = nullptr;
    bool m_isWord = false;
};

} // namespace nervure

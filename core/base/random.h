#pragma once

#include <cstdint>
#include <initializer_list>

namespace nervure {

/// Scrambles `value` into `state`: the output function of SplitMix64 (Steele, Lea and Flood 2014).
constexpr uint64_t mixed(uint64_t state, uint64_t value)
{
    uint64_t z = state + (value + 1) * 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

/// A random stream named by what it is for, such as {seed, generation, individual}, never by a thread.
/// The standard library's distributions differ between compilers, so they are not used.
class Random {
public:
    Random(std::initializer_list<uint64_t> name)
    {
        for (const uint64_t part : name)
            m_name = mixed(m_name, part);
    }

    uint64_t bits() { return mixed(m_name, m_drawn++); }
    double uniform(double from = 0, double to = 1)
    {
        return from + (to - from) * static_cast<double>(bits() >> 11) * 0x1p-53;
    }
    uint64_t below(uint64_t count) { return bits() % count; }
    bool chance(double probability) { return uniform() < probability; }

    /// A sum of twelve uniforms, which needs no logarithm and so rounds alike everywhere.
    double normal(double mean = 0, double deviation = 1)
    {
        double sum = -6;
        for (int i = 0; i < 12; ++i)
            sum += uniform();
        return mean + deviation * sum;
    }

private:
    uint64_t m_name = 0;
    uint64_t m_drawn = 0;
};

} // namespace nervure

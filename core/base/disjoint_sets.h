#pragma once

#include <numeric>
#include <vector>

namespace nervure {

class DisjointSets {
public:
    explicit DisjointSets(size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    int rootOf(int member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    /// The root of `kept` stays the root. False if they were one set already.
    bool join(int kept, int other)
    {
        kept = rootOf(kept);
        other = rootOf(other);
        m_parents[other] = kept;
        return kept != other;
    }

private:
    std::vector<int> m_parents;
};

} // namespace nervure

#pragma once

#include "core/learning/genetic.h"
#include "core/methods/rules/rule.h"

#include <cstdint>

namespace nervure {

/// One bit for each sample of a SampleIndex.
using SampleSet = std::vector<uint64_t>;

/// True and false positives among the paper's 8,000 pixels, had they been drawn from leaves with the set vein share.
struct Tally {
    double truePositives = 0;
    double falsePositives = 0;
};

/// The training samples, arranged so that those inside a rule are found 64 at a time.
class SampleIndex {
public:
    static constexpr double referencePixels = 8000;

    SampleIndex(std::span<const Sample> samples, double veinShare);

    const RankMap& rankMap() const { return m_rankMap; }
    SampleSet all() const;
    /// Clears from `set` the samples outside `rule`.
    void keepInside(const Rule& rule, SampleSet& set) const;
    SampleSet inside(const Rule& rule) const;

    Tally tally(const SampleSet& set) const;
    Rates rates(const Tally& tally) const;
    /// The ranks of the vein samples in the set.
    std::vector<std::array<int, featureCount>> veinRanksIn(const SampleSet& set) const;

private:
    size_t offsetOf(size_t feature, int rank) const { return (feature * (rankCount + 1) + rank) * m_words; }

    RankMap m_rankMap;
    double m_veinShare;
    std::vector<std::array<int, featureCount>> m_veinRanks;
    size_t m_otherCount = 0;
    size_t m_veinWords = 0; ///< Veins come first, and the others start at a new word.
    size_t m_words = 0;
    std::vector<uint64_t> m_atLeast; ///< For each feature and rank, the set with that rank or more.
};

void removeFrom(SampleSet& set, const SampleSet& other);

} // namespace nervure

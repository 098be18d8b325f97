#include "core/methods/rules/sample_index.h"

#include <opencv2/core/hal/hal.hpp>

#include <algorithm>

namespace nervure {
namespace {

constexpr size_t wordBits = 64;

size_t wordsFor(size_t bits)
{
    return (bits + wordBits - 1) / wordBits;
}

// OpenCV picks the processor's counting instruction at run time, which std::popcount cannot.
double countBits(const uint64_t* words, size_t count)
{
    return cv::hal::normHamming(reinterpret_cast<const uchar*>(words), static_cast<int>(count * sizeof *words));
}

} // namespace

SampleIndex::SampleIndex(std::span<const Sample> samples, double veinShare)
    : m_rankMap(RankMap::of(samples, veinShare)), m_veinShare(veinShare),
      m_otherCount(std::ranges::count(samples, false, &Sample::vein)),
      m_veinWords(wordsFor(samples.size() - m_otherCount)), m_words(m_veinWords + wordsFor(m_otherCount)),
      m_atLeast(offsetOf(featureCount, 0))
{
    size_t nextOther = m_veinWords * wordBits;
    for (const Sample& sample : samples) {
        const size_t bit = sample.vein ? m_veinRanks.size() : nextOther++;
        std::array<int, featureCount> ranks{};
        for (size_t feature = 0; feature < featureCount; ++feature) {
            ranks[feature] = m_rankMap.rankOf(feature, sample.features[feature]);
            m_atLeast[offsetOf(feature, ranks[feature]) + bit / wordBits] |= uint64_t{1} << (bit % wordBits);
        }
        if (sample.vein)
            m_veinRanks.push_back(ranks);
    }
    for (size_t feature = 0; feature < featureCount; ++feature)
        for (size_t word = offsetOf(feature, rankCount); word-- > offsetOf(feature, 0);)
            m_atLeast[word] |= m_atLeast[word + m_words];
}

SampleSet SampleIndex::all() const
{
    return {m_atLeast.data(), m_atLeast.data() + m_words};
}

void SampleIndex::keepInside(const Rule& rule, SampleSet& set) const
{
    uint64_t* kept = set.data();
    for (size_t feature = 0; feature < featureCount; ++feature) {
        const uint64_t* fromLow = &m_atLeast[offsetOf(feature, rule.bounds[feature].low)];
        const uint64_t* aboveHigh = &m_atLeast[offsetOf(feature, rule.bounds[feature].high + 1)];
        for (size_t word = 0, words = m_words; word < words; ++word)
            kept[word] &= fromLow[word] & ~aboveHigh[word];
    }
}

SampleSet SampleIndex::inside(const Rule& rule) const
{
    SampleSet set = all();
    keepInside(rule, set);
    return set;
}

Tally SampleIndex::tally(const SampleSet& set) const
{
    const double veins = countBits(set.data(), m_veinWords) / static_cast<double>(m_veinRanks.size());
    const double others =
        countBits(set.data() + m_veinWords, m_words - m_veinWords) / static_cast<double>(m_otherCount);
    return {veins * m_veinShare * referencePixels, others * (1 - m_veinShare) * referencePixels};
}

Rates SampleIndex::rates(const Tally& tally) const
{
    return {tally.truePositives / (m_veinShare * referencePixels),
            tally.falsePositives / ((1 - m_veinShare) * referencePixels)};
}

std::vector<std::array<int, featureCount>> SampleIndex::veinRanksIn(const SampleSet& set) const
{
    std::vector<std::array<int, featureCount>> ranks;
    for (size_t bit = 0; bit < m_veinRanks.size(); ++bit)
        if ((set[bit / wordBits] >> (bit % wordBits) & 1) != 0)
            ranks.push_back(m_veinRanks[bit]);
    return ranks;
}

void removeFrom(SampleSet& set, const SampleSet& other)
{
    std::ranges::transform(set, other, set.begin(), [](uint64_t a, uint64_t b) { return a & ~b; });
}

} // namespace nervure

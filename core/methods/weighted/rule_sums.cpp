#include "core/methods/weighted/rule_sums.h"

#include <algorithm>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/weighted/rule_sums.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nervure::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Shifted so that one signed comparison tests both ends.
struct RangeTest {
    const int8_t* levels;
    int8_t shift;
    int8_t limit;
};
using RuleTest = std::array<RangeTest, WeightedRule::mostBounds>;

/// A rule with fewer bounds tests its first again, which is quicker than a branch.
RuleTest testOf(const WeightedRule& rule, const Columns& columns)
{
    RuleTest test;
    for (size_t i = 0; i < test.size(); ++i) {
        const Bound& bound = rule.ranges[i < rule.boundCount ? i : 0];
        test[i] = {reinterpret_cast<const int8_t*>(columns[bound.feature]), static_cast<int8_t>(128 - bound.low),
                   static_cast<int8_t>(bound.high - bound.low - 128)};
    }
    return test;
}

using Bytes = hn::CappedTag<int8_t, ruleRun / 2>;

HWY_INLINE auto beyond(const RangeTest& range, size_t at)
{
    const Bytes bytes;
    return hn::Gt(hn::Add(hn::LoadU(bytes, range.levels + at), hn::Set(bytes, range.shift)),
                  hn::Set(bytes, range.limit));
}

HWY_INLINE auto outside(const RuleTest& test, size_t at)
{
    return hn::Or(hn::Or(beyond(test[0], at), beyond(test[1], at)), hn::Or(beyond(test[2], at), beyond(test[3], at)));
}

void addSomeWeights(std::span<const WeightedRule> rules, const Columns& columns, size_t from, size_t to, float unit,
                    float* HWY_RESTRICT scores)
{
    std::vector<RuleTest> tests(rules.size());
    std::ranges::transform(rules, tests.begin(), [&](const WeightedRule& rule) { return testOf(rule, columns); });
#if HWY_TARGET == HWY_SCALAR
    for (size_t at = from; at < to; ++at) {
        int sum = 0;
        for (size_t i = 0; i < rules.size(); ++i)
            sum += hn::AllTrue(Bytes(), outside(tests[i], at)) ? 0 : rules[i].weight;
        scores[at] += unit * static_cast<float>(sum);
    }
#else
    // Bytes are summed in pairs, as 16 bits. The odd ones' sum then tells what the even ones gave.
    const Bytes bytes;
    const hn::Repartition<uint16_t, Bytes> pairs;
    const size_t lanes = hn::Lanes(bytes);
    const int offset = 128 * static_cast<int>(rules.size());
    const auto store = [&](auto all, auto odd, float* target) HWY_ATTR {
        std::array<uint16_t, ruleRun / 4> evens{};
        std::array<uint16_t, ruleRun / 4> odds{};
        hn::StoreU(hn::Sub(all, hn::ShiftLeft<8>(odd)), pairs, evens.data());
        hn::StoreU(odd, pairs, odds.data());
        for (size_t i = 0; i < lanes / 2; ++i) {
            target[2 * i] += unit * static_cast<float>(evens[i] - offset);
            target[2 * i + 1] += unit * static_cast<float>(odds[i] - offset);
        }
    };
    const auto sign = hn::Set(bytes, -128);
    for (size_t at = from; at < to; at += 2 * lanes) {
        auto all0 = hn::Zero(pairs), odd0 = all0, all1 = all0, odd1 = all0;
        for (size_t i = 0; i < rules.size(); ++i) {
            const auto weight = hn::Set(bytes, rules[i].weight);
            const auto first = hn::BitCast(pairs, hn::Xor(hn::IfThenZeroElse(outside(tests[i], at), weight), sign));
            const auto second =
                hn::BitCast(pairs, hn::Xor(hn::IfThenZeroElse(outside(tests[i], at + lanes), weight), sign));
            all0 = hn::Add(all0, first);
            odd0 = hn::Add(odd0, hn::ShiftRight<8>(first));
            all1 = hn::Add(all1, second);
            odd1 = hn::Add(odd1, hn::ShiftRight<8>(second));
        }
        store(all0, odd0, scores + at);
        store(all1, odd1, scores + at + lanes);
    }
#endif
}

BoxSums sumBox(const WeightedRule& rule, const Columns& columns, std::span<const int8_t> gradients,
               std::span<const uint8_t> curvatures)
{
    const Bytes bytes;
    const hn::RebindToUnsigned<Bytes> positives;
    const RuleTest test = testOf(rule, columns);
    const auto sign = hn::Set(bytes, -128);
    auto gradient = hn::SumsOf8(hn::Zero(positives));
    auto curvature = gradient;
    for (size_t at = 0; at < gradients.size(); at += hn::Lanes(bytes)) {
        const auto out = outside(test, at);
        const auto kept = hn::IfThenZeroElse(out, hn::LoadU(bytes, gradients.data() + at));
        gradient = hn::Add(gradient, hn::SumsOf8(hn::BitCast(positives, hn::Xor(kept, sign))));
        curvature = hn::Add(curvature, hn::SumsOf8(hn::IfThenZeroElse(hn::RebindMask(positives, out),
                                                                      hn::LoadU(positives, curvatures.data() + at))));
    }
    const hn::DFromV<decltype(gradient)> sums;
    return {static_cast<int64_t>(hn::GetLane(hn::SumOfLanes(sums, gradient))) - 128 * std::ssize(gradients),
            static_cast<int64_t>(hn::GetLane(hn::SumOfLanes(sums, curvature)))};
}

} // namespace nervure::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nervure {

HWY_EXPORT(addSomeWeights);
HWY_EXPORT(sumBox);

Columns columnsOf(const FeaturePlanes& planes, std::span<const Feature> features)
{
    Columns columns(features.size());
    std::ranges::transform(features, columns.begin(), [&](const Feature& feature) { return planes.at(feature).data; });
    return columns;
}

void addWeights(std::span<const WeightedRule> rules, const Columns& columns, size_t from, size_t to, float unit,
                float* scores)
{
    // More could overflow 16 bits.
    constexpr size_t mostAtOnce = 256;
    for (size_t first = 0; first < rules.size(); first += mostAtOnce) {
        const std::span some = rules.subspan(first, std::min(mostAtOnce, rules.size() - first));
        HWY_DYNAMIC_DISPATCH(addSomeWeights)(some, columns, from, to, unit, scores);
    }
}

BoxSums sumsInside(const WeightedRule& rule, const Columns& columns, std::span<const int8_t> gradients,
                   std::span<const uint8_t> curvatures)
{
    return HWY_DYNAMIC_DISPATCH(sumBox)(rule, columns, gradients, curvatures);
}

} // namespace nervure
#endif

#include "core/methods/rules/rule_kernel.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/rules/rule_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nervure::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Planes = std::array<const float*, featureCount>;
using Boxes = std::vector<std::vector<FeatureTest>>;

template <class Floats>
HWY_INLINE auto within(Floats floats, const float* values, ValueBounds bounds)
{
    const auto loaded = hn::LoadU(floats, values);
    return hn::And(hn::Ge(loaded, hn::Set(floats, bounds.from)), hn::Lt(loaded, hn::Set(floats, bounds.below)));
}

/// Four vectors at a time, which share the cost of fetching each bound.
/// Returns where it stopped, which is short of `end` if they no longer fit. With no stride, the four are one.
template <class Floats>
size_t testPixels(Floats floats, const Planes& planes, const Boxes& boxes, size_t at, size_t end, size_t stride,
                  uint8_t* flags)
{
    const hn::RebindToSigned<Floats> integers;
    const hn::Rebind<uint8_t, Floats> bytes;
    const size_t step = 3 * stride + hn::Lanes(floats);
    const auto none = hn::FirstN(floats, 0);
    for (; at + step <= end; at += step) {
        auto any0 = none, any1 = none, any2 = none, any3 = none;
        for (const auto& tests : boxes) {
            auto in0 = hn::Not(none), in1 = in0, in2 = in0, in3 = in0;
            for (const FeatureTest& test : tests) {
                const float* values = planes[test.feature] + at;
                in0 = hn::And(in0, within(floats, values, test.bounds));
                in1 = hn::And(in1, within(floats, values + stride, test.bounds));
                in2 = hn::And(in2, within(floats, values + 2 * stride, test.bounds));
                in3 = hn::And(in3, within(floats, values + 3 * stride, test.bounds));
            }
            any0 = hn::Or(any0, in0);
            any1 = hn::Or(any1, in1);
            any2 = hn::Or(any2, in2);
            any3 = hn::Or(any3, in3);
        }
        uint8_t* target = flags + at;
        for (const auto any : {any0, any1, any2, any3}) {
            hn::StoreU(hn::DemoteTo(bytes, hn::IfThenElseZero(hn::RebindMask(integers, any), hn::Set(integers, 255))),
                       bytes, target);
            target += stride;
        }
    }
    return at;
}

void testTile(const Planes& planes, const Boxes& boxes, size_t count, uint8_t* flags)
{
    const hn::ScalableTag<float> widest;
    const size_t rest = testPixels(widest, planes, boxes, 0, count, hn::Lanes(widest), flags);
    testPixels(hn::CappedTag<float, 1>(), planes, boxes, rest, count, 0, flags);
}

} // namespace nervure::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nervure {

HWY_EXPORT(testTile);

cv::Mat1b pixelsInAnyBox(const FeatureTile& planes, const std::vector<std::vector<FeatureTest>>& boxes)
{
    std::array<const float*, featureCount> starts{};
    for (size_t feature = 0; feature < featureCount; ++feature)
        starts[feature] = planes[feature][0];
    cv::Mat1b flags(planes.front().size());
    HWY_DYNAMIC_DISPATCH(testTile)(starts, boxes, flags.total(), flags.data);
    return flags;
}

} // namespace nervure
#endif

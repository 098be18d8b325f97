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

/// Returns where it stopped, which is short of `end` if a whole vector no longer fits.
template <class Floats>
size_t testPixels(Floats floats, const Planes& planes, const Boxes& boxes, size_t at, size_t end, uint8_t* flags)
{
    const hn::RebindToSigned<Floats> integers;
    const hn::Rebind<uint8_t, Floats> bytes;
    for (; at + hn::Lanes(floats) <= end; at += hn::Lanes(floats)) {
        auto accepted = hn::FirstN(floats, 0);
        for (const auto& tests : boxes) {
            auto inside = hn::FirstN(floats, hn::Lanes(floats));
            for (const FeatureTest& test : tests) {
                const auto values = hn::LoadU(floats, planes[test.feature] + at);
                inside = hn::And(inside, hn::And(hn::Ge(values, hn::Set(floats, test.bounds.from)),
                                                 hn::Lt(values, hn::Set(floats, test.bounds.below))));
            }
            accepted = hn::Or(accepted, inside);
        }
        hn::StoreU(hn::DemoteTo(bytes, hn::IfThenElseZero(hn::RebindMask(integers, accepted), hn::Set(integers, 255))), bytes, flags + at);
    }
    return at;
}

void testTile(const Planes& planes, const Boxes& boxes, size_t count, uint8_t* flags)
{
    const size_t rest = testPixels(hn::ScalableTag<float>(), planes, boxes, 0, count, flags);
    testPixels(hn::CappedTag<float, 1>(), planes, boxes, rest, count, flags);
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

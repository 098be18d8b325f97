#include "core/image/scale.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace nervure {
namespace {

constexpr std::array sourceKeys{"dpi", "imagej", "ome", "typed", "ruler", "ruler-found"};

} // namespace

double roundNumberUpTo(double limit)
{
    const double power = std::pow(10, std::floor(std::log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

const char* scaleSourceKey(ScaleSource source)
{
    return sourceKeys.at(static_cast<size_t>(source));
}

ScaleSource scaleSourceFromKey(std::string_view key)
{
    const auto position = static_cast<size_t>(std::ranges::find(sourceKeys, key) - sourceKeys.begin());
    if (position == sourceKeys.size())
        throw Error(NERVURE_TR("\"%1\" is not a source of scale."), {std::string(key)});
    return static_cast<ScaleSource>(position);
}

} // namespace nervure

#include "core/leaves/looks.h"

#include "core/leaves/palette.h"

namespace nervure {
namespace {

struct LookLimits {
    float textureWeight = 4; ///< Times the root of the texture, which alone tells a skeleton from its paper.
    size_t looks = 8;        ///< At most, in one region.
    double looksApart = 4;   ///< Nearer ones are one look.
};
constexpr LookLimits limits;

} // namespace

Look lookAt(cv::Point pixel, const Overview& overview)
{
    const cv::Vec3f lab = overview.materialAt(pixel);
    return {lab[0] / 2, lab[1], lab[2], limits.textureWeight * std::sqrt(overview.texture(pixel))};
}

std::vector<Look> sampledLooksIn(const Region& region, const Overview& overview)
{
    std::vector<Look> looks;
    for (const cv::Point pixel : sampleOf(region))
        looks.push_back(lookAt(pixel, overview));
    return looks;
}

std::vector<Look> looksIn(const Region& region, const Overview& overview, double leastShare)
{
    const std::vector<Look> sample = sampledLooksIn(region, overview);
    const std::vector<Look> palette = paletteOf(sample, limits.looks, limits.looksApart);
    std::vector<std::pair<int, Look>> counted;
    counted.reserve(palette.size());
    for (const Look& look : palette)
        counted.emplace_back(0, look);
    for (const Look& look : sample)
        ++counted[nearestIn(palette, look)].first;
    std::ranges::stable_sort(counted, std::greater(), &std::pair<int, Look>::first);
    std::vector<Look> looks;
    for (const auto& [count, look] : counted)
        if (count > leastShare * static_cast<double>(sample.size()))
            looks.push_back(look);
    return looks;
}

float distanceTo(const std::vector<Look>& looks, const Look& look)
{
    float least = std::numeric_limits<float>::infinity();
    for (const Look& each : looks)
        least = std::min(least, (each - look).dot(each - look));
    return std::sqrt(least);
}

} // namespace nervure

#pragma once

#include "core/base/job.h"
#include "core/base/param.h"
#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"

#include <array>

namespace nervure {

enum class Channel { Auto, Grey, Red, Green, Blue, RedLessGreen };
enum class Polarity { Auto, Dark, Light };

inline constexpr std::array channelChoices{ParamChoice{"auto", NERVURE_TR("Best contrast")},
                                           ParamChoice{"grey", NERVURE_TR("Grey")},
                                           ParamChoice{"red", NERVURE_TR("Red")},
                                           ParamChoice{"green", NERVURE_TR("Green")},
                                           ParamChoice{"blue", NERVURE_TR("Blue")},
                                           ParamChoice{"red-green", NERVURE_TR("Red less green")}};
inline constexpr std::array polarityChoices{ParamChoice{"auto", NERVURE_TR("Detect")},
                                            ParamChoice{"dark", NERVURE_TR("Dark")},
                                            ParamChoice{"light", NERVURE_TR("Light")}};

/// In which channel veins are looked for, and whether they are darker or lighter there than the lamina.
struct VeinContrast {
    Channel channel = Channel::Auto;
    Polarity polarity = Polarity::Auto;
    bool operator==(const VeinContrast&) const = default;
};

/// A grey image is its own every channel.
cv::Mat1b channelOf(const cv::Mat& pixels, Channel channel);

/// Up to `count` squares, spread over the leaves, that are as nearly all leaf as any. For statistics of a whole image.
std::vector<Region> samplePatches(const LeafMap& leaves, size_t count, int side = 128);

/// Settles whatever is Auto, by where long ridges stand out most from the texture.
VeinContrast settledContrast(const Scan& scan, const LeafMap& leaves, VeinContrast wanted, const JobContext& job = {});

} // namespace nervure

#include "core/methods/imported_mask.h"

#include "core/base/error.h"
#include "core/image/masks.h"
#include "core/image/two_valued.h"

#include <algorithm>

namespace nervure {
namespace {

double contrastOf(const cv::Mat& channel)
{
    double least = 0;
    double most = 0;
    cv::minMaxLoc(channel, &least, &most);
    return most - least;
}

/// Lines in a third value, as in a map of orders or of labels, would be lost or kept by chance.
bool hasOtherLines(const cv::Mat1b& channel, const cv::Mat1b& veins)
{
    const double inVeins = cv::countNonZero(veins);
    const double ground = (cv::sum(channel)[0] - cv::norm(channel, cv::NORM_L1, veins)) /
                          std::max(1.0, static_cast<double>(veins.total()) - inVeins);
    const double margin = contrastOf(channel) / 5;
    cv::Mat1b marked;
    cv::inRange(channel, ground - margin, ground + margin, marked);
    cv::bitwise_not(marked, marked);
    marked -= veins;
    return cv::countNonZero(marked) > 0 && cv::countNonZero(marked & ~dilated(veins, 3)) > inVeins / 20;
}

} // namespace

cv::Mat1b veinsOfMask(const cv::Mat& pixels)
{
    // Two colours of a palette may be equally light.
    std::vector<cv::Mat1b> channels;
    if (pixels.channels() == 1)
        channels.emplace_back(pixels);
    else
        cv::split(pixels, channels);
    const cv::Mat1b channel = std::ranges::max(channels, {}, contrastOf);
    const std::optional<cv::Mat1b> light = lightPartOf(channel);
    if (contrastOf(channel) == 0)
        return *light;
    cv::Mat1b veins = light ? linesOf(*light) : cv::Mat1b();
    if (!light || hasOtherLines(channel, veins))
        throw Error(NERVURE_TR("The image has more than two shades, so it is not a mask of veins. Save the veins "
                               "alone, in one colour on a plain ground."));
    return veins;
}

} // namespace nervure

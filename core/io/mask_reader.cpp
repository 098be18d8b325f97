#include "core/io/mask_reader.h"

#include "core/image/two_valued.h"
#include "core/io/image_decoder.h"
#include "core/io/scan_reader.h"

namespace nervure {
namespace {

cv::Mat samplesOfSize(const Path& path, cv::Size size, const JobContext& job)
{
    cv::Mat samples = decodeImage(ImageSource::ofFile(path), job).samples;
    if (samples.size() != size)
        throw Error(NERVURE_TR("%1 is %2 x %3 pixels, but its image is %4 x %5. They must be the same size."),
                    {displayName(path), std::to_string(samples.cols), std::to_string(samples.rows),
                     std::to_string(size.width), std::to_string(size.height)});
    return samples;
}

cv::Mat channelOf(const cv::Mat& samples, int index)
{
    cv::Mat channel;
    cv::extractChannel(samples, channel, index);
    return channel;
}

std::pair<double, double> rangeOf(const cv::Mat& values)
{
    double least = 0;
    double most = 0;
    cv::minMaxLoc(values, &least, &most);
    return {least, most};
}

/// A drawing program's layer holds its lines in its opacity, whatever the pen's colour.
cv::Mat inkOf(const cv::Mat& samples)
{
    if (samples.channels() % 2 == 0) {
        cv::Mat alpha = channelOf(samples, samples.channels() - 1);
        if (const auto [least, most] = rangeOf(alpha); least < most)
            return alpha;
    }
    return greyOf(eightBitPixels(samples));
}

cv::Mat1b lightPart(const Path& path, cv::Size size, const JobContext& job)
{
    const std::optional<cv::Mat1b> light = lightPartOf(inkOf(samplesOfSize(path, size, job)));
    if (!light)
        throw Error(
            NERVURE_TR("%1 has more than two shades, so it is not a mask. Save the drawing alone, in one colour "
                       "on a plain or transparent ground."),
            {displayName(path)});
    return *light;
}

} // namespace

LabelMap readLabels(const Path& path, cv::Size size, const JobContext& job)
{
    const cv::Mat samples = samplesOfSize(path, size, job);
    const cv::Mat values = channelOf(samples, 0);
    cv::Mat1b valid = (values == 0) | (values == 1) | (values == 2);
    for (int colour = 1; colour < 3 && samples.channels() >= 3; ++colour)
        valid &= channelOf(samples, colour) == values;
    if (cv::countNonZero(~valid) > 0)
        throw Error(NERVURE_TR("%1 is not a label image, which holds only the grey values 0 (unlabelled), 1 (vein) and "
                               "2 (not vein). If it is a black and white drawing of the veins, use it as a tracing."),
                    {displayName(path)});
    return LabelMap(cv::Mat1b(values));
}

cv::Mat1b readTracing(const Path& path, cv::Size size, const JobContext& job)
{
    return linesOf(lightPart(path, size, job));
}

cv::Mat1b readRegionMask(const Path& path, cv::Size size, const JobContext& job)
{
    return lightPart(path, size, job);
}

} // namespace nervure

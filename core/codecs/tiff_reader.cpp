#include "core/codecs/tiff_reader.h"

#include "core/codecs/image_refusals.h"
#include "core/codecs/tiff_samples.h"

#include <algorithm>
#include <span>

namespace nervure {
namespace {

cv::Mat readStored(const ImageSource& source, const TiffHandle& tiff, const TiffPlane& plane, const JobContext& job)
{
    // Beyond the colours, a drawing program may have saved selections.
    const bool isRgb = plane.photometric == PHOTOMETRIC_RGB;
    if (plane.samples > (isRgb ? 16 : 4))
        refuseChannels(source, plane.samples);
    if (!tiff.goTo(plane.offset) || plane.width == 0 || plane.height == 0)
        refuseDamagedImage(source);
    return tiffSamplesOf(source, tiff, plane, job);
}

cv::Mat channelsOf(const cv::Mat& samples, int first, int count)
{
    if (count == samples.channels())
        return samples;
    cv::Mat chosen(samples.size(), CV_MAKETYPE(samples.depth(), count));
    cv::mixChannels(samples, chosen, std::vector{first, 0, first + 1, 1, first + 2, 2}.data(), count);
    return chosen;
}

cv::Mat throughPalette(const ImageSource& source, const TiffHandle& tiff, const TiffPlane& plane,
                       const cv::Mat& indices)
{
    std::array<const uint16_t*, 3> maps{};
    if (indices.depth() == CV_32F || 16 % plane.bits != 0 ||
        TIFFGetField(tiff.get(), TIFFTAG_COLORMAP, &maps[0], &maps[1], &maps[2]) == 0)
        refuseUnsupportedImage(source);
    const size_t count = size_t{1} << plane.bits;
    // Some programs fill the 16-bit entries with 8-bit values.
    const bool deep =
        std::ranges::any_of(maps, [=](const uint16_t* map) { return std::ranges::max(std::span(map, count)) > 255; });
    const int shift = deep ? 8 : 0;
    cv::Mat3b rgb(indices.size());
    for (int y = 0; y < rgb.rows; ++y) {
        const cv::Mat1w row(indices.row(y));
        std::ranges::transform(std::span(row[0], row.cols), rgb[y], [&](ushort index) {
            return cv::Vec3b(maps[0][index] >> shift, maps[1][index] >> shift, maps[2][index] >> shift);
        });
    }
    return rgb;
}

/// Spreads samples of 1, 2 or 4 bits over a byte.
cv::Mat atFullScale(const cv::Mat& samples, const TiffPlane& plane)
{
    return samples.depth() == CV_8U && plane.bits < 8 ? cv::Mat(samples * (255.0 / ((1 << plane.bits) - 1))) : samples;
}

cv::Mat withAlpha(cv::Mat colours, cv::Mat alpha, bool premultiplied)
{
    const auto fullScaleOf = [](const cv::Mat& samples) {
        return samples.depth() == CV_8U ? 255.0 : samples.depth() == CV_16U ? 65535.0 : 1.0;
    };
    alpha.convertTo(alpha, colours.depth(), fullScaleOf(colours) / fullScaleOf(alpha));
    std::vector<cv::Mat> channels;
    cv::split(colours, channels);
    if (premultiplied && cv::countNonZero(alpha) > 0)
        for (cv::Mat& channel : channels)
            cv::divide(channel, alpha, channel, fullScaleOf(alpha));
    channels.push_back(alpha);
    cv::merge(channels, colours);
    return colours;
}

cv::Mat readShown(const ImageSource& source, const TiffHandle& tiff, const TiffPlane& plane, const JobContext& job)
{
    const cv::Mat samples = readStored(source, tiff, plane, job);
    // Scientific programs often store red, green and blue as three greys.
    const bool inColour = !plane.hasTable() && (plane.alpha < 0 ? samples.channels() : plane.alpha) >= 3;
    cv::Mat colours = channelsOf(samples, 0, inColour ? 3 : 1);
    colours = plane.photometric == PHOTOMETRIC_PALETTE ? throughPalette(source, tiff, plane, colours)
                                                       : atFullScale(colours, plane);
    if (plane.photometric == PHOTOMETRIC_MINISWHITE)
        colours = colours.depth() == CV_32F ? -colours : ~colours;
    if (plane.alpha < 0)
        return colours;
    return withAlpha(colours, atFullScale(channelsOf(samples, plane.alpha, 1), plane), plane.premultiplied);
}

bool isAperioJpeg2000(const TiffPlane& plane)
{
    constexpr std::array compressions{33003, 33004, 33005};
    return std::ranges::count(compressions, plane.compression) > 0;
}

} // namespace

bool libtiffReads(const TiffPlane& plane)
{
    const int space = plane.photometric;
    return !isAperioJpeg2000(plane) && (plane.hasTable() || space == PHOTOMETRIC_MINISBLACK ||
                                        space == PHOTOMETRIC_RGB || space == PHOTOMETRIC_YCBCR);
}

bool hasDecompressor(const TiffPlane& plane)
{
    return isAperioJpeg2000(plane) || TIFFIsCODECConfigured(plane.compression) != 0;
}

cv::Mat readTiffPicture(const ImageSource& source, const std::vector<TiffPlane>& planes, const JobContext& job)
{
    const TiffHandle tiff(source.path);
    if (planes.size() == 1)
        return readShown(source, tiff, planes.front(), job);
    if (planes.size() > 3)
        refuseChannels(source, std::ssize(planes));
    std::vector<cv::Mat> channels;
    channels.reserve(3);
    for (const TiffPlane& plane : planes)
        channels.push_back(
            atFullScale(readStored(source, tiff, plane, job.step(channels.size(), planes.size())), plane));
    channels.resize(3, cv::Mat::zeros(channels.front().size(), channels.front().type()));
    cv::Mat rgb;
    cv::merge(channels, rgb);
    return rgb;
}

cv::Mat readTiffIndices(const ImageSource& source, const TiffPlane& plane, const JobContext& job)
{
    return channelsOf(readStored(source, TiffHandle(source.path), plane, job), 0, 1);
}

} // namespace nervure

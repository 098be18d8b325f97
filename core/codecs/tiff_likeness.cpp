#include "core/codecs/tiff_likeness.h"

#include "core/codecs/tiff_reader.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// Reading more, just to list a file's pages, would take too long.
constexpr double mostPixelsCompared = 100e6;

double pixelsOf(const TiffPlane& plane)
{
    return static_cast<double>(plane.width) * static_cast<double>(plane.height);
}

bool canCompare(const TiffPlane& a, const TiffPlane& b)
{
    return libtiffReads(a) && libtiffReads(b) && std::max(pixelsOf(a), pixelsOf(b)) <= mostPixelsCompared;
}

/// Of the planes as squares of this side, less their blur if `detailOnly`. 0 if either cannot be read.
double correlationOf(const Path& path, const TiffPlane& a, const TiffPlane& b, int side, bool detailOnly)
{
    const auto sketchOf = [&](const TiffPlane& plane) {
        cv::Mat picture = readTiffPicture(ImageSource::ofFile(path), {plane}, {});
        cv::resize(picture, picture, {side, side}, 0, 0, cv::INTER_AREA);
        cv::extractChannel(picture, picture, picture.channels() < 3 ? 0 : 1);
        cv::Mat1f sketch(picture);
        if (detailOnly)
            cv::Laplacian(sketch, sketch, CV_32F);
        return cv::Mat1f(sketch - cv::mean(sketch));
    };
    try {
        const cv::Mat1f first = sketchOf(a);
        const cv::Mat1f second = sketchOf(b);
        const double norms = cv::norm(first) * cv::norm(second);
        return norms > 0 ? first.dot(second) / norms : 0;
    } catch (const Error&) {
        return 0;
    }
}

} // namespace

bool isReducedCopy(const Path& path, const TiffPlane& large, const TiffPlane& small)
{
    constexpr double mostZoom = 0.75;
    constexpr int side = 48;
    constexpr double leastCorrelation = 0.99;
    const auto width = static_cast<double>(std::max<int64_t>(1, large.width));
    const auto height = static_cast<double>(large.height);
    const double zoom = static_cast<double>(small.width) / width;
    // Both sides of a level are rounded.
    if (zoom > mostZoom || std::abs(zoom * height - static_cast<double>(small.height)) > 1 + height / width)
        return false;
    // Slide scanners write the huge ones, in tiles.
    return canCompare(large, small) ? correlationOf(path, large, small, side, false) >= leastCorrelation : large.tiled;
}

bool shareTheirDetail(const Path& path, const TiffPlane& first, const TiffPlane& second)
{
    constexpr int side = 256;
    constexpr double leastCorrelation = 0.5;
    return !canCompare(first, second) || std::abs(correlationOf(path, first, second, side, true)) >= leastCorrelation;
}

} // namespace nervure

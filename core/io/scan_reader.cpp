#include "core/io/scan_reader.h"

#include "core/io/image_decoder.h"

#include <QCryptographicHash>
#include <opencv2/imgproc.hpp>

#include <cmath>

namespace nervure {
namespace {

constexpr double fewestLevels = 64;

/// Deep files seldom say how many of their bits the sensor fills, so the brightest sample decides.
cv::Mat narrowed(cv::Mat samples)
{
    if (samples.depth() == CV_8U)
        return samples;
    if (samples.depth() == CV_32F) {
        samples = samples.clone();
        for (float& value : cv::Mat1f(samples.reshape(1)))
            value = std::isfinite(value) ? value : 0;
    }
    double least = 0;
    double most = 0;
    cv::minMaxIdx(samples.reshape(1), &least, &most);

    double gain = 255 / std::max(most, 1.0);
    double offset = 0;
    if (samples.depth() == CV_16U || most > 2) {
        gain = 1;
        while (most * gain >= 256)
            gain /= 4;
        offset = (gain - 1) / 2; // Rounding then drops the low bits, as a shift would.
    }
    const bool faint = (most - least) * gain < fewestLevels && gain != 1;
    if (most > least && (faint || least < 0)) {
        gain = 255 / (most - least);
        offset = -least * gain;
    }
    cv::Mat pixels;
    samples.convertTo(pixels, CV_8U, gain, offset);
    return pixels;
}

cv::Mat onWhite(const cv::Mat& samples)
{
    const int colours = samples.channels() - 1;
    cv::Mat colour(samples.size(), CV_MAKETYPE(samples.depth(), colours));
    cv::mixChannels(samples, colour, std::array{0, 0, 1, 1, 2, 2}.data(), colours);
    cv::Mat pixels = narrowed(colour);

    cv::Mat alpha;
    cv::extractChannel(samples, alpha, colours);
    // Some programs leave the fourth byte at zero and mean nothing by it.
    if (cv::countNonZero(alpha) == 0)
        return pixels;
    alpha.convertTo(alpha, CV_8U, alpha.depth() == CV_8U ? 1 : alpha.depth() == CV_16U ? 1 / 257.0 : 255);
    if (colours == 3)
        cv::cvtColor(alpha, alpha, cv::COLOR_GRAY2RGB);
    cv::multiply(~pixels, alpha, pixels, 1 / 255.0);
    return ~pixels;
}

bool isGreyInColour(const cv::Mat3b& pixels)
{
    return std::all_of(pixels.begin(), pixels.end(), [](const cv::Vec3b& p) { return p[0] == p[1] && p[1] == p[2]; });
}

} // namespace

cv::Mat eightBitPixels(const cv::Mat& samples)
{
    const bool hasAlpha = samples.channels() % 2 == 0;
    cv::Mat pixels = hasAlpha ? onWhite(samples) : narrowed(samples);
    return pixels.channels() == 3 && isGreyInColour(pixels) ? greyOf(pixels) : pixels;
}

std::string hashOfPixels(const cv::Mat& pixels, const JobContext& job)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    hash.addData(QString("%1 %2 %3\n").arg(pixels.cols).arg(pixels.rows).arg(pixels.channels()).toUtf8());
    for (int y = 0; y < pixels.rows; ++y) {
        job.throwIfCancelled();
        hash.addData(QByteArrayView(pixels.ptr(y), qsizetype{pixels.cols} * pixels.channels()));
    }
    return hash.result().toHex().toStdString();
}

Scan readScan(const ImageSource& source, const JobContext& job)
{
    const DecodedImage decoded = decodeImage(source, job);
    Scan scan{eightBitPixels(decoded.samples), decoded.scale};
    scan.pixelHash = hashOfPixels(scan.pixels, job);
    return scan;
}

} // namespace nervure

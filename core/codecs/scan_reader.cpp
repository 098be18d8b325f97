#include "core/codecs/scan_reader.h"

#include "core/image/eight_bits.h"

#include <QCryptographicHash>

namespace nervure {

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

Scan readScan(const ImageSource& source, const JobContext& job, PageCounting counting)
{
    const DecodedImage decoded = decodeImage(source, job, counting);
    Scan scan{.pixels = eightBitPixels(decoded.samples), .scale = decoded.scale, .orientation = decoded.orientation};
    scan.pixelHash = hashOfPixels(scan.pixels, job);
    return scan;
}

} // namespace nervure

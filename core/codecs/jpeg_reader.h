#pragma once

#include "core/base/job.h"
#include "core/codecs/calibration.h"

#include <QByteArray>
#include <opencv2/core.hpp>

// libjpeg only warns of damaged data, and makes up the rest of the picture. libvips and libtiff pass on just the first
// warning, which may be a harmless one, so Nervure listens to libjpeg itself.
namespace nervure {

/// Grey, RGB or four inks, as they are stored. Empty if the data is damaged.
cv::Mat decodeJpeg(const QByteArray& bytes, const JobContext& job);

/// Whether the header names a kind that libjpeg does not decode, such as lossless or of 12 bits.
bool isUnsupportedJpeg(const QByteArray& bytes);

/// The density in the JFIF header, from the start of a file.
Calibration jfifDensityOf(const QByteArray& start);

} // namespace nervure

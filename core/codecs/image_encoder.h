#pragma once

#include "core/codecs/image_format.h"
#include "core/image/scale.h"

#include <opencv2/core.hpp>

#include <span>

namespace nervure {

/// 8-bit grey or RGB as a PNG, TIFF or JPEG file, or 16-bit grey as one of the first two. Those two store the scale,
/// and no resolution if there is none.
QByteArray encodeImage(const cv::Mat& pixels, ImageFormat format, std::optional<Scale> scale = {});

/// A grey PNG with no scale, whose Software text is `mark`.
QByteArray encodeMarkedPng(const cv::Mat1b& pixels, const char* mark);

/// A PNG whose pixels are indices into `colours`.
QByteArray encodePalettePng(const cv::Mat1b& indices, std::span<const cv::Vec3b> colours);

enum class AnimationFormat { Gif, WebP };

/// Throws if the extension is neither's.
AnimationFormat animationFormatOf(const Path& path);
/// A loop that rests on its last frame.
QByteArray encodeAnimation(const std::vector<cv::Mat3b>& frames, AnimationFormat format);

} // namespace nervure

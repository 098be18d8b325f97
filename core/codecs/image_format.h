#pragma once

#include "core/storage/files.h"

#include <QByteArrayView>

#include <array>
#include <optional>
#include <string_view>

namespace nervure {

enum class ImageFormat { Tiff, Png, Jpeg, WebP, Heif, Bmp, Jpeg2000 };

inline constexpr std::array<std::string_view, 15> imageExtensions{".tif",  ".tiff", ".btf",  ".png",  ".jpg",
                                                                  ".jpeg", ".jpe",  ".jfif", ".webp", ".heic",
                                                                  ".heif", ".bmp",  ".jp2",  ".j2k",  ".jpf"};

/// Enough of a file's start to tell its format and to hold the JPEG and BMP resolution fields.
constexpr qsizetype imageHeaderBytes = 64;

/// The format that the first bytes announce. Names are not trusted, and no other decoder is ever offered a file.
std::optional<ImageFormat> formatOfHeader(QByteArrayView header);

bool hasImageExtension(const Path& path);

} // namespace nervure

#include "core/codecs/cut_off.h"

#include <QtEndian>

#include <utility>

namespace nervure {
namespace {

/// A HEIC file is a run of boxes, each of which starts with its length (ISO/IEC 14496-12).
bool endsWithinABox(QByteArrayView rest)
{
    constexpr uint64_t reachesTheEnd = 0;
    constexpr uint64_t followsTheType = 1;
    constexpr qsizetype headBytes = 8;
    while (rest.size() >= headBytes) {
        uint64_t length = qFromBigEndian<uint32_t>(rest.data());
        if (length == reachesTheEnd)
            return false;
        if (length == followsTheType && rest.size() >= 2 * headBytes)
            length = qFromBigEndian<uint64_t>(rest.data() + headBytes);
        if (length < headBytes || std::cmp_greater(length, rest.size()))
            return true;
        rest = rest.sliced(static_cast<qsizetype>(length));
    }
    return !rest.isEmpty();
}

} // namespace

bool isCutOff(const Path& path, ImageFormat format)
{
    constexpr qsizetype bmpLengthAt = 2;
    constexpr const char* endOfCodestream = "\xff\xd9";
    const QByteArray bytes = readBytes(path, displayName(path));
    if (format == ImageFormat::Bmp)
        return bytes.size() < bmpLengthAt + 4 || bytes.size() < qFromLittleEndian<uint32_t>(bytes.data() + bmpLengthAt);
    return format == ImageFormat::Heif ? endsWithinABox(bytes) : !bytes.endsWith(endOfCodestream);
}

} // namespace nervure

#include "core/codecs/tiff_samples.h"

#include "core/codecs/image_refusals.h"
#include "core/codecs/jpeg_reader.h"

#include <QScopeGuard>

#include <array>
#include <fstream>
#include <map>
#include <span>

namespace nervure {
namespace {

constexpr int packed = -1;
constexpr int unsigned32 = -2;
constexpr int any64 = -3;

/// OpenCV's name for the samples as they are stored, or one of the three above. Empty for any other kind.
std::optional<int> storedDepthOf(const TiffPlane& plane)
{
    const auto among = [&](const std::map<int, int>& byBits) {
        return byBits.contains(plane.bits) ? std::optional(byBits.at(plane.bits)) : std::nullopt;
    };
    if (plane.sampleFormat == SAMPLEFORMAT_IEEEFP)
        return among({{16, CV_16F}, {32, CV_32F}, {64, CV_64F}});
    if (plane.bits > 0 && plane.bits < 16 && plane.bits != 8)
        return packed;
    if (plane.sampleFormat == SAMPLEFORMAT_INT)
        return among({{8, CV_8S}, {16, CV_16S}, {32, CV_32S}, {64, any64}});
    return plane.isUnsigned() ? among({{8, CV_8U}, {16, CV_16U}, {32, unsigned32}, {64, any64}}) : std::nullopt;
}

/// Samples run from the high bit of each byte.
template <class Sample>
void unpack(const uchar* bytes, int bits, int shift, std::span<Sample> row)
{
    uint32_t pending = 0;
    int pendingBits = 0;
    for (Sample& sample : row) {
        for (; pendingBits < bits; pendingBits += 8)
            pending = pending << 8 | *bytes++;
        pendingBits -= bits;
        sample = static_cast<Sample>((pending >> pendingBits & ((1U << bits) - 1)) << shift);
    }
}

class PlaneReader {
public:
    PlaneReader(const ImageSource& source, const TiffHandle& tiff, const TiffPlane& plane, int storedDepth)
        : m_source(source), m_tiff(tiff), m_plane(plane), m_storedDepth(storedDepth)
    {
    }

    cv::Mat read(const JobContext& job) const
    {
        const int depth = m_storedDepth == packed                             ? (8 % m_plane.bits == 0 ? CV_8U : CV_16U)
                          : m_storedDepth == CV_8U || m_storedDepth == CV_16U ? m_storedDepth
                                                                              : CV_32F;
        std::vector<cv::Mat> parts(m_plane.separate ? m_plane.samples : 1);
        for (uint16_t index = 0; cv::Mat & part : parts) {
            part.create(static_cast<int>(m_plane.height), static_cast<int>(m_plane.width),
                        CV_MAKETYPE(depth, m_plane.separate ? 1 : m_plane.samples));
            const JobContext step = job.step(index, parts.size());
            if (m_plane.slice > 0)
                readSlice(part, step);
            else if (m_plane.tiled)
                readTiles(part, index, step);
            else
                readRows(part, index, step);
            ++index;
        }
        cv::Mat samples = m_plane.separate ? cv::Mat() : parts.front();
        if (m_plane.separate)
            cv::merge(parts, samples);
        return samples;
    }

private:
    void convertRow(uchar* stored, const cv::Mat& pixels) const
    {
        cv::Mat row = pixels.reshape(1);
        const auto count = static_cast<size_t>(row.cols);
        if (m_storedDepth == unsigned32)
            std::copy_n(reinterpret_cast<const uint32_t*>(stored), count, row.ptr<float>());
        else if (m_storedDepth == any64)
            std::copy_n(reinterpret_cast<const int64_t*>(stored), count, row.ptr<float>());
        else if (m_storedDepth != packed)
            cv::Mat(row.size(), m_storedDepth, stored).convertTo(row, row.depth());
        else if (row.depth() == CV_8U)
            unpack(stored, m_plane.bits, 0, std::span(row.ptr<uchar>(), count));
        else
            unpack(stored, m_plane.bits, 16 - m_plane.bits, std::span(row.ptr<ushort>(), count));
    }

    /// libtiff's own idea of a row's length must hold the samples that will be taken from it.
    void requireRoom(tmsize_t rowBytes, int64_t pixels, const cv::Mat& part) const
    {
        if (8 * rowBytes < pixels * part.channels() * m_plane.bits)
            refuseUnsupportedImage(m_source);
    }

    void forEachRow(cv::Mat& part, const JobContext& job, const std::function<bool(int, std::span<uchar>)>& fill) const
    {
        std::vector<uchar> stored(TIFFScanlineSize(m_tiff.get()));
        requireRoom(std::ssize(stored), part.cols, part);
        for (int y = 0; y < part.rows; ++y) {
            job.throwIfCancelled();
            job.report(1.0 * y / part.rows);
            if (!fill(y, stored))
                refuseDamagedImage(m_source);
            convertRow(stored.data(), part.row(y));
        }
    }

    void readRows(cv::Mat& part, uint16_t sample, const JobContext& job) const
    {
        forEachRow(part, job, [&](int y, std::span<uchar> stored) {
            return TIFFReadScanline(m_tiff.get(), stored.data(), y, sample) >= 0;
        });
    }

    /// The slices follow each other, uncompressed, from where the first begins.
    void readSlice(cv::Mat& part, const JobContext& job) const
    {
        std::ifstream file(m_source.path, std::ios::binary);
        file.seekg(static_cast<int64_t>(TIFFGetStrileOffset(m_tiff.get(), 0)) +
                   m_plane.slice * m_plane.height * m_plane.rowBytes());
        const int swapped = TIFFIsByteSwapped(m_tiff.get()) != 0 ? m_plane.bits / 8 : 1;
        forEachRow(part, job, [&](int, std::span<uchar> stored) {
            file.read(reinterpret_cast<char*>(stored.data()), std::ssize(stored));
            for (auto sample = stored.begin(); swapped > 1 && stored.end() - sample >= swapped; sample += swapped)
                std::reverse(sample, sample + swapped);
            return file.good();
        });
    }

    void readTiles(cv::Mat& part, uint16_t sample, const JobContext& job) const
    {
        const int64_t width = m_tiff.field<uint32_t>(TIFFTAG_TILEWIDTH);
        const int64_t height = m_tiff.field<uint32_t>(TIFFTAG_TILELENGTH);
        constexpr int64_t mostOverhang = 8192;
        if (width > part.cols + mostOverhang || height > part.rows + mostOverhang)
            refuseDamagedImage(m_source);
        const cv::Size size(static_cast<int>(width), static_cast<int>(height));
        const tmsize_t rowBytes = TIFFTileRowSize(m_tiff.get());
        requireRoom(rowBytes, width, part);
        std::vector<uchar> stored(std::max<int64_t>(TIFFTileSize(m_tiff.get()), rowBytes * height));
        for (int top = 0; top < part.rows; top += size.height) {
            job.report(1.0 * top / part.rows);
            for (int left = 0; left < part.cols; left += size.width) {
                job.throwIfCancelled();
                if (TIFFReadTile(m_tiff.get(), stored.data(), left, top, 0, sample) < 0)
                    refuseDamagedImage(m_source);
                const cv::Mat tile = part(cv::Rect({left, top}, size) & cv::Rect({}, part.size()));
                for (int y = 0; y < tile.rows; ++y)
                    convertRow(stored.data() + y * rowBytes, tile.row(y));
            }
        }
    }

    const ImageSource& m_source;
    const TiffHandle& m_tiff;
    const TiffPlane& m_plane;
    int m_storedDepth;
};

/// libtiff undoes the subsampling and the colour space only on this route.
cv::Mat rgbOfLumaAndChroma(const ImageSource& source, const TiffHandle& tiff, const TiffPlane& plane)
{
    TIFFRGBAImage reader{};
    std::array<char, 1024> complaint{};
    if (TIFFRGBAImageBegin(&reader, tiff.get(), 1, complaint.data()) == 0)
        refuseUnsupportedImage(source);
    const QScopeGuard release([&] { TIFFRGBAImageEnd(&reader); });
    reader.req_orientation = reader.orientation;
    cv::Mat1i words(static_cast<int>(plane.height), static_cast<int>(plane.width));
    if (TIFFRGBAImageGet(&reader, words.ptr<uint32_t>(), words.cols, words.rows) == 0)
        refuseDamagedImage(source);
    cv::Mat3b rgb(words.size());
    std::transform(words[0], words[0] + words.total(), rgb[0],
                   [](int word) { return cv::Vec3b(TIFFGetR(word), TIFFGetG(word), TIFFGetB(word)); });
    return rgb;
}

/// Each strip or tile is a JPEG of its own, but for the tables that they share.
bool holdsSoundJpegs(const TiffHandle& tiff, const TiffPlane& plane, const JobContext& job)
{
    constexpr int markerBytes = 2;
    const QByteArray tables = tiff.block(TIFFTAG_JPEGTABLES);
    const uint32_t count = plane.tiled ? TIFFNumberOfTiles(tiff.get()) : TIFFNumberOfStrips(tiff.get());
    for (uint32_t index = 0; index < count; ++index) {
        QByteArray piece(static_cast<qsizetype>(TIFFGetStrileByteCount(tiff.get(), index)), '\0');
        (plane.tiled ? TIFFReadRawTile : TIFFReadRawStrip)(tiff.get(), index, piece.data(), piece.size());
        if (tables.size() > markerBytes)
            piece = tables.chopped(markerBytes) + piece.mid(markerBytes);
        if (decodeJpeg(piece, job.silent()).empty())
            return false;
    }
    return true;
}

} // namespace

cv::Mat tiffSamplesOf(const ImageSource& source, const TiffHandle& tiff, const TiffPlane& plane, const JobContext& job)
{
    const std::optional<int> depth = storedDepthOf(plane);
    if (!depth || TIFFIsCODECConfigured(plane.compression) == 0)
        refuseUnsupportedImage(source);
    const bool isJpeg = plane.compression == COMPRESSION_JPEG;
    const bool isYCbCr = plane.photometric == PHOTOMETRIC_YCBCR && plane.samples == 3;
    const bool jpegConverts = isYCbCr && isJpeg && !plane.separate;
    if (jpegConverts)
        TIFFSetField(tiff.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    cv::Mat samples = isYCbCr && !jpegConverts ? rgbOfLumaAndChroma(source, tiff, plane)
                                               : PlaneReader(source, tiff, plane, *depth).read(job);
    if (isJpeg && tiff.jpegWarned() && !holdsSoundJpegs(tiff, plane, job))
        refuseDamagedImage(source);
    return samples;
}

} // namespace nervure
